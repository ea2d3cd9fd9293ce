from tests.site.addressing import Route
from tests.site.routes.visitors import (
    FIRST_TEACHER,
    NOBODY,
)

BACKUPS = [
    Route(FIRST_TEACHER, "/settings/backups/"),
    Route(FIRST_TEACHER, "/settings/backups/new/"),
    Route(FIRST_TEACHER, "/settings/backups/upload/", files={"backup": "backup_file"}),
    Route(FIRST_TEACHER, "/settings/backups/{backup}/download/"),
    Route(FIRST_TEACHER, "/settings/backups/{backup}/restore/", methods=("GET",)),
    Route(NOBODY, "/recover/{first_run}/"),
    Route(NOBODY, "/recover/{first_run}/upload/", files={"backup": "backup_file"}),
]
