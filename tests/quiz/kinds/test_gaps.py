import random
from dataclasses import replace

import pytest

from quiz.asking.marking import marker_for
from quiz.asking.overruling import overrule
from quiz.faults import Fault
from quiz.kinds.gaps.brackets import read_brackets, with_brackets
from quiz.kinds.gaps.key import Gap, bank_of
from quiz.kinds.gaps.rules import rules
from quiz.kinds.registry import faults
from quiz.kinds.rules import MarkingContext
from quiz.marking import UnreadableAnswer, mark, present, solution
from quiz.questions import Kind, Option, Question
from tests.quiz.kinds.samples import gapped
from tests.quiz.kinds.test_contract import drawn
from tests.quiz.rounds.classroom import Classroom

CAT = gapped("The [cat|kitten] drinks [water] from [2] bowls.")
HOW = MarkingContext("en", (), (), False)


def marked(question, *given, **more):
    return mark(question, 1, given, language="en", **more)


@pytest.mark.parametrize(
    ("text", "given", "right"),
    [
        ("A [cat|kitten].", "Kitten", True),
        ("It is [0,5].", "1/2", True),
        ("It is [12].", "13", False),
        ("It is [3,14+-0,01].", "3.15", True),
        ("It is [3.14 ± 0.01].", "3.16", False),
        ("It is [H⟦sub⟧2⟦/sub⟧O].", "H2O", True),
        (r"It is [\(x^2\)].", "x^2", True),
        ("I like [-] cats.", "—", True),
        ("I see [a] cat.", "the", False),
        ("Деревя[нн]ый", "н", False),
        ("Ш[ё]пот", "е", False),
        ("Ш[ё]пот", "Ё", True),
        ("Ш⟦b⟧[ё]⟦/b⟧пот", "е", False),
        ("She [is] here.", "are", False),
        ("She [plays] chess.", "play", False),
        ("She [has been] here.", "been has", False),
        ("I ate [an apple].", "a apple", False),
        ("I ate [an apple].", "apple", False),
        ("Мы идём к [бабушке].", "бабушки", False),
        ("It is [1,500 ± 10].", "1505", True),
    ],
)
@pytest.mark.parametrize("tolerant", [False, True])
def test_a_typed_gap(text, given, right, tolerant):
    assert marked(gapped(text), given, tolerant=tolerant).right == right


def test_slips_go_by_the_sets_strictness():
    given = "cat", "watter", "two"
    assert marked(CAT, *given).nearly and marked(CAT, *given, tolerant=True).right
    assert not marked(replace(CAT, verbatim=True), *given, tolerant=True).right


def test_an_empty_gap_is_missed_and_keeps_the_others_in_place():
    answer = marked(CAT, "", "water", "a; 2) b").answer
    assert rules.parts(CAT) == ["1) cat", "2) water", "3) 2"]
    assert rules.parts_right(CAT, answer, HOW) == [False, True, False]
    assert rules.values_of(CAT, 1, answer) == ["", "water", "a; 2) b"]
    assert rules.mistakes_in(CAT, marked(CAT, "", "water", "2").answer) == "1) …"
    with pytest.raises(UnreadableAnswer):
        marked(CAT, "", "", "")


def test_a_gap_takes_only_its_own_choices():
    question = gapped("[*a|b] and [*c|d]")
    key = solution(question, 1).given
    assert (question.right, question.wrong) == (["a", "c"], ["b", "d"])
    with pytest.raises(UnreadableAnswer):
        marked(question, *key[::-1])


def test_a_bank_has_each_word_once_and_needs_no_spare():
    question = gapped("[in] May, [on] Monday, [in] June", [])
    assert sorted(present(question, 1).options) == ["in", "on"]
    assert question.wrong == [] and bank_of(CAT) == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (gapped("A [cat]."), gapped("A [hippopotamus|7].")),
        (gapped("A [*cat|dog]."), gapped("A [*dog|cat].")),
        (gapped("[a], [b].", ["c"]), gapped("[c], [a].", ["b"])),
    ],
)
def test_nothing_sent_tells_the_key(one, other):
    assert all(present(one, seed) == present(other, seed) for seed in range(20))


def test_the_reveal_shows_the_slips_and_what_was_typed_stays_text():
    page = drawn("reveal", CAT, 1, marked(CAT, "cat", "⟦b⟧<i>x", ""))
    assert "[b]&lt;i&gt;x" in page and "left empty" in page
    assert page.count("<del>") == 1 and page.count("<mark") == 3


@pytest.mark.parametrize(
    ("question", "fault"),
    [
        (gapped("No gaps."), Fault.NO_GAPS),
        (gapped("An empty []."), Fault.NO_KEY),
        (gapped("A [⟦picture:cat⟧]."), Fault.NO_KEY),
        (gapped("[one]", []), Fault.TOO_FEW_OPTIONS),
        (gapped("[a] " * 27), Fault.TOO_MANY_OPTIONS),
        (replace(CAT, text="⟦1⟧ ⟦1⟧ ⟦3⟧"), Fault.BROKEN_MARKS),
        (replace(CAT, text=r"⟦1⟧ ⟦2⟧ \(\frac{⟦3⟧}{2}\)"), Fault.BROKEN_MARKS),
        (replace(CAT, options=(*CAT.options, Option("x", part=4))), Fault.BROKEN_MARKS),
    ],
)
def test_faults(question, fault):
    assert faults(question) == [fault]


def test_a_long_cloze_has_room_for_all_its_choices():
    assert faults(gapped("[*a|b|c|d] " * 20)) == []


def test_brackets_in_formulas_and_doubled_ones_are_no_gaps():
    text, gaps = read_brackets(r"\([0; 1]\) a[[[i]]] [\(|x|\)|*]")
    assert text == r"\([0; 1]\) a[⟦1⟧] ⟦2⟧"
    assert gaps == [Gap(["i"], []), Gap([r"\(|x|\)", "*"], [])]


def test_whatever_is_opened_in_the_editor_is_read_back():
    chance = random.Random(1)
    signs = [*"ab[]|*", "1+-2", r"\([x]|\)", "⟦b⟧", "⟦picture:a|b⟧"]

    def words(count):
        return ["".join(chance.choices(signs, k=chance.randint(1, 4))) for _ in range(count)]

    for _ in range(300):
        text = "{}⟦1⟧{}⟦2⟧{}".format(*words(3))
        gaps = [Gap(words(2), words(chance.randint(0, 2))) for _ in range(2)]
        assert read_brackets(with_brackets(text, gaps)) == (text, gaps)


def test_the_teacher_accepts_an_answer_for_good(owner):
    class_ = Classroom(owner, [CAT])
    phone = class_.phone()
    class_.step("next").answer(phone, "puss", "water", "2")
    overrule(class_.now.answers.get(), True)
    marker = marker_for(class_.set.questions.get(), owner)
    assert marker.mark(5, ["Puss", "water", "2"]).right
    assert not marker.mark(5, ["puss", "", "water 2"]).right


def test_a_key_that_only_looks_like_a_formula_is_right_as_written():
    key = r"s/\(a\)/b/"
    assert marked(Question(Kind.TEXT, "Which command?", (Option(key),)), key).right
