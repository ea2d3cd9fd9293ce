from django.urls import path, register_converter
from django.urls.converters import StringConverter

from quiz.practice.session import Mode
from quiz.practice.views import assignments, auth, pupils


class SetMode(StringConverter):
    regex = "|".join(mode for mode in Mode if mode is not Mode.DUE)


register_converter(SetMode, "practice_mode")

app_name = "practice"
urlpatterns = [
    path("", pupils.home, name="home"),
    path("class/<slug:key>/", auth.names, name="names"),
    path("class/<slug:key>/<int:pk>/", auth.password, name="password"),
    path("sign-out/", auth.sign_out, name="sign_out"),
    path("due/", pupils.due, name="due"),
    path("sets/<int:pk>/", pupils.assigned_set, name="set"),
    path("sets/<int:pk>/<practice_mode:mode>/", pupils.assigned_set, name="session"),
    path("guest/<slug:token>/", pupils.guest_set, name="guest"),
    path("guest/<slug:token>/<practice_mode:mode>/", pupils.guest_set, name="guest_session"),
    path("assign/", assignments.assign, name="assign"),
    path("assignments/<int:pk>/", assignments.assignment, name="assignment"),
    path("assignments/<int:pk>/withdraw/", assignments.withdraw, name="withdraw"),
    path("assignments/<int:pk>/restore/", assignments.restore, name="restore"),
    path("share/<int:pk>/", assignments.share, name="share"),
]
