"""What a lesson is played and asked from. Any of it may have been deleted since it was planned."""

from typing import Any

from games.decks.models import Deck
from games.decks.questions import questions_from
from games.lessons.models import Lesson, LessonPart
from games.tables.host import Host, hosts
from games.tables.models import Table
from games.tables.setup import GameSetupForm
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.questions import Question
from vedaclass.rooms.models import Room
from vedaclass.ui.params import number_in


def host_of(lesson: Lesson) -> Host:
    return hosts()[lesson.game]


def saved_game(lesson: Lesson) -> Table | None:
    table = lesson.table
    return table if table and not table.over else None


def game_form(lesson: Lesson, room: Room | None = None) -> GameSetupForm:
    """As planned. In a room, its teams play. A choice that no longer stands gets the usual one."""
    host = host_of(lesson)
    choices: dict[str, Any] = dict(lesson.options) | ({} if room else {"teams": lesson.teams})
    form = host.form.usual(host, lesson.teacher, room, **choices)
    # A deck that has gone may take its size of field with it.
    while gone := set(form.errors) & set(choices):
        choices = {name: value for name, value in choices.items() if name not in gone}
        form = host.form.usual(host, lesson.teacher, room, **choices)
    return form


def has_lost_content(lesson: Lesson) -> bool:
    """Whether she should look at the plan again before the class sees it."""
    if lesson.question_set_id and set_of(lesson) is None:
        return True
    return not (saved_game(lesson) or choices_stand(lesson))


def choices_stand(lesson: Lesson) -> bool:
    """Whether its game can still be dealt as she planned it."""
    host = host_of(lesson)
    return host.form.usual(host, lesson.teacher, lesson.room, **lesson.options).is_valid()


def set_of(lesson: Lesson) -> QuestionSet | None:
    """Once the lesson has begun, a set in the bin still serves it."""
    sets = QuestionSet.objects.filter(pk=lesson.question_set_id or 0)
    return (sets.visible_to(lesson.teacher) if lesson.part == LessonPart.PLANNED else sets).first()


def deck_of(lesson: Lesson) -> Deck | None:
    """A game that is played with a deck names it in its `deck` field."""
    decks = Deck.objects.filter(pk=number_in(lesson.options.get("deck")))
    return (
        decks.visible_to(lesson.teacher) if lesson.part == LessonPart.PLANNED else decks
    ).first()


class Material:
    """The questions of her set, or else those that the deck's own cards give."""

    def __init__(self, lesson: Lesson) -> None:
        source = set_of(lesson)
        stored = BankQuestion.objects.filter(question_set=source) if source else []
        self.questions: list[tuple[Question, int | None]] = [(q.plain(), q.pk) for q in stored]
        self.source: QuestionSet | Deck | None = source
        if not self.questions:
            self.source = deck = deck_of(lesson)
            self.questions = [(each, None) for each in questions_from(deck)] if deck else []
