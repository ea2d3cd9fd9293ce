from datetime import timedelta

from django.utils import timezone

from quiz.rounds.models import Quiz
from quiz.rounds.scores import Scores
from quiz.rounds.starting import start_quiz
from tests.quiz.rounds.classroom import RED, RINGS, Classroom
from vedaclass.rooms.models import Room
from vedaclass.rooms.timers import run_due


def run_out(room):
    assert Room.objects.filter(pk=room.pk).exclude(due_at=None).update(due_at=timezone.now())
    run_due()


def test_a_quiz_from_the_title_to_the_recap(owner):
    class_ = Classroom(owner)
    anya, boris = class_.phone(), class_.phone("Борис")
    assert "A quiz of 2 questions" in class_.text("board")
    class_.step("next")
    class_.answer(anya, "Mars")
    class_.answer(boris, "Mars")
    assert "Its dust is rusty." in class_.step("next").text("board")
    assert "In the lead" in class_.step("next").text("board")
    class_.step("next")
    class_.answer(anya, "Saturn")
    class_.answer(boris, "Venus")
    assert not class_.step("next").now.over
    assert "The winner: Аня!" in class_.step("next").text("board")
    assert class_.now.over
    recap = class_.step("next").text("board")
    assert f"{RINGS.text} Mars · Mercury · Saturn · Venus Saturn Right: 1 of 2" in recap
    assert RED.text not in recap and "Mars · Mercury · Saturn · Venus" in class_.text(boris)
    assert RINGS.text in class_.text(boris) and RINGS.text not in class_.text(anya)


def test_a_doubled_click_is_one_step(owner):
    class_ = Classroom(owner)
    for _ in range(2):
        class_.post("step", step="next", seen="0")
    assert class_.now.stage == "asking"


def test_only_its_teacher_runs_a_quiz(owner, colleague_client):
    class_ = Classroom(owner, teams=["Foxes", "Owls"])
    for who in (colleague_client, class_.phone(team=class_.teams[0])):
        for action in ("step", "enter", "judge/1"):
            assert class_.post(action, who, step="next", seen="0").status_code == 404
    assert class_.post("resume", colleague_client).status_code == 404
    assert class_.post("step", step="dance", seen="0").status_code == 400


def test_voiding_corrects_the_scores_and_can_be_taken_back(owner):
    class_ = Classroom(owner).step("next")
    anya = class_.phone()
    class_.answer(anya, "Mars")
    class_.step("next", "void")
    assert " 0 points" in class_.text(anya) and "does not count" in class_.text("board")
    assert not class_.quiz.answers.counted().exists()
    assert "100 points" in class_.step("restore").text(anya)
    assert class_.quiz.answers.counted().exists()


def test_a_question_asked_again_counts_only_the_second_time(owner):
    class_ = Classroom(owner).step("next")
    anya = class_.phone()
    class_.answer(anya, "Venus")
    assert "Answered: 0 of 1" in class_.step("next", "again").text("board")
    class_.answer(anya, "Mars")
    assert "100 points" in class_.step("next").text(anya)
    assert [each.given for each in class_.quiz.answers.counted()] == ["Mars"]


def test_a_skipped_question_is_no_mistake(owner):
    class_ = Classroom(owner).step("next")
    class_.answer(class_.phone(), "Venus")
    assert RINGS.text in class_.step("void").text("board")
    assert Scores(class_.now).missed == [] and not class_.quiz.answers.counted().exists()


def test_looking_back_reopens_nothing_and_gives_nothing_away(owner):
    class_ = Classroom(owner).step("next", "next", "next")
    anya = class_.phone()
    class_.answer(anya, "Saturn")
    assert "Its dust is rusty." in class_.step("back").text("board")
    assert " 0 points" in class_.text(anya)
    assert class_.answer(anya, "Mars").status_code == 409
    assert "Answered: 1 of 1" in class_.step("next").text("board")


def test_ending_early_keeps_the_answers_given(owner):
    class_ = Classroom(owner).step("next")
    class_.answer(class_.phone(), "Mars")
    assert "The winner: Аня!" in class_.step("end").text("board")
    assert not class_.step("back").now.over


def test_ending_while_looking_back_keeps_the_open_questions_answers(owner):
    class_ = Classroom(owner).step("next", "next", "next")
    class_.answer(class_.phone(), "Saturn")
    assert "The winner: Аня!" in class_.step("back", "end").text("board")


def test_the_server_keeps_the_timer_and_the_teacher_reveals(owner):
    class_ = Classroom(owner, seconds=30).step("next")
    anya = class_.phone()
    assert "data-seconds-left" in class_.html(anya)
    run_out(class_.room)
    assert "Time is up!" in class_.text(anya) and "rusty" not in class_.html("board")
    assert class_.answer(anya, "Mars").status_code == 409
    assert class_.step("back").answer(anya, "Mars").status_code == 204
    assert class_.step("next").now.room.due_at is None


def test_speed_earns_nothing_unless_asked_for_and_is_kept_apart(owner):
    for options, points in (({}, [100, 100, 0]), ({"speed_points": True}, [150, 100, 0])):
        class_ = Classroom(owner, **options).step("next")
        phones = [class_.phone(name) for name in ("Quick", "Slow", "Wrong")]
        for phone, text, seconds in zip(
            phones, ("Mars", "Mars", "Venus"), (-60, 60, -60), strict=True
        ):
            quiz = class_.now
            quiz.opened_at = timezone.now() - timedelta(seconds=seconds)
            quiz.activity.advance()
            quiz.save()
            class_.answer(phone, text)
        scores = Scores(class_.step("next").now)
        assert [scores.points[f"member:{phone.member.pk}"] for phone in phones] == points
        assert [each.right for each in class_.quiz.answers.order_by("pk")] == [True, True, False]


def test_a_quiz_resumes_next_week_as_it_was_asked(owner, colleague):
    class_ = Classroom(owner, seconds=30).step("next")
    anya = class_.phone()
    class_.answer(anya, "Mars")
    class_.step("next", "next", "next")
    other = start_quiz(class_.room, class_.set.questions.all(), "Another")
    class_.set.delete()
    assert list(Quiz.objects.unfinished(owner)) == [other, class_.quiz]
    assert not Quiz.objects.unfinished(colleague)
    assert class_.post("resume").url == class_.room.get_absolute_url()
    assert class_.now.room.due_at > timezone.now()
    class_.answer(anya, "Saturn")
    assert "200 points" in class_.step("next").text(anya)
    class_.step("next")
    assert list(Quiz.objects.unfinished(owner)) == [other]


def test_a_break_gives_the_room_back_and_wakes_what_was_waiting(owner):
    for seconds in (30, 0):
        class_ = Classroom(owner, seconds=seconds).step("next")
        earlier, logged = class_.quiz, class_.quiz.current().asked
        class_.quiz = start_quiz(class_.room, [logged], "Break", give_back=True)
        assert class_.now.room.due_at is None
        assert "Back to the game" in class_.step("next", "next", "next", "next").text("board")
        room = class_.step("next").now.room
        assert class_.now.room.playing() == earlier and class_.quiz.over
        assert bool(room.due_at) == bool(seconds)


def test_her_paired_phone_runs_the_quiz(owner):
    class_ = Classroom(owner)
    class_.teacher = desk = class_.phone()
    Room.objects.update(desk_device=desk.member.device)
    desk.member.delete()
    assert "Its dust is rusty." in class_.step("next").text("desk")


def test_points_outlast_the_phones_and_the_lobby_offers_the_quiz_again(owner):
    class_ = Classroom(owner).step("next")
    class_.answer(class_.phone(), "Mars")
    class_.step("next", "next")
    class_.room.members.update(device="")
    class_.teacher.post(f"/rooms/{class_.room.pk}/lobby/")
    assert class_.quiz.get_absolute_url() in class_.html("board")
    class_.post("resume")
    assert "In the lead 1 Аня 100" in class_.text("board")


def test_a_break_that_she_left_is_not_offered_again(owner):
    class_ = Classroom(owner)
    short = start_quiz(class_.room, class_.set.questions.all(), "Break", give_back=True)
    assert short in Quiz.objects.unfinished(owner)
    class_.post("resume")
    assert list(Quiz.objects.unfinished(owner)) == [class_.quiz]
