from django.urls import path

from games.lessons import views

app_name = "lessons"
urlpatterns = [
    path("", views.home, name="home"),
    path("lessons/new/", views.new, name="new"),
    path("lessons/<int:pk>/", views.lesson, name="lesson"),
    path("lessons/<int:pk>/begin/", views.begin, name="begin"),
    path("lessons/<int:pk>/drop/", views.drop, name="drop"),
    path("lessons/<int:pk>/step/", views.step, name="step"),
]
