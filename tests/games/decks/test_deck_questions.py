import pytest

from games.decks.models import Deck
from games.decks.questions import questions_from
from quiz.bank.models import QuestionSet
from quiz.kinds.registry import faults
from quiz.questions import Kind


def compared(deck):
    return [question for question in questions_from(deck) if question.topic == "Comparing"]


def test_one_click_saves_a_set(standard, owner_client, owner):
    answer = owner_client.post(f"/decks/{standard.pk}/questions/")
    made = QuestionSet.objects.get(owner=owner)
    assert answer.url == made.get_absolute_url()
    assert made.questions.count() == len(questions_from(standard))
    assert made.questions.exclude(picture="").count() == 29


@pytest.mark.parametrize("key", ["veda-universe", "first-words", "times-tables"])
def test_questions_are_sound_and_in_the_decks_language(db, key):
    questions = questions_from(Deck.objects.get(key=key, language="ru"))
    assert len(questions) > 30
    for question in questions:
        assert not faults(question)
        assert "а" <= question.text[0].lower() <= "я"


def test_the_planets_are_compared_truly(standard):
    questions = compared(standard)
    larger = {(*q.right, *q.wrong) for q in questions if q.text == "Which is larger?"}
    assert {("Mars", "Mercury"), ("Saturn", "Uranus")} <= larger
    assert not {("Earth", "Venus"), ("Uranus", "Neptune"), ("Titania", "Rhea")} & larger
    orders = [q.right for q in questions if q.kind is Kind.ORDER]
    assert ["Mercury", "Venus", "Earth", "Mars"] in orders


@pytest.mark.parametrize(
    ("second", "asked"),
    [
        ({"value": 200}, True),
        ({"value": 100}, False),
        ({"value": 105}, False),
        ({"value": 115}, True),
        ({"value": 115, "about": True}, False),
        ({"value": 200, "unit": "g"}, False),
        ({"value": 200, "measure": "load"}, False),
        ({"value": 200, "as_of": "1990"}, False),
        ({"value": None}, False),
    ],
)
def test_only_clear_differences_are_asked(make, second, asked):
    deck = make("Seal\nWalrus").deck
    for card, fact in zip(deck.cards.all(), ({"value": 100}, second), strict=True):
        card.facts.create(**{"text": f"{card} is heavy.", "measure": "mass", "unit": "kg", **fact})
    made = [(question.right, question.explanation) for question in compared(deck)]
    assert made == [(["Walrus"], "Walrus is heavy. Seal is heavy.")] * asked


@pytest.mark.parametrize(("name", "said"), [("Луна", "Серп Луны"), ("Io", "IO, close up")])
def test_a_description_never_gives_the_answer_away(her_copy, name, said):
    her_copy.cards.filter(key="luna").update(name=name, picture_description=said)
    described = [q.picture_description for q in questions_from(her_copy) if q.picture]
    assert said not in described and "The picture on a card" in described
    assert "A pale golden planet with wide, bright rings" in described


def test_a_deck_with_nothing_to_ask_says_so(make, owner_client, owner):
    answer = owner_client.post(f"/decks/{make('frog').deck.pk}/questions/", follow=True)
    assert "nothing to ask yet" in answer.text
    assert not QuestionSet.objects.filter(owner=owner).exists()
