from tests.site.addressing import Route
from tests.site.routes.visitors import (
    OWNER,
    TEACHERS,
)

CLASSES = [
    Route(TEACHERS, "/classes/", "name=7&names=Ψψ"),
    Route(OWNER, "/classes/{school_class}/", "names=Ψψ"),
    Route(OWNER, "/classes/{school_class}/settings/", "name=7"),
    Route(OWNER, "/classes/{school_class}/new-code/"),
    Route(OWNER, "/classes/{school_class}/cards/"),
    Route(OWNER, "/classes/{school_class}/export/"),
    Route(OWNER, "/classes/{school_class}/erase/"),
    Route(OWNER, "/classes/pupils/{pupil}/", "name=Ψψ"),
    Route(OWNER, "/classes/pupils/{pupil}/new-password/"),
    Route(OWNER, "/classes/pupils/{pupil}/card/"),
    Route(OWNER, "/classes/pupils/{pupil}/export/"),
    Route(OWNER, "/classes/pupils/{pupil}/erase/"),
]
