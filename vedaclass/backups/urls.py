from django.urls import path

from vedaclass.backups.views import pages, recovery

app_name = "backups"
urlpatterns = [
    path("settings/backups/", pages.backups, name="list"),
    path("settings/backups/new/", pages.download_new, name="download_new"),
    path("settings/backups/upload/", pages.upload, name="upload"),
    path("settings/backups/<str:name>/download/", pages.download_kept, name="download"),
    path("settings/backups/<str:name>/restore/", pages.confirm_and_restore, name="restore"),
    path("recover/<str:token>/", recovery.recover, name="recover"),
    path("recover/<str:token>/upload/", recovery.upload, name="recover_upload"),
]
