"""A quiz in a room, played through its own addresses."""

import re
from html import unescape

from django.utils.html import strip_tags

from quiz.bank.models import QuestionSet
from quiz.marking import solution
from quiz.questions import Kind, Option, Question
from quiz.rounds.starting import start_quiz
from tests.cast import client_of, phone_in
from vedaclass.rooms.models import Room
from vedaclass.rooms.teams import make_teams


def choice(text, right, *wrong, **more):
    options = (Option(right), *(Option(each, right=False) for each in wrong))
    return Question(Kind.CHOICE, text, options, **more)


RED = choice(
    "Which planet is red?", "Mars", "Venus", "Earth", "Neptune", explanation="Its dust is rusty."
)
RINGS = choice("Which planet has bright rings?", "Saturn", "Mercury", "Venus", "Mars")
STAR = Question(
    Kind.TRUEFALSE, "The Sun is a star.", (Option("true"),), explanation="The nearest one."
)
GIANTS = Question(
    Kind.MULTI,
    "Which are giants?",
    (
        Option("Jupiter"),
        Option("Saturn"),
        Option("Mars", right=False),
        Option("Earth", right=False),
    ),
)
GALAXY = Question(Kind.TEXT, "What is our galaxy called?", (Option("Milky Way"),))
YEAR = Question(
    Kind.NUMBER, "How long is Mercury’s year?", (Option("87.97"),), tolerance=1, unit="days"
)
MOONS = Question(
    Kind.MATCH,
    "Whose moon is it?",
    (
        Option("Io", match="Jupiter"),
        Option("Titan", match="Saturn"),
        Option("Phobos", match="Mars"),
    ),
)
SIZES = Question(
    Kind.ORDER, "From small to large", tuple(map(Option, ("Moon", "Earth", "Jupiter", "Sun")))
)
EVERY_KIND = (RED, STAR, GIANTS, GALAXY, YEAR, MOONS, SIZES)


def make_set(owner, questions, title="Space", language="en", **more):
    made = QuestionSet.objects.create(owner=owner, title=title, language=language, **more)
    for position, question in enumerate(questions):
        made.questions.create(position=position, **question.to_json())
    return made


class Classroom:
    def __init__(self, teacher, questions=(RED, RINGS), teams=(), school_class=None, **options):
        self.teacher = client_of(teacher)
        self.room = Room.open(teacher, school_class)
        self.teams = make_teams(self.room, teams)
        self.set = make_set(teacher, questions)
        self.quiz = start_quiz(
            self.room, self.set.questions.all(), "Space", by_teams=bool(teams), **options
        )

    @property
    def now(self):
        self.quiz.refresh_from_db()
        return self.quiz

    def phone(self, name="Аня", team=None, **more):
        return phone_in(self.room, name, team, **more)

    def post(self, action, who=None, **data):
        return (who or self.teacher).post(f"/quiz/{self.quiz.pk}/{action}/", data)

    def step(self, *steps):
        for step in steps:
            assert self.post("step", step=step, seen=self.now.revision).status_code == 204
        return self

    def values(self, *texts):
        """An option is sent by its place, and anything else as it is."""
        options = self.now.current().shown.options
        return [str(options.index(text)) if text in options else text for text in texts]

    def right_values(self):
        current = self.now.current()
        places = solution(current.question, current.seed).positions
        return list(map(str, places)) or current.question.right[:1]

    def answer(self, phone, *texts):
        return self.post("answer", phone, round=self.now.current().key, given=self.values(*texts))

    def enter(self, team, text):
        key, (entry,) = self.now.current().key, self.values(text)
        return self.post("enter", round=key, player=f"team:{team.pk}", entry=entry)

    def html(self, screen):
        """ "board", "desk" or a phone."""
        who, name = (self.teacher, screen) if isinstance(screen, str) else (screen, "hand")
        response = who.get(f"/rooms/{self.room.pk}/{name}/now/")
        assert response.status_code == 200
        return response.text

    def text(self, screen):
        stage = re.search(r"<main.*</main>", self.html(screen))[0]
        return " ".join(unescape(strip_tags(stage.replace("<", " <"))).split())
