from django.urls import path

from games.tables.towers import editing, playing

app_name = "towers"
urlpatterns = [
    path("towers/pick/", playing.pick, name="pick"),
    path("towers/ask/", playing.ask, name="ask"),
    path("towers/count/", playing.count, name="count"),
    path("towers/edit/", editing.panel, name="edit"),
    path("towers/rename/", editing.rename, name="rename"),
    path("towers/swap/", editing.swap, name="swap"),
]
