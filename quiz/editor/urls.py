from django.urls import path

from quiz.editor import views

app_name = "editor"
urlpatterns = [
    path("<int:pk>/", views.question_page, name="question"),
    path("picture/", views.picture, name="picture"),
    path("sets/<int:pk>/new/", views.new_question, name="new"),
    path("sets/<int:pk>/preview/", views.preview, name="preview"),
]
