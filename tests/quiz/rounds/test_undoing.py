"""One tap never spoils a quiz."""

from datetime import timedelta

from django.utils import timezone

from quiz.asking.unrevealed import unrevealed_questions
from quiz.rounds.models import Quiz
from quiz.rounds.scores import Scores
from quiz.rounds.starting import start_quiz
from tests.cast import make_class, phone_in
from tests.quiz.rounds.classroom import GALAXY, RED, RINGS, Classroom, make_set
from vedaclass.rooms.models import Activity, Room
from vedaclass.rooms.teams import split


def test_asking_again_can_be_taken_back(owner):
    class_ = Classroom(owner).step("next")
    anya = class_.phone()
    class_.answer(anya, "Mars")
    assert 'value="earlier"' in class_.step("next", "again").html("board")
    class_.answer(anya, "Venus")
    assert "100 points" in class_.step("earlier", "earlier").text(anya)
    assert [each.given for each in class_.quiz.answers.counted()] == ["Mars"]
    assert class_.step("again").answer(anya, "Earth").status_code == 204
    assert [each.given for each in class_.quiz.answers.counted()] == ["Earth"]


def test_an_ending_taken_back_leaves_the_open_question_open(owner):
    class_ = Classroom(owner)
    assert class_.step("end", "reopen").now.stage == "ready"
    anya, boris = class_.phone(), class_.phone("Борис")
    class_.step("next").answer(anya, "Venus")
    assert "Go on with the quiz" in class_.step("end").html("board")
    assert "rusty" not in class_.step("back").html("board")
    assert class_.answer(boris, "Mars").status_code == 204
    # The recap has shown the key.
    assert class_.step("end", "next", "back", "back").now.stage == "reveal"


def test_an_entry_over_a_phones_answer_can_be_taken_back(owner):
    class_ = Classroom(owner, teams=["Foxes", "Owls"], speed_points=True).step("next")
    foxes, _ = class_.teams
    class_.answer(class_.phone(team=foxes), "Mars")
    sent = class_.quiz.answers.values("given", "right", "details").get()
    for entry in ("Venus", "Earth", "none"):
        class_.enter(foxes, entry)
    assert class_.quiz.answers.values("given", "right", "details").get() == sent


def test_a_second_tap_takes_a_spoken_verdict_back(owner):
    class_ = Classroom(owner, [GALAXY], teams=["Foxes"]).step("next", "next")
    assert 'value="none"' not in class_.html("board")
    class_.enter(class_.teams[0], "wrong")
    assert class_.html("board").count('value="none"') == 1


def test_splitting_teams_while_it_is_put_aside_keeps_its_scores(owner):
    class_ = Classroom(owner, teams=["Foxes", "Owls", "Lions"]).step("next")
    anya = class_.phone(team=class_.teams[2])
    class_.answer(anya, "Mars")
    class_.step("next", "next")
    class_.teacher.post(f"/rooms/{class_.room.pk}/lobby/")
    with class_.room.changing():
        split(class_.room, 2)
    class_.post("resume")
    assert "1 Lions 100" in class_.text("board") and "100 points" in class_.text(anya)


def test_a_team_that_a_bot_played_for_plays_the_next_quiz(owner):
    class_ = Classroom(owner, teams=["Foxes", "Owls"])
    phones = [class_.phone(team.name, team) for team in class_.teams]
    class_.room.teams.update(is_bot=True)
    class_.quiz = start_quiz(class_.room, class_.set.questions.all(), "Next")
    class_.step("next")
    assert [class_.answer(phone, "Mars").status_code for phone in phones] == [204, 204]
    assert "Answered: 2 of 2" in class_.text("board")


def send_setup(client, page, **changes):
    form = page.context["form"]
    data = {name: value for name, value in form.data.items() if value is not None}
    return client.post("/quiz/new/", {**data, "form_key": form.key, **changes})


def test_the_set_up_page_sent_twice_starts_one_quiz(owner, owner_client):
    page = owner_client.get("/quiz/new/", {"set": make_set(owner, [RED, RINGS]).pk})
    assert send_setup(owner_client, page).url == send_setup(owner_client, page).url
    first = Quiz.objects.get()
    phone = phone_in(first.room)
    send_setup(owner_client, page, seconds=30, teams=4)
    changed = Quiz.objects.get()
    assert (changed.seconds, changed.room, changed.room.teams.count()) == (30, first.room, 4)
    assert changed.room.members.get() == phone.member and Room.objects.count() == 1

    owner_client.post(f"/quiz/{changed.pk}/step/", {"step": "next", "seen": changed.revision})
    send_setup(owner_client, page, seconds=60)
    assert [each.seconds for each in Quiz.objects.unfinished(owner)] == [60, 30]


def test_the_desk_follows_to_the_next_quiz_and_opens_the_cards(owner, owner_client, client):
    desk = phone_in(Room.open(owner))
    Room.objects.update(desk_device=desk.member.device)
    desk.member.delete()
    send_setup(owner_client, owner_client.get("/quiz/new/"))
    assert "Answer cards" in desk.get(f"/rooms/{Quiz.objects.get().room_id}/desk/now/").text
    assert [each.get("/quiz/cards/").status_code for each in (desk, client)] == [200, 302]


def test_setting_the_clock_back_changes_neither_timer_nor_speed_points(owner, monkeypatch):
    class_ = Classroom(owner, seconds=30, speed_points=True).step("next")
    anya, set_back = class_.phone(), timezone.now() - timedelta(hours=3)
    monkeypatch.setattr(timezone, "now", lambda: set_back)
    with class_.room.changing():
        pass
    monkeypatch.setattr(timezone, "now", lambda: set_back + timedelta(seconds=15))
    assert 'data-seconds-left="15.0"' in class_.html("board")
    class_.answer(anya, "Mars")
    assert list(Scores(class_.step("next").now).points.values()) == [125]


def test_practice_is_told_what_a_running_quiz_keeps_secret(owner, colleague):
    school_class = make_class(owner)
    hers, other = school_class.pupils.first(), make_class(owner, name="6Б").pupils.first()
    class_ = Classroom(owner, school_class=school_class).step("next")

    def secret(teacher=owner, pupil=hers.pk):
        return [each.plain() for each in unrevealed_questions(teacher.pk, pupil)]

    assert secret() == secret(pupil=None) == [RED, RINGS]
    assert secret(pupil=other.pk) == secret(colleague) == []
    assert class_.step("next") and secret() == [RINGS]
    Activity.objects.update(played_at=timezone.now() - timedelta(hours=2))
    assert secret() == []
    assert class_.step("end") and secret() == []
