from django.urls import include, path

from games.tables.host import hosts
from games.tables.views import breaks, pages, playing, printing, solo

app_name = "tables"
urlpatterns = [
    path("games/solo/", solo.solo, name="solo"),
    path("games/<slug:game>/new/", pages.new, name="new"),
    path("games/<slug:game>/rules/", pages.rules, name="rules"),
    path("games/<slug:game>/print/", printing.page, name="print"),
    path("games/<slug:game>/print/cards/", printing.cards, name="print_cards"),
    path("tables/<int:pk>/resume/", pages.resume, name="resume"),
    path("tables/<int:pk>/record/", pages.record, name="record"),
    path("tables/<int:pk>/rules/", pages.rules_in_force, name="rules_in_force"),
    path("tables/<int:pk>/move/", playing.move, name="move"),
    path("tables/<int:pk>/undo/", playing.undo, name="undo"),
    path("tables/<int:pk>/uncover/", playing.uncover, name="uncover"),
    path("tables/<int:pk>/end/", playing.end, name="end"),
    path("tables/<int:pk>/pause-bots/", playing.pause_bots, name="pause_bots"),
    path("tables/<int:pk>/break/", breaks.choose, name="break"),
    path("tables/<int:pk>/break/begin/", breaks.begin, name="begin_break"),
    path("tables/<int:pk>/question/", breaks.ask, name="ask"),
    path("tables/<int:pk>/question/skip/", breaks.skip, name="skip_question"),
    path("tables/<int:pk>/question/back/", breaks.back, name="last_question"),
    path("tables/<int:pk>/question/choices/", breaks.settle, name="settle_questions"),
    path("tables/<int:pk>/seats/", playing.seats, name="seats"),
    path("tables/<int:pk>/hand-over/", playing.hand_over, name="hand_over"),
    *(path("tables/<int:pk>/", include(host.urls)) for host in hosts().values()),
]
