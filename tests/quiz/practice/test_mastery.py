from datetime import UTC, datetime, timedelta

import pytest

from quiz.practice.ladder import first_half, first_letters, narrowed, turned_round
from quiz.practice.mastery import REST, Memory, Rung, next_round, rest_left
from quiz.questions import Kind, Option, Question
from tests.quiz.practice.cast import CHOICE, EVERY_KIND, NUMBER, pairs, sums

NOW = datetime(2026, 3, 2, 12, tzinfo=UTC)
EARLIER = NOW - REST
CLIMBED, KNOWN = Memory(False, True, EARLIER), Memory(True, True, EARLIER)


def test_a_round_mixes_checks_what_is_due_misses_and_new_questions():
    memories = {0: KNOWN, 1: KNOWN, 2: CLIMBED, 3: Memory(False, False, NOW)}
    rungs = {2: Rung.CHECK, 1: Rung.CHECK, 3: Rung.CHOOSE} | dict.fromkeys(range(4, 9), Rung.SEE)
    assert next_round(range(40), memories, {1}, NOW) == rungs


def test_checks_leave_room_for_new_questions():
    rungs = list(next_round(range(40), dict.fromkeys(range(30), CLIMBED), (), NOW).values())
    assert (rungs.count(Rung.CHECK), rungs.count(Rung.SEE)) == (14, 3)


def test_a_question_rests_before_its_check():
    memories = {0: KNOWN, 1: Memory(False, True, NOW - timedelta(minutes=1))}
    assert next_round([0, 1], memories, (), NOW) == {}
    assert rest_left(memories.values(), 2, NOW) == timedelta(minutes=4)
    assert not rest_left(memories.values(), 3, NOW)
    assert next_round([0, 1], memories, (), NOW - timedelta(days=1)) == {1: Rung.CHECK}


def test_a_known_set_can_be_gone_over_but_not_what_awaits_the_teacher():
    memories = {0: KNOWN, 1: Memory(False, False, EARLIER, awaits_teacher=True)}
    assert next_round([0, 1], memories, (), NOW) == {0: Rung.CHECK}


def test_a_hint_never_is_the_whole_answer():
    typed = [*pairs("cat = кошка", "care = look after", "I = я"), NUMBER, *sums(1), CHOICE]
    assert list(map(first_letters, typed)) == ["к____", "l___ a____", "", "6__", "", ""]
    assert [len(first_half(each, "s")) for each in EVERY_KIND] == [0, 2, 0, 0, 0, 2, 0]
    assert first_half(EVERY_KIND[5], "s")[1] == ""
    assert [each.text for each in narrowed(CHOICE).options] == ["Mars", "Venus"]
    cites = (Option("Io", False), Option("Titan", False), Option("All of the above"))
    assert narrowed(Question(Kind.CHOICE, "Which is a moon?", cites)) is None


@pytest.mark.parametrize("line", ["France = Paris", "Переведи слово кошка = cat", "Кто это? = cat"])
def test_only_a_bare_translation_is_turned_round(line):
    assert turned_round(*pairs(line)) is None
    assert [turned_round(*pairs("cat = кошка"))] == pairs("кошка = cat")
