"""Nobody answers for another child or sees another team's hand, and no tap loses a place."""

import pytest

from quiz.asking.models import Asked
from quiz.rounds.starting import start_quiz
from tests.cast import make_class, phone_in, phone_of
from tests.games.tables import seating
from tests.vedaclass.rooms.visits import QUESTION, door, joins, names_in, sees, start_playing
from vedaclass.rooms.models import Member, Room
from vedaclass.rooms.signals import phone_disowned


@pytest.fixture
def disowned():
    heard = []

    def hear(member, since, until, **_):
        heard.append((member.name, since, until))

    phone_disowned.connect(hear)
    yield heard
    phone_disowned.disconnect(hear)


@pytest.fixture
def panel(room, owner_client):
    return lambda: owner_client.get(f"/rooms/{room.pk}/children/").text


@pytest.fixture
def uno(room, owner, tap):
    """Аня and Ян have phones. Борис and Вера have none. Gives Аня's."""
    phone = joins(room, "Аня")
    joins(room, "Ян")
    tap("teams/split", count=2, who="class")
    seating.open_table(owner, "uno", room=room, briefing=False)
    return phone


def signed_in(room, name):
    return phone_of(room.school_class.pupils.get(name=name))


def asking(room):
    return room.members.get(admitted=False).pk


def test_a_signed_in_pupil_joins_as_herself_whatever_she_taps(room):
    phone = signed_in(room, "Вера")
    assert "Аня" not in phone.get(door(room)).text
    joins(room, "Аня", phone)
    assert names_in(room) == names_in(room, signed_in=True) == ["Вера"]


def test_she_takes_her_place_back_and_the_teacher_drops_the_other_answers(
    room, tap, panel, disowned
):
    false = joins(room, "Аня")
    start_playing(room)
    before = room.members.get(name="Аня")
    joins(room, "Аня", signed_in(room, "Аня"))
    after = room.members.get(name="Аня")
    assert (after.pk, after.signed_in, sees(false, room)) == (before.pk, True, None)
    assert (room.headcount().waiting, disowned) == (1, [])
    assert "Drop those answers" in panel()
    for _ in range(2):
        tap(f"children/{after.pk}/drop-answers")
    assert disowned == [("Аня", before.phone_since, after.phone_since)]
    assert room.headcount().waiting == 0


@pytest.mark.parametrize(("verdict", "dropped"), [("{}/drop-answers", 1), ("keep-answers", 0)])
def test_after_a_hand_over_the_teacher_has_her_say(room, tap, panel, disowned, verdict, dropped):
    joins(room, "Аня")
    start_playing(room)
    joins(room, "Аня")
    tap("children/hand-over", member=asking(room))
    assert "Drop those answers" in panel()
    place = room.members.get(name="Аня").pk
    tap(f"children/{verdict.format(place)}", member=place)
    assert (len(disowned), "Drop those answers" in panel()) == (dropped, False)


def test_with_the_false_answer_dropped_the_real_child_answers(room, owner_client, tap):
    false = joins(room, "Аня")
    quiz = start_quiz(room, [Asked.of_plain(QUESTION, "ru")], "Планеты", by_teams=False)
    owner_client.post(f"/quiz/{quiz.pk}/step/", {"step": "next", "seen": 0})
    address = f"/quiz/{quiz.pk}/answer/"
    false.post(address, {"round": "1.1", "given": "0"})
    assert quiz.answers.count() == 1
    real = joins(room, "Аня")
    tap("children/hand-over", member=asking(room))
    tap(f"children/{room.members.get(name='Аня').pk}/drop-answers")
    assert not quiz.answers.exists()
    real.post(address, {"round": "1.1", "given": "1"})
    assert quiz.answers.get().details["picked"] == ["1"]


def test_she_is_not_asked_about_a_phone_that_could_not_have_answered(room, panel):
    joins(room, "Аня")
    joins(room, "Аня", signed_in(room, "Аня"))
    assert "Drop those answers" not in panel()


def test_a_tap_never_takes_a_signed_in_childs_place(room, panel):
    own = joins(room, "Аня", signed_in(room, "Аня"))
    assert "will let you in" in sees(joins(room, "Аня"), room)
    assert "you are in" in sees(own, room)
    assert "signed in on another phone" in panel()


def test_a_phone_that_signs_in_later_gives_up_the_name_it_tapped(room):
    tapped, phone = joins(room, "Ян"), signed_in(room, "Аня")
    phone.cookies["device"] = tapped.cookies["device"].value
    joins(room, "Ян", phone)
    assert (names_in(room, signed_in=True), names_in(room, device="")) == (["Аня"], ["Ян"])
    assert phone.get(door(room)).status_code == 302


def test_a_shared_phone_signs_out_and_gets_the_list(room):
    phone = signed_in(room, "Вера")
    assert "Борис" in phone.post(door(room), {"sign_out": "yes"}, follow=True).text


def test_a_namesake_from_another_class_waits_as_a_guest(room, owner):
    joins(room, "Аня", phone_of(make_class(owner, ["Аня"], "6Б").pupils.get()))
    assert [(m.name, m.admitted, m.pupil) for m in room.members.all()] == [
        ("Аня (6Б)", False, None)
    ]


def test_her_own_pupil_joins_a_room_with_no_class(owner):
    room, pupil = Room.open(owner), make_class(owner).pupils.first()
    joins(room, "Кто-то", phone_of(pupil))
    assert names_in(room, pupil=pupil, signed_in=True) == [pupil.name]


@pytest.mark.parametrize("put_aside", [False, True])
def test_a_free_name_waits_while_hands_are_hidden(room, uno, tap, panel, put_aside):
    if put_aside:
        tap("lobby")
    place = room.members.get(name="Вера")
    phone = joins(room, "Вера")
    assert "will let you in" in sees(phone, room)
    assert f"will see the cards of “{place.team}”" in panel()
    tap("children/admit", member=asking(room))
    assert place.team.name in sees(phone, room)
    assert room.members.with_phones().get(name="Вера") == place


def test_a_signed_in_latecomer_does_not_wait(room, uno):
    joins(room, "Вера", signed_in(room, "Вера"))
    assert names_in(room, signed_in=True) == ["Вера"]


def test_a_wrong_move_in_mid_game_shows_no_hand(room, uno, tap, panel):
    place = room.members.get(name="Аня")
    other = room.teams.exclude(pk=place.team_id).get()
    assert "once you let it in" in tap(f"children/{place.pk}/move", team=other.pk)
    assert "will let you in" in sees(uno, room)
    tap(f"children/{place.pk}/move", team=place.team_id)
    assert "Drop those answers" not in panel()
    tap("children/admit", member=asking(room))
    back = room.members.get(name="Аня")
    assert (back.team, back.device, back.former_since) == (place.team, place.device, None)


@pytest.mark.parametrize("slip", ["remove", "free"])
def test_the_cross_and_the_green_phone_are_undone(room, uno, tap, panel, slip):
    place, hand = room.members.get(name="Аня"), f"/rooms/{room.pk}/hand/?returned"
    tap(f"children/{place.pk}/{slip}")
    assert (sees(uno, room), uno.get(hand).status_code) == (None, 204)
    assert f"children/{place.pk}/bring-back/" in panel()
    tap(f"children/{place.pk}/bring-back")
    assert uno.get(hand)["HX-Refresh"]
    assert room.members.get(pk=place.pk, team=place.team, device=place.device)


def test_undo_leaves_a_phone_that_has_another_place(room, tap):
    phone = joins(room, "Аня")
    place = room.members.get()
    tap(f"children/{place.pk}/remove")
    joins(room, "Ян", phone)
    tap(f"children/{place.pk}/bring-back")
    assert (names_in(room), names_in(room, device="")) == (["Аня", "Ян"], ["Аня"])


@pytest.mark.parametrize("name", ["Аня", "Гость"])
@pytest.mark.parametrize("leaves", [False, True])
def test_a_child_who_comes_back_is_the_same_player(room, tap, name, leaves):
    phone = phone_in(room, name, pupil=room.school_class.pupils.filter(name=name).first())
    if leaves:
        phone.post(f"/rooms/{room.pk}/leave/")
    else:
        tap(f"children/{phone.member.pk}/remove")
    joins(room, name)
    tap("children/admit", member=[each.pk for each in room.members.all()])
    assert list(room.members.with_phones()) == list(Member.objects.all()) == [phone.member]
