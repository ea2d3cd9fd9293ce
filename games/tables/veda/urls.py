from django.urls import path

from games.tables.veda import answering, playing

app_name = "veda"
urlpatterns = [
    path("veda/pick/", playing.pick, name="pick"),
    path("veda/aim/", playing.aim, name="aim"),
    path("veda/go-on/", playing.go_on, name="go_on"),
    path("veda/brief/", playing.brief, name="brief"),
    path("veda/answer/", answering.answer, name="answer"),
    path("veda/reveal/", answering.reveal, name="reveal"),
    path("veda/mark/", answering.mark, name="mark"),
    path("veda/accept/", answering.accept, name="accept"),
    path("veda/join-in/", answering.join_in, name="join_in"),
]
