from django.urls import path

from quiz.homework import views

app_name = "homework"
urlpatterns = [
    path("send/<int:pk>/", views.send, name="send"),
    path("<int:pk>/", views.replies, name="replies"),
    path("<int:pk>/file/", views.download, name="download"),
    path("<int:pk>/classes/<int:class_id>/", views.class_replies, name="class"),
    path("<int:pk>/classes/<int:class_id>/take-out/", views.take_out, name="take_out"),
]
