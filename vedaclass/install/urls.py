from django.http import HttpResponse
from django.urls import path

from vedaclass.backups import recovery, views

app_name = "install"
urlpatterns = [
    path("health/", lambda request: HttpResponse("ok", content_type="text/plain"), name="health"),
    path("settings/backups/", views.backups, name="backups"),
    path("settings/backups/new/", views.download_new, name="download_new"),
    path("settings/backups/upload/", views.upload, name="upload"),
    path("settings/backups/<str:name>/download/", views.download_kept, name="download"),
    path("settings/backups/<str:name>/restore/", views.confirm_and_restore, name="restore"),
    path("recover/<str:token>/", recovery.recover, name="recover"),
    path("recover/<str:token>/upload/", recovery.upload, name="recover_upload"),
]
