from django.urls import path

from games.solo import views

app_name = "solo"
urlpatterns = [
    path("<int:pk>/race/", views.race, name="race"),
    path("<int:pk>/<slug:game>/", views.table, name="table"),
]
