"""One question of each kind, and a way to log answers to them."""

from quiz.asking.models import Answer, Asked
from quiz.questions import Kind, Option, Question


def card(text, *answers, **more):
    return Question(Kind.TEXT, text, tuple(map(Option, answers)), **more)


def cards(count):
    return [card(f"Question {n}", f"answer {n}") for n in range(1, count + 1)]


RED = Question(
    Kind.CHOICE,
    "Which planet is red?",
    (Option("Venus", False), Option("Mars"), Option("Neptune", False)),
    explanation="Its dust is rusty.",
    topic="Planets",
    age="5-7",
)
GIANTS = Question(
    Kind.MULTI, "Which are giants?", (Option("Jupiter"), Option("Earth", False), Option("Saturn"))
)
MOON = Question(Kind.TRUEFALSE, "The Moon is a star.", (Option("false"),))
STAR = card("Our star", "the Sun", "Sol", verbatim=True)
YEAR = Question(Kind.NUMBER, "How long is a year?", (Option("365.25"),), 0.5, "days")
MOONS = Question(
    Kind.MATCH,
    "Whose moon?",
    (Option("Phobos", match="Mars"), Option("Titan", match="Saturn"), Option("", match="Venus")),
)
OUTWARDS = Question(Kind.ORDER, "From the Sun", tuple(map(Option, ("Mercury", "Earth", "Uranus"))))
ORBITS = Question(
    Kind.GAPS,
    "The ⟦1⟧ goes round the ⟦2⟧.",
    (Option("Moon", part=1), Option("Earth", part=2), Option("Sun", False, part=2)),
)
BODIES = Question(
    Kind.SORTING,
    "Star or planet?",
    (
        Option("Vega", match="Stars"),
        Option("Sirius", match="Stars"),
        Option("Mars", match="Planets"),
    ),
)
# Not in the list below, since its picture has to be stored first.
COMET = Question(
    Kind.LABELS,
    "Name the parts",
    (Option("head", spot=(20, 70.5)), Option("tail", spot=(75, 25)), Option("ring", False)),
    picture="c0" * 16,
)
EVERY_KIND = [RED, GIANTS, MOON, STAR, YEAR, MOONS, OUTWARDS, ORBITS, BODIES]


def plain(question_set):
    return [each.plain() for each in question_set.questions.all()]


def log(school_class, question, right, given="", **more):
    return Answer.objects.create(
        teacher=school_class.teacher,
        school_class=school_class,
        asked=Asked.of(question),
        right=right,
        given=given,
        **{"source": "quiz", "session_key": "quiz:1", **more},
    )
