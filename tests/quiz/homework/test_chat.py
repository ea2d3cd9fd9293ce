"""Replies are found in a chat as each messenger copies it, and no doubt is settled by a guess."""

from datetime import date

import pytest

from quiz.homework.names import match
from quiz.homework.replies import Doubt, ReplyReader
from quiz.homework.tasks import HomeworkTask
from quiz.marking import mark
from quiz.questions import Kind, Option, Question
from tests.quiz.bank.questions import BODIES, GIANTS, MOON, MOONS, ORBITS, OUTWARDS, RED, YEAR, card

ROLL = dict(enumerate(["Анна Иванова", "Аня Петрова", "Борис Ким", "Вера", "Мария Соколова"], 1))
WORD, ESSAY = card("Планета", "Марс"), Question(Kind.OPEN, "Почему?", ())
FOUR = Question(
    Kind.CHOICE, "Кто?", tuple(Option(x, x == "кот") for x in ("кот", "ёж", "уж", "як"))
)
BORIS = {1: ["1"], 2: ["0"], 3: ["Марс"]}
CODE = "Боря HW-KMPT-mVCRdJzSCfmvJGZFBKgsjFBSD"


def read(chat, *questions, language="ru"):
    tasks = [HomeworkTask(n, x, language) for n, x in enumerate(questions or (FOUR, RED, WORD), 1)]
    return ReplyReader(tasks, "KMPT", date(2026, 3, 10), ROLL).read(chat)


@pytest.mark.parametrize(
    "form",
    [
        "[11.03.2026, 16:05:12] {who}: {text}",
        "\u200e[16:05, 11.03.2026] {who}: {text}",
        "[11.03, 16:05] {who}: {text} <Сообщение изменено>",
        "11.03.2026, 16:05 - {who}: {text}",
        "3/11/26, 4:05\u202fPM - {who}: {text}",
        "{who}, [11.03.2026 16:05]\n{text}\n",
        "{who}, [11 Mar 2026 at 16:05:12]:\n[In reply to Ольга 1]\n{text}\n",
        "Папа, [11.03.2026 16:05]\n[Переслано от {who}]\n{text}\n",
        "> {who}:\n{text}\n",
        "{who} 16:05\n{text} (ред.)",
        "{who}\n16:05\n{text}",
        "{who}, 11 мар 2026 в 16:05\n{text}",
        "{who} today at 4:05 pm\n{text}",
        "{who} (16:05):\r\n{text}\r",
        "[ среда, 11 марта 2026 г. 16:05 ] \u2068{who}\u2069: {text}",
        '11/03/2026,16:05:12,"{who}",+79001234567,"{text}"',
    ],
)
def test_each_messengers_form(form):
    said = [("Ольга", "Задание 1 до завтра"), ("Мама Бори", "Боря 1б 2а 3 Марс"), ("Ян", "спасибо")]
    (reply,) = read("\n".join(form.format(who=who, text=text) for who, text in said))
    assert (reply.sender, reply.entries, reply.doubt) == ("Мама Бори", BORIS, None)
    assert reply.who == ([3], True)


@pytest.mark.parametrize(
    "text",
    [
        "Боря\n1) Б\n2) А\n3) Марс\nСпасибо!",
        "Здравствуйте!\nЭто Ким Боря 5А: 1-б, 2-а, 3 - Марс",
        "Боря 1b 2a 3 Марс",
        "Боря 1б2а 3Марс",
        "*Боря* 1.б; 2.а; 3.Марс",
        "Боря №1 б) №2 а) №3 Марс",
    ],
)
def test_ways_to_write_a_reply(text):
    (reply,) = read(text)
    assert (reply.entries, reply.doubt, reply.who) == (BORIS, None, ([3], True))


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1 7 2 8 3 12 4 5", "7 8 12 5"),
        ("1 2 2 3 3 4 4 5", "2 3 4 5"),
        ("1 1 2 2 3 3 4 4", "1 2 3 4"),
        ("1 2,3 2 -3 3 3.4 4 1/4", "2,3 -3 3.4 1/4"),
        ("\n1. 4\n2. 3\n3. 2\n4. 1", "4 3 2 1"),
    ],
)
def test_numbers_as_answers(text, numbers):
    (reply,) = read(f"Вера {text}", *[YEAR] * 4)
    assert ([x for (x,) in reply.entries.values()], reply.doubt) == (numbers.split(), None)


@pytest.mark.parametrize("question", [GIANTS, MOONS, OUTWARDS, BODIES])
@pytest.mark.parametrize("between", ["", " ", ", ", "\n"])
def test_letters_for_several_parts(question, between):
    task = HomeworkTask(1, question, "ru")
    letters = between.join(task.options[at].letter.lower() for at in task.key())
    (reply,) = read(f"Вера 1 {letters} 2 нет", question, MOON)
    assert mark(question, task.seed, task.values(reply.entries[1]), language="en").right
    assert (reply.entries[2], reply.doubt) == (["1"], None)


def test_parts_with_numbers_of_their_own_and_an_essay():
    chat = "Вера\n1 1б 2а\n2 Moon; earth\n3 Есть 2 причины.\nВот они."
    (reply,) = read(chat, MOONS, ORBITS, ESSAY)
    task = HomeworkTask(2, ORBITS, "ru")
    assert mark(ORBITS, task.seed, task.values(reply.entries[2]), language="en").right
    assert (reply.entries[1], reply.entries[3]) == (["1", "0"], ["Есть 2 причины.\nВот они."])


@pytest.mark.parametrize(
    ("chat", "doubt"),
    [
        ("Вера 1б 2а 3 -", None),
        ("Вера 1б 2а", Doubt.SHORT),
        ("Вера 1B 2а 3 Марс", Doubt.UNREADABLE),
        ("Вера 1 семь 2 пять 3 Марс", Doubt.MISFIT),
        ("Вера 1б 2а 3в 4г 5а", Doubt.MISFIT),
        ("Вера 2а 1б 3 Марс", Doubt.AMBIGUOUS),
        ("[03.03.2026, 16:05] Вера: Вера 1б 2а 3 Марс", Doubt.OLDER),
        ("Вера, 28 дек в 16:05\nВера 1б 2а 3 Марс", Doubt.OLDER),
        (CODE[:-1], Doubt.CUT_OFF),
        (CODE[:10], Doubt.CUT_OFF),
        (CODE[14:], Doubt.CUT_OFF),
        (CODE.replace("KMPT", "KMPS"), Doubt.FOREIGN),
    ],
)
def test_doubts_are_named(chat, doubt):
    assert [each.doubt for each in read(chat)] == [doubt]


def test_a_number_that_may_belong_to_either_answer_is_asked_about():
    assert read("Вера 1 Аполлон 2 2 Марс", WORD, WORD)[0].doubt is Doubt.AMBIGUOUS


@pytest.mark.parametrize("between", ["", "\n", "\n[11.03.2026, 16:06] Мама: "])
def test_a_code_survives_being_broken_in_two(between):
    (reply,) = read(f"[11.03.2026, 16:05] Мама: вот {CODE[:25]}{between}{CODE[25:]} всё")
    assert (reply.name, reply.entries, reply.doubt) == ("Боря", BORIS, None)


def test_a_reply_sent_as_several_messages():
    said = ["Мама: Боря", "Мама: 1б 2а", "Ян: 3 урока завтра", "Мама: 3 Марс"]
    (reply,) = read("\n".join(f"[16:05] {each}" for each in said))
    assert (reply.name, reply.entries, reply.doubt) == ("Боря", BORIS, None)


def test_chatter_and_quotes_are_no_replies():
    chat = "Завтра к 2 уроку\nстр. 1 и упр. 3\n\n> Вера 1б 2…\nмолодец\n"
    chat += "Вера 1б 2а 3 Марс\nЯн 1а 2а 3 Луна"
    assert [each.name for each in read(chat)] == ["Вера", "Ян"]


@pytest.mark.parametrize(
    ("name", "sender", "likely", "sure"),
    [
        ("Маша", "", [5], True),
        ("соколова", "Мама", [5], True),
        ("Аня И.", "", [1], True),
        ("Петрова Анна", "", [2], True),
        ("Bepa", "", [4], True),
        ("", "Борис Ким", [3], True),
        ("Аня", "Ольга Петрова", [2, 1], False),
        ("Маша Ким", "", [3, 5], False),
        ("Сокалова", "", [5], False),
        ("Vera", "", [4], False),
        ("", "Ольга Соколова", [5], False),
        ("", "Вера", [4], False),
        ("Глеб", "Борис Ким", [3], False),
    ],
)
def test_names(name, sender, likely, sure):
    assert match(name, sender, ROLL) == (likely, sure)
