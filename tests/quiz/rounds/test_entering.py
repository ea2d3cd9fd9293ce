"""Teams with no phone, and the teacher's word on typed answers."""

from quiz.rounds.scores import Scores
from quiz.rounds.starting import start_quiz
from quiz.rounds.tally import groups, replies_to
from tests.quiz.rounds.classroom import GALAXY, Classroom

TEAMS = ["Foxes", "Owls", "Lions"]


def points(class_):
    scores = Scores(class_.now)
    return [scores.points[f"team:{team.pk}"] for team in class_.teams]


def test_cards_and_phones_play_in_one_quiz_and_phones_stop_first(owner):
    class_ = Classroom(owner, teams=TEAMS).step("next")
    foxes, owls, lions = class_.teams
    anya, boris = class_.phone(team=foxes), class_.phone("Борис", owls)
    class_.answer(anya, "Mars")
    assert "Cards up!" in class_.step("next").text("board")
    assert class_.answer(boris, "Mars").status_code == 409
    class_.enter(lions, "Mars")
    assert points(class_.step("next")) == [100, 0, 100]
    assert sorted(each.team for each in class_.quiz.answers) == ["Foxes", "Lions"]


def test_a_slip_of_the_finger_is_mended_even_after_the_reveal(owner):
    class_ = Classroom(owner, teams=TEAMS).step("next")
    foxes, owls, _ = class_.teams
    class_.enter(foxes, "Venus")
    class_.enter(owls, "Mars")
    class_.step("next")
    class_.enter(foxes, "Mars")
    class_.enter(owls, "none")
    assert points(class_) == [100, 0, 0] and class_.quiz.answers.count() == 1


def test_the_teacher_answers_for_a_team_whose_battery_is_flat(owner):
    class_ = Classroom(owner, teams=TEAMS).step("next")
    class_.phone(team=class_.teams[0])
    assert class_.html("board").count('name="entry"') == 12
    class_.enter(class_.teams[0], "Mars")
    assert points(class_.step("next")) == [100, 0, 0]


def test_a_spoken_answer_is_marked_with_one_tap(owner):
    class_ = Classroom(owner, [GALAXY], teams=TEAMS, speed_points=True).step("next", "next")
    class_.enter(class_.teams[0], "right")
    class_.enter(class_.teams[1], "wrong")
    assert points(class_) == [125, 0, 0]


def test_an_entry_for_another_question_or_team_changes_nothing(owner):
    class_ = Classroom(owner, teams=TEAMS).step("next")
    foxes = f"team:{class_.teams[0].pk}"
    class_.post("enter", round="2.1", player=foxes, entry="0")
    class_.post("enter", round="1.1", player="team:0", entry="0")
    assert class_.post("enter", round="1.1", player=foxes, entry="9").status_code == 422
    assert not class_.quiz.answers.exists()


def test_an_accepted_group_scores_now_and_from_then_on(owner):
    class_ = Classroom(owner, [GALAXY]).step("next")
    phones = [class_.phone(name) for name in "ABCD"]
    for phone, text in zip(phones, ("milky way", "The Galaxy", "the  galaxy!"), strict=False):
        class_.answer(phone, text)
    found = groups(replies_to(class_.now.current()).values())
    assert [(g.given, g.count, g.right) for g in found] == [
        ("The Galaxy", 2, False),
        ("milky way", 1, True),
    ]
    assert "The Galaxy ×2 Accept" in class_.text("desk")
    class_.post(f"judge/{found[0].answer_id}", round="1.1", verdict="right")
    class_.answer(phones[3], "THE GALAXY")
    assert "Right: 4 of 4" in class_.step("next").text("board")

    class_.quiz = start_quiz(class_.room, class_.set.questions.all(), "Next week")
    class_.step("next").answer(phones[0], "the galaxy")
    assert class_.quiz.answers.get().right


def test_what_children_type_does_not_embarrass_the_teacher(owner):
    class_ = Classroom(owner, [GALAXY]).step("next")
    class_.answer(class_.phone(), "oh shit")
    class_.answer(class_.phone("Борис"), "<b>bold</b>")
    board = class_.step("next").html("board")
    assert "shit" not in board and "&lt;b&gt;bold" in board
    assert "bold" not in class_.text("board")
    assert "oh shit" in class_.text("desk")


def test_a_nearly_right_answer_is_not_right_and_comes_first_to_be_accepted(owner):
    class_ = Classroom(owner, [GALAXY]).step("next")
    for name, text in zip("ABC", ("Andromeda", "Andromeda", "Milky Wai"), strict=True):
        class_.answer(class_.phone(name), text)
    slip = class_.quiz.answers.get(nearly=True, right=False)
    assert "Right: 0 of 3 Typed answers nearly: 1" in class_.step("next").text("board")
    assert "Milky Wai nearly ×1 Accept Andromeda ×2" in class_.text("desk")
    class_.post(f"judge/{slip.pk}", round="1.1", verdict="right")
    assert "Milky Wai ×1 Refuse Andromeda ×2" in class_.text("desk")
    assert "Right: 1 of 3" in class_.text("board")
