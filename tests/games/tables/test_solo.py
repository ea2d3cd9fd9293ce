import pytest
from django.utils.html import escape

from games.tables.host import hosts
from games.tables.models import Table
from games.tables.session import GameSession
from games.tables.veda.questions import asking_now
from quiz.asking.models import Answer, Asked
from quiz.practice.secrecy import secrets_from
from quiz.rounds.starting import start_quiz
from tests.cast import make_class, phone_of
from tests.games.tables.seating import fresh, moves_of, redeal, snapshot, tap
from vedaclass.rooms.models import Room


@pytest.fixture
def pupils(owner):
    return list(make_class(owner).pupils.all())


def begin(pupil, game="veda", level="easy"):
    phone = phone_of(pupil)
    phone.member = pupil
    return phone, phone.post("/games/solo/", {"game": game, "level": level}, follow=True)


@pytest.mark.parametrize("game", [n for n in hosts() if hosts()[n].solo_choices is not None])
def test_a_pupil_plays_any_game_against_a_bot(pupils, game):
    _, page = begin(pupils[0], game, "hard")
    assert "Leave, and keep the game" in page.text and 'id="briefing"' not in page.text
    players = GameSession(Table.objects.get()).players
    assert [(each.place, each.bot) for each in players] == [("phone", ""), ("bot", "hard")]


def test_the_game_goes_on_from_another_phone_and_only_for_its_pupil(pupils, owner_client):
    first, page = begin(pupils[0])
    address = page.redirect_chain[-1][0]
    assert begin(pupils[1], level="")[1].status_code == 404
    assert begin(pupils[0], level="")[1].redirect_chain[-1][0] == address
    assert first.get(address).status_code == 404
    assert "Continue" not in owner_client.get("/").text


def test_starting_afresh_keeps_one_game(pupils):
    begin(pupils[0]), begin(pupils[0]), begin(pupils[1])
    assert Table.objects.count() == 2


def test_a_stranger_is_sent_to_sign_in(client, db):
    assert client.post("/games/solo/", {"game": "veda", "level": "easy"}).url == "/practice/"


def test_the_judge_marks_and_the_answer_is_the_pupils(pupils):
    phone, _ = begin(pupils[0])
    table = Table.objects.get()
    table = redeal(table, "light light mars mars", columns=4)
    tap(phone, table, "veda/pick", cell=0)
    tap(phone, table, "veda/answer", given="cheese")
    tap(phone, table, "veda/mark", right="yes")
    assert moves_of(fresh(table)) == ["0 open 0", "0 wrong"]
    assert list(Answer.objects.values_list("pupil", "right")) == [(pupils[0].pk, False)]
    assert Answer.objects.get().signed_in


@pytest.mark.parametrize("cell", [0, 1])
def test_a_solo_game_shows_no_key_that_the_class_has_yet_to_see(owner, pupils, cell):
    phone, _ = begin(pupils[0])
    table = redeal(Table.objects.get(), "light light mars mars", columns=4)
    asked = Asked.objects.get(pk=table.content["questions"]["light"][0])
    key = escape(asked.plain().right[0])

    start_quiz(Room.open(owner, pupils[0].school_class), [asked], "Quiz")
    tap(phone, table, "veda/pick", cell=cell)
    tap(phone, table, "veda/reveal")
    assert key not in snapshot(phone, table)
    tap(phone, table, "veda/mark")
    assert moves_of(table)[-1] == "0 right" and not Answer.objects.exists()


def test_practice_holds_back_a_solo_games_question_from_its_own_player(pupils):
    phone, _ = begin(pupils[0])
    table = redeal(Table.objects.get(), "light light mars mars", columns=4)
    tap(phone, table, "veda/pick", cell=0)
    question = asking_now(GameSession(fresh(table))).question
    assert [secrets_from(each).covers(question) for each in pupils[:2]] == [True, False]
    tap(phone, table, "veda/reveal")
    assert not secrets_from(pupils[0]).covers(question)
