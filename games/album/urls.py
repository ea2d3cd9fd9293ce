from django.urls import path

from games.album import views

app_name = "album"
urlpatterns = [
    path("", views.album, name="album"),
    path("<slug:key>/", views.card, name="card"),
]
