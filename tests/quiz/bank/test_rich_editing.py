"""Passages, formulas and pictures in the editor and on the set's page."""

import re
from dataclasses import replace

import pytest

from quiz.bank.groups import plan_move
from quiz.kinds.fields import lines_in
from quiz.questions import Option
from tests.cast import make_set
from tests.photos import photo
from tests.quiz.bank.questions import RED, card, plain
from tests.quiz.bank.test_editor import CHOICE, add, typed_on
from vedaclass.richtext.markup import picture

FOX = "The ⟦b⟧fox⟦/b⟧ ran.\nIt hid."


@pytest.fixture
def story(owner):
    passages = {"a": "", "b": FOX, "c": FOX, "d": FOX, "e": ""}
    questions = [replace(card(text, "yes"), passage=each) for text, each in passages.items()]
    return make_set(owner, "Story", "en", questions)


def opened(client, story, text):
    address = f"/questions/{story.questions.get(text=text).pk}/"
    return address, typed_on(client, address)


def change(client, story, text, **changes):
    address, typed = opened(client, story, text)
    assert client.post(address, typed | changes).status_code == 302


def groups(story):
    """A capital stands for a question with a passage."""
    return "".join(each.text.upper() if each.passage else each.text for each in plain(story))


def test_editing_a_passage_changes_its_whole_group(story, owner_client):
    change(owner_client, story, "c", passage="The hen ran.")
    assert [each.passage for each in plain(story)] == ["", *["The hen ran."] * 3, ""]
    assert groups(story) == "aBCDe"


def test_emptying_it_takes_only_that_question_out(story, owner_client):
    change(owner_client, story, "c", passage="")
    assert groups(story) == "aBDce"


@pytest.mark.parametrize("box", ["", FOX.replace("\n", "\r\n")], ids=["no scripts", "scripts"])
def test_picking_a_passage_moves_the_question_to_its_group(story, owner_client, box):
    key = opened(owner_client, story, "b")[1]["passage_of"]
    change(owner_client, story, "a", passage_of=key, passage=box)
    add(owner_client, story, **CHOICE | {"text": "f", "passage_of": key, "passage": box})
    assert groups(story) == "BCDAFe"
    assert {each.passage for each in plain(story)} == {FOX, ""}


def test_a_stale_tab_does_not_bring_the_old_passage_back(story, owner_client):
    address, typed = opened(owner_client, story, "d")
    saved = owner_client.post(address, typed | {"another": ""})
    stale = typed_on(owner_client, saved.url)
    assert stale["passage"] == FOX
    change(owner_client, story, "b", passage="The hen ran.")
    owner_client.post(saved.url, stale | {"text": "f", "accepted": "no"})
    assert groups(story) == "aBCDFe"
    assert {each.passage for each in plain(story)} == {"The hen ran.", ""}


@pytest.mark.parametrize(
    ("chosen", "place", "order"),
    [
        ("a", 2, "BCDae"),
        ("e", 4, "aeBCD"),
        ("b", 3, "aCBDe"),
        ("d", 3, "aBDCe"),
        ("b", 1, "BCDae"),
        ("d", 5, "aeBCD"),
        ("c", 1, "BCDae"),
        ("ac", 9, "eaBCD"),
    ],
)
def test_moving_keeps_a_group_together(story, chosen, place, order):
    story.move_questions([each.pk for each in story.questions.filter(text__in=chosen)], place)
    assert groups(story) == order


def test_a_group_steps_over_the_next_one():
    passages = dict(enumerate("xxyyy"))
    assert plan_move(passages, {1}, 3) == ([0, 1], 4)
    assert plan_move(passages, {2}, 2) == ([2, 3, 4], 1)


def test_copied_and_restored_questions_rejoin_their_group(story):
    binned = story.bin_questions([story.questions.get(text="b").pk])
    story.move_questions([story.questions.get(text="c").pk], 4)
    story.restore_questions(binned)
    assert "BCD" in groups(story)
    assert story.add_questions([replace(card("a", "yes"), passage=FOX)]) == 1
    assert "BCDA" in groups(story)


def test_the_page_shows_a_passage_once_and_searches_words_not_marks(story, owner_client):
    page = owner_client.get(story.get_absolute_url()).text
    assert page.count("It hid.") == 1 and "⟦" not in page
    for words, found in (("fox hid", 3), ("/b", 0)):
        assert (
            len(owner_client.get(story.get_absolute_url(), {"q": words}).context["rows"]) == found
        )


def test_the_bin_names_a_question_without_marks(owner):
    made = make_set(owner, "Sums", "en", [card(r"⟦b⟧Find⟦/b⟧ \(x^2\)", "4")])
    assert made.bin_questions([made.questions.get().pk]).title == "Find x², from “Sums”"


@pytest.mark.parametrize("field", ["text", "option0", "explanation", "passage"])
@pytest.mark.parametrize(
    ("bad", "message"),
    [(r"\(\frac{1}{2\)", "curly bracket"), (picture("0" * 32), "no longer here")],
)
def test_a_broken_formula_or_an_unknown_picture_is_refused(
    story, owner_client, field, bad, message
):
    form = add(owner_client, story, **CHOICE | {field: bad}).context["form"]
    (error,) = form.errors["__all__" if field == "option0" else field]
    assert message in error and form[field].value() == bad


def test_an_option_may_be_only_a_picture(story, owner_client):
    mark = owner_client.post("/rich/picture/", {"picture": photo("frog.jpg")}).json()["marks"]
    assert "<img" in owner_client.get("/rich/draw/", {"mark": mark}).json()["html"]
    add(owner_client, story, **CHOICE | {"option2": mark})
    assert plain(story)[-1].right == [mark]


def test_an_option_of_several_lines_keeps_them(owner, owner_client):
    code = "⟦pre⟧if x:\n    y()⟦/pre⟧"
    made = make_set(
        owner, "Code", "en", [replace(RED, options=(Option(code), Option("no", False)))]
    )
    page = owner_client.get(f"/questions/{made.questions.get().pk}/").text
    assert re.search('<textarea name="option0"[^>]*>([^<]*)', page)[1] == code
    assert lines_in(f" a \n\n{code}\nb") == ["a", code, "b"]


@pytest.mark.parametrize(
    "text", [r"2*3*4, $5 or $6, <b>, [a], [[b]], a_b, C:\new", r"Does \( match s/\(a\{2\}\)/?"]
)
def test_stored_text_that_looks_like_marks_is_saved_as_it_was(client, owner, text):
    client.force_login(owner)
    made = make_set(owner, "Old", "en", [card(text, text)])
    before = plain(made)
    change(client, made, text)
    assert plain(made) == before
    address, typed = opened(client, made, text)
    assert "cannot be shown" in client.post(address, typed | {"text": r"\(\fraq 1\)"}).text
