"""Importing a file into the set that an earlier edition of it went to."""

import json
from dataclasses import replace

import pytest

from quiz.asking.models import Asked
from quiz.bank.importing.changes import compare
from quiz.bank.models import QuestionSet
from quiz.formats import read, write
from quiz.questions import Kind, Option, Question
from tests.cast import make_set
from tests.quiz.bank.questions import plain
from tests.quiz.bank.test_commands import run
from tests.quiz.bank.test_import import Preview

HEAD = "Question;Option 1;Option 2;Option 3;Answer\n"
RED, MOON = "Which is red?;Venus;Mars;Io;1\n", "Our satellite?;Io;Moon;Titan;2\n"
CORRECTED, OTHER = RED.replace(";1", ";2"), "Which is red?;Antares;Vega;Rigel;1\n"


def choice(text, options, right=0, **more):
    listed = (Option(each, at == right) for at, each in enumerate(options.split()))
    return Question(Kind.CHOICE, text, tuple(listed), **more)


def typed(text, answer, **more):
    return Question(Kind.TEXT, text, (Option(answer),), **more)


def keys(question_set):
    return [each.right[0] for each in plain(question_set)]


@pytest.fixture
def hers(owner_client, owner):
    Preview(owner_client, HEAD + RED + MOON).confirm()
    return QuestionSet.objects.get(owner=owner)


def test_a_corrected_key_is_shown_and_replaces_in_place(owner_client, owner, hers):
    asked = Asked.of(red := hers.questions.first())
    preview = Preview(owner_client, HEAD + CORRECTED)
    ((_, differences, chosen),) = preview.page.context["changes"]
    assert differences == [("The answers", "✓ Venus\nMars\nIo", "Venus\n✓ Mars\nIo")]
    assert (chosen, keys(hers)) == ("replace", ["Venus", "Moon"])
    assert "Questions added: 0. Replaced: 1." in preview.confirm()
    asked.refresh_from_db()
    assert (keys(hers), asked.question, asked.plain().right) == (["Mars", "Moon"], red, ["Venus"])
    assert keys(QuestionSet.objects.binned_by(owner).get()) == ["Venus"]


@pytest.mark.parametrize(
    ("answer", "after"),
    [("replace", "Antares Moon"), ("add", "Venus Moon Antares"), ("keep", "Venus Moon")],
)
def test_other_options_are_asked_about(owner_client, hers, answer, after):
    preview = Preview(owner_client, HEAD + OTHER + MOON, query=f"?set={hers.pk}")
    assert "Choose what to do with each change" in preview.confirm()
    assert keys(hers) == ["Venus", "Moon"]
    preview.confirm(**{f"change-{preview.page.context['changes'][0][0].name}": answer})
    assert keys(hers) == after.split()


def test_a_change_that_her_tick_brings_is_shown_before_it_is_stored(owner_client, hers):
    preview = Preview(owner_client, HEAD + RED.replace(";1", ";") + MOON)
    preview.tap("?", key=1)
    assert "What the file changes" in preview.confirm(changes="")
    assert keys(hers) == ["Venus", "Moon"]
    preview.confirm(changes=preview.page.context["all_changes"])
    assert keys(hers) == ["Mars", "Moon"]


def test_one_choice_for_all_lasts_over_the_pages(owner_client, owner):
    hers = make_set(owner, "Many", "en", [choice(f"Number {n}?", "cat dog") for n in range(30)])
    rows = "".join(f"Number {n}?;cat;dog;cow;3\n" for n in range(30))
    preview = Preview(owner_client, HEAD + rows, query=f"?set={hers.pk}")
    preview.change(rest="replace")
    preview.chosen.clear()
    preview.confirm(changes=preview.page.context["all_changes"])
    assert keys(hers) == ["cow"] * 30


SAME, ODD = typed("Our star?", "Sun"), "Choose the odd one out"
ODD_ONES = [choice(ODD, "cat oak elm"), choice(ODD, "red one two")]


@pytest.mark.parametrize(
    ("stored", "file", "sure", "new"),
    [
        ([typed("Capital?", "Sydney")], [typed("Capital?", "Canberra")], [True], 0),
        ([typed("Cobalt?", "CO")], [typed("Cobalt?", "Co")], [True], 0),
        ([SAME], [replace(SAME, explanation="It is near.")], [True], 0),
        ([replace(SAME, explanation="Near", picture="a")], [SAME], [], 0),
        ([SAME], [SAME, typed("Our star?", "Sol")], [], 1),
        ([typed("лук", "onion")], [typed("лук", "bow")], [False], 0),
        ([SAME, typed("лук", "onoin")], [SAME, typed("лук", "onion")], [True], 0),
        ([typed("Say", "a"), typed("Say", "b")], [typed("Say", "c")], [False], 0),
        ([typed("Who?", "Io", picture="a")], [typed("Who?", "Mars", picture="b")], [], 1),
        (ODD_ONES, [choice(ODD, "red one two", right=1)], [True], 0),
        (ODD_ONES, [choice(ODD, "red one ten")], [False], 0),
        (ODD_ONES, [choice(ODD, "sky cow pig")], [], 1),
        ([SAME, typed("Wich is red?", "Io")], [SAME, typed("Which is red?", "Io")], [False], 0),
        ([SAME, typed("Has volcanoes?", "Io")], [SAME, typed("Which is red?", "Io")], [], 1),
    ],
)
def test_what_is_a_correction(owner, stored, file, sure, new):
    comparison = compare(make_set(owner, "Set", "en", stored), file)
    assert ([each.sure for each in comparison.changes], len(comparison.new)) == (sure, new)


def test_the_topic_stays_and_the_old_answers_explanation_goes(owner):
    hers = make_set(owner, "Set", "en", [choice("Red?", "Io Mars", explanation="Io!", topic="Sky")])
    (change,) = compare(hers, [choice("Red?", "Io Mars", right=1)]).changes
    assert change.new == choice("Red?", "Io Mars", right=1, topic="Sky")


@pytest.mark.parametrize("format", ["xlsx", "csv", "gift", "moodle-xml"])
def test_her_own_export_changes_nothing(sky, format):
    comparison = compare(sky, read(write(format, plain(sky)).data).questions)
    assert (comparison.new, comparison.changes) == ([], [])


def test_the_command_replaces_what_is_sure_and_asks_about_the_rest(hers, tmp_path):
    file = tmp_path / "Planets.csv"
    file.write_text(HEAD + CORRECTED + MOON.replace("Titan", "Rhea"), encoding="utf-8")
    said = run("import_questions", file, "--set", hers.pk)
    assert "replace: Which is red? [✓ Venus; Mars; Io] => Which is red? [✓ Mars; Venus; Io]" in said
    assert "--unsure" in said and [each.wrong[-1] for each in plain(hers)] == ["Io", "Titan"]
    done = json.loads(run("import_questions", file, "--set", hers.pk, "--unsure=replace", "--json"))
    assert (done["added"], done["replaced"], plain(hers)[1].wrong) == (0, 1, ["Io", "Rhea"])
