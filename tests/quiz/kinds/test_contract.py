"""What every kind of question must do. A new kind adds its sample to `EVERY_KIND`."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from html import unescape

import pytest
from django.utils import translation
from reportlab.platypus import Flowable

from quiz.bank.models import BankQuestion
from quiz.editor.forms import QuestionForm
from quiz.faults import Fault
from quiz.kinds.components import UI, in_words, lettered
from quiz.kinds.paper import WorksheetTask
from quiz.kinds.placing import PlacingRules
from quiz.kinds.registry import faults, kind_of, kinds_where
from quiz.kinds.rules import MarkingContext
from quiz.marking import UnreadableAnswer, mark, present, solution
from quiz.questions import Question
from tests.quiz.bank.questions import COMET, EVERY_KIND
from vedaclass.folders import ROOT
from vedaclass.pictures import store
from vedaclass.ui.jinja import render_macro

SEEDS = range(20)


@pytest.fixture(params=kinds_where(lambda kind: not kind.by_teacher))
def question(request):
    sample = next(each for each in (*EVERY_KIND, COMET) if each.kind is request.param)
    return sample.with_pictures(lambda _: store.keep(b"a picture"))


def drawn(macro, *args, **kwargs):
    return render_macro("kinds/question.html", macro, *args, **kwargs)


def test_a_whole_question_has_no_fault_and_one_with_no_key_has(question):
    assert faults(question) == []
    assert {Fault.NO_KEY, Fault.TOO_FEW_OPTIONS} & {*faults(replace(question, options=()))}


def test_its_name_fits_its_column(question):
    # Only PostgreSQL would refuse a longer one.
    assert len(question.kind) <= BankQuestion._meta.get_field("kind").max_length


def test_it_is_read_back_as_it_was_stored(question):
    assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question


def test_its_solution_is_right_and_reads_the_same_under_any_seed(question):
    for seed in SEEDS:
        solved = solution(question, seed)
        assert mark(question, seed, solved.given, language="en").right
        assert solved.answer == solution(question, 0).answer


def test_its_near_misses_are_wrong(question):
    kind = kind_of(question)
    for given in kind.near_misses(question, 1) or [["something else"]]:
        marked = mark(question, 1, given, language="en")
        assert not marked.right
        assert kind.mistakes_in(question, marked.answer)


@pytest.mark.parametrize("given", [[], [" "], ["9" * 5000], ["-1"] * 30, ["<b>", "\x00"]])
def test_nonsense_is_refused_or_wrong(question, given):
    try:
        assert not mark(question, 1, given, language="en").right
    except UnreadableAnswer as error:
        assert error.code


def test_what_is_shown_betrays_neither_the_authors_order_nor_the_ids(question):
    renumbered = tuple(replace(each, id=100 - each.id) for each in question.options)
    # Groups and spots stand in the author's order, which is no key.
    in_order = kind_of(question).ordered or isinstance(kind_of(question), PlacingRules)
    options = renumbered if in_order else renumbered[::-1]
    other = replace(question, options=options, explanation="Another")
    assert all(present(question, seed) == present(other, seed) for seed in SEEDS)


def test_it_can_do_what_it_says(question):
    kind, shown = kind_of(question), present(question, 1)
    inputs, options = drawn("answer_inputs", shown, instant=True), lettered(shown)
    assert 'name="given"' in inputs
    assert kind.one_tap == bool(re.search('<button[^>]*name="given"', inputs))
    assert kind.typed == ('spellcheck="false"' in inputs)
    assert kind.shows_options == bool(shown.options) or shown.choices
    assert kind.letters(question) == (len(options) if kind.one_tap else 0)
    assert kind.typed or not kind.judged
    if kind.tallied:
        assert set(solution(question, 1).given) < {each.value for each in options}


def test_its_inputs_keep_what_was_given(question):
    shown = present(question, 1)
    filled = drawn("answer_inputs", shown, given=solution(question, 1).given)
    assert filled != drawn("answer_inputs", shown)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_reveal_and_the_summary_give_the_key(question, language):
    with translation.override(language):
        words = re.findall(r"\w+", in_words(solution(question, 1).answer, question.kind))
        pages = drawn("reveal", question, 1), drawn("summary", question)
        assert "{" not in drawn("task", present(question, 1))
    assert [word for word in words for page in pages if word not in unescape(page)] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_editor_saves_what_it_opened_with_the_same_ids(question, language):
    options = tuple(replace(each, id=100 - each.id) for each in question.options)
    stored = replace(question, options=options)
    typed = QuestionForm(language=language, shown=stored).initial
    form = QuestionForm(typed | {"picture-kept": stored.picture}, language=language, shown=stored)
    assert form.is_valid()
    assert form.question.to_json() == stored.to_json()


def test_no_two_kinds_share_a_field_of_the_editor():
    names = [*QuestionForm.base_fields, *(name for ui in UI.values() for name in ui.fields())]
    assert len(names) == len(set(names))


def test_on_paper_it_has_room_for_an_answer_and_a_key(question):
    task = WorksheetTask(question, present(question, 1), solution(question, 1))
    space = list(UI[question.kind].answer_space(task, 400))
    assert space and all(isinstance(each, Flowable) for each in space)
    assert UI[question.kind].paper_key(task)[0]


def test_marking_needs_no_django():
    code = "import sys, quiz.judging, quiz.marking; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_its_parts_are_right_in_the_solution_and_not_in_a_near_miss(question):
    kind, how = kind_of(question), MarkingContext("en", (), (), False)
    parts = kind.parts(question)
    assert kind.parts_right(question, solution(question, 1).answer, how) == [True] * len(parts)
    for given in kind.near_misses(question, 1) if parts else ():
        rights = kind.parts_right(question, mark(question, 1, given, language="en").answer, how)
        assert len(rights) == len(parts) and not all(rights)


def test_its_passage_is_shown_and_no_mark_ever_is(question):
    def rich(text):
        is_key = kind_of(question).one_tap or kind_of(question).typed
        return text if not text or (is_key and text in question.right) else rf"⟦b⟧{text}⟦/b⟧ \(x\)"

    question = replace(question, passage="Once upon a time").map_texts(rich)
    shown = present(question, 1)
    missed = mark(
        question, 1, [*kind_of(question).near_misses(question, 1), ["no"]][0], language="en"
    )
    pages = [drawn(macro, shown) for macro in ("prompt", "answer_inputs", "shown_options")]
    pages += [drawn("reveal", question, 1, missed), drawn("summary", question)]
    assert "Once upon a time" in pages[0] and "Once upon a time" in pages[-1]
    assert not re.findall(r".{30}(?:⟦|\\\()", "".join(pages))
