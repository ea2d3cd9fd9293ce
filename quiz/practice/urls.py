from django.urls import path, register_converter
from django.urls.converters import StringConverter

from quiz.practice.session import Mode
from quiz.practice.views import assigning, entering, pupils


class SetMode(StringConverter):
    regex = "|".join(mode for mode in Mode if mode is not Mode.DUE)


register_converter(SetMode, "practice_mode")

app_name = "practice"
urlpatterns = [
    path("", pupils.home, name="home"),
    path("class/<slug:key>/", entering.names, name="names"),
    path("class/<slug:key>/<int:pk>/", entering.password, name="password"),
    path("sign-out/", entering.sign_out, name="sign_out"),
    path("due/", pupils.due, name="due"),
    path("sets/<int:pk>/", pupils.assigned_set, name="set"),
    path("sets/<int:pk>/<practice_mode:mode>/", pupils.assigned_sitting, name="sitting"),
    path("guest/<slug:token>/", pupils.guest_set, name="guest"),
    path("guest/<slug:token>/<practice_mode:mode>/", pupils.guest_sitting, name="guest_sitting"),
    path("assign/", assigning.assign, name="assign"),
    path("assignments/<int:pk>/", assigning.assignment, name="assignment"),
    path("assignments/<int:pk>/withdraw/", assigning.withdraw, name="withdraw"),
    path("assignments/<int:pk>/restore/", assigning.restore, name="restore"),
    path("share/<int:pk>/", assigning.share, name="share"),
]
