from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import escape

from games.decks.models import Card, Deck
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.veda.questions import asking_now
from quiz.asking.models import Answer, Asked, Overrule
from quiz.asking.unrevealed import unrevealed_questions
from quiz.bank.models import QuestionSet
from quiz.questions import Kind, Option, Question
from tests.cast import make_class, phone_of
from tests.games.tables.seating import (
    fresh,
    moves_of,
    open_table,
    phone_at,
    play,
    refusal,
    snapshot,
    tap,
    veda,
)
from tests.vedaclass.rooms.visits import joins

DEAL = "hole mars hole mars  sun sun"
ACTIONS = ("zero", "hole", "light", "belt", "optical", "radio", "xray")


def question_at(table):
    return asking_now(GameSession(fresh(table))).question


@pytest.fixture
def table(owner):
    table = veda(owner, DEAL, school_class=make_class(owner).pk)
    # With a child who has no phone, the question would go to the grid.
    table.room.members.all().delete()
    return play(table, "0 open 0")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_opened_card_shows_its_own_answer(owner, owner_client, language):
    table = veda(owner, " ".join(ACTIONS * 2), language=language)
    phones = [phone_at(table, 0), phone_at(table, 1, "Ян")]
    cards = table.setup["deck"]["cards"]
    asked = set()
    for cell in range(14):
        table = play(table, f"{cell % 2} open {cell}")
        question, face = question_at(table), GameSession(table).view(None).question
        asked.add(question.text)
        secrets = [*question.right, question.explanation, cards[face.card]["line"]]
        secrets += [cards[face.card]["picture"]] * face.copy
        for client in (owner_client, *phones):
            page = snapshot(client, table, language=language).lower()
            assert escape(question.text).lower() in page
            assert [each for each in secrets if escape(each).lower() in page] == []
        assert escape(question.right[0]) in snapshot(owner_client, table, "desk")
        play(table, "t skip")
    assert len(asked) == 14


def test_the_teacher_reveals_and_marks_and_undo_voids(owner_client, table):
    right = question_at(table).right[0]
    tap(owner_client, table, "veda/reveal")
    assert right in snapshot(owner_client, table)
    tap(owner_client, table, "veda/mark", right="yes")
    answer = Answer.objects.get()
    assert (answer.team, answer.pupil, answer.right) == ("Foxes", None, True)
    assert answer.school_class.name == "5А"
    tap(owner_client, table, "undo")
    tap(owner_client, table, "veda/mark", right="no")
    assert list(Answer.objects.counted().values_list("right", flat=True)) == [False]


def test_a_phone_cannot_mark_or_reveal(table):
    phone = phone_at(table, 0)
    for address in ("veda/mark", "veda/reveal", "move"):
        assert refusal(tap(phone, table, address, right="yes", move="0 right"))
    assert moves_of(table) == ["0 open 0"]


def test_a_typed_answer_is_judged_once(table):
    phone = phone_at(table, 0)
    assert refusal(tap(phone, table, "veda/answer", given=" ")) == "There is no answer yet."
    right = question_at(table).right[0]
    tap(phone, table, "veda/answer", given="cheese")
    assert refusal(tap(phone, table, "veda/answer", given=right))
    tap(phone, table, "veda/mark", right="yes")
    assert moves_of(table)[-1] == "0 wrong"
    assert Answer.objects.get().given == "cheese"


def test_an_overruled_answer_is_right_from_then_on(owner, owner_client, table):
    tap(owner_client, table, "veda/answer", given="her own words")
    tap(owner_client, table, "veda/mark", right="yes")
    assert (moves_of(table)[-1], Answer.objects.get().right) == ("0 right", True)
    later = play(veda(owner, DEAL), "0 open 0")
    tap(owner_client, later, "veda/answer", given="Her own words!")
    assert "verdict right" in snapshot(owner_client, later)


def test_undo_takes_an_overrule_back(owner_client, table):
    tap(phone_at(table, 1), table, "veda/join-in", head=table.head, given="cheese")
    tap(owner_client, table, "veda/answer", given="Cheese")
    tap(owner_client, table, "veda/mark", right="yes")
    tap(owner_client, table, "undo")
    assert list(Answer.objects.counted().values_list("team", "right")) == [("Whales", False)]
    assert not Overrule.objects.exists()


def test_undo_brings_back_the_overrule_of_an_earlier_game(owner, owner_client, table):
    later = play(veda(owner, DEAL), "0 open 0")
    for each, right in ((table, "yes"), (later, "no")):
        tap(owner_client, each, "veda/answer", given="her own words")
        tap(owner_client, each, "veda/mark", right=right)
    tap(owner_client, later, "undo")
    assert list(Overrule.objects.values_list("given", "right")) == [("her own words", True)]


def test_others_answer_for_the_log_and_learn_the_result_only_at_the_reveal(owner_client, table):
    other, revision = phone_at(table, 1), table.revision
    for given in (question_at(table).right[0], "a second try"):
        tap(other, table, "veda/join-in", head=table.head, given=given)
    assert list(Answer.objects.values_list("team", "right")) == [("Whales", True)]
    assert fresh(table).revision == revision
    assert "was right" not in snapshot(other, table)
    assert "Also answered: 1" in snapshot(owner_client, table)
    tap(owner_client, table, "veda/reveal")
    assert "Your own answer was right." in snapshot(other, table)
    late = phone_at(table, 1, "Ян")
    assert refusal(tap(late, table, "veda/join-in", head=table.head, given="x"))


def test_another_set_asks_first_what_the_class_missed(owner):
    school_class = make_class(owner)
    chosen = QuestionSet.objects.starter().filter(key__startswith="astronomy", language="en")[0]
    missed = chosen.questions.all()[40]
    owner.answers.create(school_class=school_class, asked=Asked.of(missed), right=False)
    table = veda(owner, DEAL, questions=chosen.pk, school_class=school_class.pk)
    assert question_at(play(table, "0 open 0")).text == missed.text
    assert question_at(play(table, "0 wrong", "0 open 2")).text != missed.text


def test_editing_the_deck_or_its_questions_changes_no_game(owner_client, table):
    before = snapshot(owner_client, table)
    Card.objects.update(name="changed")
    QuestionSet.objects.all().delete()
    assert snapshot(owner_client, table) == before


def test_a_card_with_no_question_leaves_it_to_the_teacher(owner, owner_client):
    Card.objects.update(term_question=None, meaning_question=None)
    table = play(veda(owner, DEAL, briefing=True), "0 open 0")
    assert "a question of her own choice" in snapshot(owner_client, table)
    tap(owner_client, table, "veda/mark", right="yes")
    assert moves_of(table)[-1] == "0 right"


def test_the_briefing_goes_through_all_fourteen(owner, owner_client):
    table, pages = open_table(owner), ""
    assert refusal(tap(owner_client, table, "veda/pick", cell=0))
    for slide in range(1, 8):
        pages += snapshot(owner_client, table)
        tap(owner_client, table, "veda/brief", slide=slide)
    questions = Deck.objects.get(key="veda-universe", language="en").question_set.questions.all()
    assert sum(each.text in pages and each.plain().right[0] in pages for each in questions) == 14
    assert "Open a card" in snapshot(owner_client, table)


def test_a_veiled_card_shows_its_face_with_the_answer(owner, owner_client):
    table = play(veda(owner, "radio radio mars mars"), "0 open 1")
    picture = table.setup["deck"]["cards"]["radio"]["picture"]
    assert picture not in snapshot(owner_client, table)
    tap(owner_client, table, "veda/reveal")
    assert picture in snapshot(owner_client, table)


def test_an_answer_that_was_shown_stands_when_a_seat_is_handed_over(owner_client, table):
    phone = phone_at(table, 0)
    tap(phone, table, "veda/answer", given="a guess")
    tap(owner_client, table, "hand-over", seat=1, player="easy")
    assert refusal(tap(phone, table, "veda/answer", given=question_at(table).right[0]))
    tap(phone, table, "veda/mark")
    assert list(Answer.objects.values_list("given", "right")) == [("a guess", False)]


def test_undoing_a_mark_brings_the_teams_answer_back_to_be_marked_again(owner_client, table):
    phone = phone_at(table, 0)
    tap(phone, table, "veda/answer", given="cheese")
    tap(phone, table, "veda/mark")
    tap(owner_client, table, "undo")
    assert refusal(tap(phone, table, "veda/answer", given=question_at(table).right[0]))
    assert "Count it as right" in snapshot(owner_client, table)


def test_undoing_the_opening_voids_the_other_phones_answers_until_it_is_asked(owner_client, table):
    tap(phone_at(table, 1), table, "veda/join-in", head=table.head, given="cheese")
    tap(owner_client, table, "undo")
    assert not Answer.objects.counted().exists()
    play(table, "0 open 0")
    tap(owner_client, table, "veda/mark", right="yes")
    assert Answer.objects.counted().count() == 2


def impostor_at(table, seat):
    """A phone that tapped Аня's name."""
    phone = joins(table.room, "Аня")
    phone.member = table.room.members.get(name="Аня")
    table.room.members.filter(name="Аня").update(team=table.seats.get(number=seat).team)
    return phone


def real_child_signs_in(table):
    phone = joins(table.room, "Аня", phone_of(table.room.school_class.pupils.get(name="Аня")))
    phone.member = table.room.members.get(name="Аня")
    return phone


def drop_answers(teachers_client, child):
    teachers_client.post(f"/rooms/{child.room_id}/children/{child.pk}/drop-answers/")


@pytest.mark.parametrize("hours_back", [0, 3])
def test_only_the_false_phones_answer_is_dropped(owner_client, table, monkeypatch, hours_back):
    false, other, clock = impostor_at(table, 1), phone_at(table, 1, "Ян"), timezone.now
    tap(false, table, "veda/join-in", head=table.head, given="cheese")
    tap(other, table, "veda/join-in", head=table.head, given="milk")
    monkeypatch.setattr(timezone, "now", lambda: clock() - timedelta(hours=hours_back))
    drop_answers(owner_client, real_child_signs_in(table).member)
    assert Answer.objects.get().given == "milk"


def test_the_real_childs_answer_replaces_the_false_phones(owner_client, table):
    tap(impostor_at(table, 1), table, "veda/join-in", head=table.head, given="cheese")
    real = real_child_signs_in(table)
    assert 'id="join-in"' in snapshot(real, table)
    for given in ("milk", "a second try"):
        tap(real, table, "veda/join-in", head=table.head, given=given)
    drop_answers(owner_client, real.member)
    assert Answer.objects.get().given == "milk"


@pytest.mark.parametrize("marked", ["before the hand-over", "after it", "not yet"])
def test_a_teams_answer_from_a_false_phone_is_dropped(owner_client, table, marked):
    false = impostor_at(table, 0)
    tap(false, table, "veda/answer", given="cheese")
    if marked == "before the hand-over":
        tap(false, table, "veda/mark")
    real = real_child_signs_in(table)
    if marked == "after it":
        tap(real, table, "veda/mark")
    drop_answers(owner_client, real.member)
    assert not Answer.objects.exists()
    if marked != "not yet":
        tap(owner_client, table, "undo")
    assert "cheese" not in snapshot(owner_client, table)
    tap(owner_client, table, "veda/mark", right="yes")
    assert (moves_of(table)[-1], Answer.objects.get().given) == ("0 right", "")


def test_practice_is_told_of_the_open_question_until_its_answer_shows(owner, owner_client, table):
    assert [each.plain() for each in unrevealed_questions(owner.pk, None)] == [question_at(table)]
    tap(owner_client, table, "veda/reveal")
    assert unrevealed_questions(owner.pk, None) == []


def test_the_open_question_stays_secret_while_the_game_is_put_aside(owner, owner_client, table):
    owner_client.post(f"/rooms/{table.room_id}/lobby/")
    assert fresh(table).room.playing() is None
    assert [each.plain() for each in unrevealed_questions(owner.pk, None)] == [question_at(table)]


@pytest.fixture
def naming(owner):
    """At the question whose answer is "A black hole"."""
    return play(veda(owner, DEAL), "0 open 2")


@pytest.mark.parametrize(("accepted", "move"), [("yes", "0 right"), ("no", "0 wrong")])
def test_a_nearly_right_answer_waits_for_the_teacher(owner_client, naming, accepted, move):
    phone = phone_at(naming, 0)
    tap(phone, naming, "veda/answer", given="a blak hole")
    assert "teacher will decide" in refusal(tap(phone, naming, "veda/mark"))
    tap(owner_client, naming, "veda/mark", right=accepted)
    assert (moves_of(naming)[-1], Answer.objects.get().right) == (move, accepted == "yes")
    tap(owner_client, naming, "undo")
    assert not Overrule.objects.exists() and "teacher will decide" in snapshot(phone, naming)


def test_another_phones_nearly_right_answer_is_accepted_with_a_tap(owner_client, naming):
    tap(phone_at(naming, 1), naming, "veda/join-in", head=naming.head, given="a blak hole")
    answer = Answer.objects.get(nearly=True, right=False)
    assert "blak" not in snapshot(owner_client, naming)
    tap(owner_client, naming, "veda/reveal")
    for right in (True, False):
        assert "blak" in snapshot(owner_client, naming)
        tap(owner_client, naming, "veda/accept", answer=answer.pk)
        assert (Answer.objects.get().right, Overrule.objects.exists()) == (right, right)
    assert Answer.objects.get().nearly


def test_what_was_missed_is_shown_with_what_was_compared(owner, owner_client):
    table = veda(owner, DEAL)
    options = (Option("Betelgeuse", right=True), Option("Sirius"))
    asked = Asked.of_plain(Question(Kind.CHOICE, "Which is larger?", options), "en")
    Table.objects.update(content={"pool": [asked.pk]}, head="with a pool")
    play(table, "0 open 0")
    tap(owner_client, table, "veda/mark", right="no")
    assert "Betelgeuse · Sirius" in snapshot(owner_client, play(table, "t end"))


@pytest.mark.parametrize("under_the_mark", ["sun", "gravity", "lilac-1"])
def test_the_black_hole_promises_the_same_whatever_it_marks(owner, owner_client, under_the_mark):
    table = veda(owner, f"hole {under_the_mark} mars mars")
    page = snapshot(owner_client, play(table, "0 open 0", "0 right", "0 play hole 1"))
    assert "B1 is theirs alone to take, unless it is a sequence or gravity card." in page
