"""A school's year of answers, written in the order of time, so that classes' rows are mixed."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from django.db import connection, transaction
from django.utils import timezone

from quiz.asking.models import Answer, Asked
from quiz.bank.models import QuestionSet
from tests.cast import make_class, make_set
from vedaclass.school.models import Teacher

DAYS = 270
SITTING = 10
SET_SIZE = 20
_FLAGS = {"nearly": False, "silent": False, "signed_in": True, "helped": False}
_FLAGS |= {"attempt": 1, "phone": "", "entered": False, "pending": False}
_COLUMNS = (
    *("teacher_id", "school_class_id", "pupil_id", "team", "asked_id", "given", "right", "void"),
    *("source", "session_key", "number", "details", "at"),
    *_FLAGS,
)


def fill_school(classes, in_a_class, sittings, own_sets):
    """A teacher has two classes. Each is assigned her own sets and the starter sets."""
    starter = list(QuestionSet.objects.starter().filter(language="ru"))
    models = [question.plain() for each in starter for question in each.questions.all()]
    began = timezone.now() - timedelta(days=DAYS)
    with transaction.atomic():
        common, years = _asked(starter), []
        for number in range(classes):
            if number % 2 == 0:
                teacher = Teacher.objects.create_user(f"Учитель {number}")
                hers = [_own_set(teacher, models, Random(at)) for at in range(own_sets)]
                asked = common + _asked(hers)
            names = [f"Ученик {at}" for at in range(in_a_class)]
            school_class = make_class(teacher, names, f"Класс {number}")
            for each in starter + hers:
                school_class.assignments.create(question_set=each, assigned_at=began)
            years.append(_sittings(school_class, asked, sittings, began, Random(number)))
        columns = ", ".join(map(connection.ops.quote_name, _COLUMNS))
        places = ", ".join(["%s"] * len(_COLUMNS))
        insert = f"INSERT INTO {Answer._meta.db_table} ({columns}) VALUES ({places})"
        with connection.cursor() as cursor:
            for day in zip(*years, strict=True):
                by_pupil = zip(*day, strict=True)
                cursor.executemany(insert, [r for turn in by_pupil for one in turn for r in one])
    return Answer.objects.count()


def _own_set(teacher, models, chance):
    mark = chance.randrange(10**6)
    questions = [replace(q, text=f"{q.text} ({mark})") for q in chance.sample(models, SET_SIZE)]
    return make_set(teacher, f"Набор {mark}", "ru", questions)


def _asked(sets):
    return [[Asked.of(each).pk for each in one.questions.all()] for one in sets]


def _sittings(school_class, asked, count, began, chance):
    """For each day of work, each pupil's rows. Of ten such days, two are quizzes and one a game."""
    pupils = list(school_class.pupils.values_list("pk", flat=True))
    for day in range(count):
        at = began + timedelta(days=DAYS * (day + 0.9) / count)
        stamp = connection.ops.adapt_datetimefield_value(at)
        source = {2: "quiz", 6: "quiz", 9: "game"}.get(day % 10, "practice")
        # One game in five is played without choosing the class.
        class_id = None if day % 50 == 49 else school_class.pk
        questions, everyone = asked[day % len(asked)], []
        for pupil in pupils:
            who = (None, f"Команда {pupil % 5}") if source == "game" else (pupil, "")
            session, rows = f"{source}:{pupil:012}:{day}", []
            details = '{"mode": "quiz", "try": 1}' if source == "practice" else "{}"
            for number, question in enumerate(chance.sample(questions, SITTING)):
                right = chance.random() < 0.7
                given = "Верный ответ" if right else f"Ошибка {chance.randrange(3)}"
                answer = (question, given, right, False, source, session, number)
                rest = (details, stamp, *_FLAGS.values())
                rows.append((school_class.teacher_id, class_id, *who, *answer, *rest))
            everyone.append(rows)
        yield everyone
