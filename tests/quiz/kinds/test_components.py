from dataclasses import replace

import pytest
from django.template import Context, Template

from quiz.kinds.display import show_text
from quiz.marking import present
from quiz.questions import Kind
from tests.cast import make_set
from tests.quiz.bank.questions import EVERY_KIND, RED, STAR, YEAR

MARKUP = '"><i>x</i>'


def drawn(tags, question):
    context = Context({"question": question, "shown": present(question, 1)})
    return Template("{% load asking %}" + tags).render(context)


def asked(question):
    return drawn("{% prompt shown %}{% answer_inputs shown %}{% shown_options shown %}", question)


def marked_up(question):
    options = tuple(
        replace(each, text=each.text and each.text + MARKUP, match=each.match and MARKUP)
        for each in question.options
    )
    if question.kind in (Kind.TRUEFALSE, Kind.NUMBER):
        options = question.options
    texts = dict.fromkeys(("text", "explanation", "topic", "unit", "picture_description"), MARKUP)
    return replace(question, options=options, picture="a" * 32, **texts)


def test_asking_gives_no_answer_away():
    assert "Sun" not in asked(STAR)
    assert "365" not in asked(YEAR)
    venus = tuple(replace(each, right=each.text == "Venus") for each in RED.options)
    assert asked(RED) == asked(replace(RED, options=venus, explanation="Another"))


def test_the_reveal_has_the_answer_and_the_reason():
    revealed = drawn("{% reveal question 1 %}", RED)
    assert "Mars" in revealed and "rusty" in revealed and "Venus" not in revealed


@pytest.mark.parametrize("question", EVERY_KIND, ids=lambda question: question.kind)
def test_markup_stays_text(question, owner, owner_client):
    question = marked_up(question)
    made = make_set(owner, MARKUP, "en", [question])
    stored = made.questions.get()
    stored.overrules.create(teacher=owner, given=MARKUP, right=True)
    addresses = [
        made.get_absolute_url(),
        f"{made.get_absolute_url()}?q={MARKUP}",
        f"/questions/{stored.pk}/",
        f"/questions/sets/{made.pk}/export/",
    ]
    pages = [asked(question), drawn("{% reveal question 1 %}", question)]
    pages += [owner_client.get(address).text for address in addresses]
    deleting = f"/questions/sets/{made.pk}/delete/"
    pages.append(owner_client.post(deleting, {"question": stored.pk}, follow=True).text)
    for page in pages:
        assert "<i>x" not in page
        assert "&lt;i&gt;x" in page


def test_a_text_is_shown_as_text_on_screen_and_on_paper():
    assert show_text("a <b>\n2*3") == "a &lt;b&gt;&#10;2*3"
    assert show_text("<<<<<", 3) == "&lt;&lt;…"
