from django.urls import path

from vedaclass.richfield import views

app_name = "richfield"
urlpatterns = [
    path("draw/", views.draw, name="draw"),
    path("paste/", views.paste, name="paste"),
    path("picture/", views.picture, name="picture"),
]
