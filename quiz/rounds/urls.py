from django.urls import path

from quiz.rounds.views import pages, playing

app_name = "rounds"
urlpatterns = [
    path("<int:pk>/answer/", playing.answer, name="answer"),
    path("<int:pk>/step/", playing.step, name="step"),
    path("<int:pk>/enter/", playing.enter, name="enter"),
    path("<int:pk>/grid/", playing.taps, name="grid"),
    path("<int:pk>/counts/", playing.counts, name="counts"),
    path("<int:pk>/judge/<int:answer_id>/", playing.judge, name="judge"),
    path("<int:pk>/mark/<int:answer_id>/", playing.mark, name="mark"),
    path("<int:pk>/resume/", pages.resume, name="resume"),
    path("new/", pages.new, name="new"),
    path("cards/", pages.cards, name="cards"),
]
