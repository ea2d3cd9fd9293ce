from django.urls import path

from games.tables.uno import views

app_name = "uno"
urlpatterns = [
    path("uno/move/", views.move, name="move"),
    path("uno/begin/", views.begin, name="begin"),
]
