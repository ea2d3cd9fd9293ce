from django.urls import path, register_converter

from quiz.reports.views import actions, pages


class ClassOrNone:
    regex = "[0-9]{1,18}|no-class"

    def to_python(self, value: str) -> int | None:
        return None if value == "no-class" else int(value)

    def to_url(self, value: int | None) -> str:
        return "no-class" if value is None else str(value)


register_converter(ClassOrNone, "class")

app_name = "reports"
urlpatterns = [
    path("", pages.classes, name="classes"),
    path("pupils/<int:pk>/", pages.one_pupil, name="pupil"),
    path("<class:pk>/", pages.one_class, name="class"),
    path("<class:pk>/export/", actions.export, name="export"),
    path("<class:pk>/missed/", actions.make_set, name="make_set"),
    path("<class:pk>/missed/<int:set_id>/", actions.made_set, name="made_set"),
    path("<class:pk>/questions/<int:asked>/", pages.one_question, name="question"),
    path("<class:pk>/questions/<int:asked>/overrule/", actions.overrule, name="overrule"),
]
