from datetime import timedelta

import pytest
from django.utils import timezone

from games.decks.models import Deck
from games.lessons.models import Lesson
from games.tables.host import hosts
from tests.cast import make_class
from tests.games.lessons.teaching import Teaching, log, replan, sent_by, sums
from tests.quiz.rounds.classroom import RED, Classroom, make_set


def plan_of(client, **wishes):
    return client.get("/lessons/new/", wishes).context["plan"]


@pytest.mark.parametrize("game", hosts())
def test_the_game_is_sized_to_the_minutes(owner_client, game):
    short, usual, long = (plan_of(owner_client, game=game, minutes=n) for n in (30, 45, 90))
    assert sum(usual.minutes.values()) == 45
    assert short.game_minutes <= usual.game_minutes <= usual.minutes["game"]
    assert short.game_minutes < long.game_minutes <= long.minutes["game"]


def test_the_plan_allows_for_the_questions_and_owns_up_to_a_small_set(owner, owner_client):
    plan = plan_of(owner_client, game="uno", question_set=sums(owner, 3).pk)
    assert plan.game.minutes() * 1.4 < plan.game_minutes <= plan.minutes["game"]
    assert "There are only 3, so they will be repeated" in plan.stops_remark


def test_her_own_size_stands_and_a_fitted_one_follows_the_time(owner, owner_client):
    usual = plan_of(owner_client)
    shorter = replan(owner_client, usual, minutes=20)
    assert (shorter.lesson.options["cards"], shorter.lesson.warm_up) == (16, 0)
    plan = replan(owner_client, usual, cards=81)
    for change in ({"recap": 10}, {"minutes": 20}, {"teams": 5}, {"question_set": sums(owner).pk}):
        plan = replan(owner_client, plan, **change)
        assert plan.lesson.options["cards"] == "81"
    stored = owner_client.get(plan.save().get_absolute_url()).context["plan"]
    assert replan(owner_client, stored, recap=3).lesson.options["cards"] == "81"
    assert replan(owner_client, stored, young="on", cards=16).lesson.options["cards"] == 16


@pytest.mark.slow
def test_her_other_picks_outlast_changes_and_a_look_at_another_game(owner, owner_client):
    deck = Deck.objects.starter().get(key="veda-universe", language="en").copy_for(owner)
    hers, other = sums(owner), make_set(owner, [RED])
    plan = replan(owner_client, plan_of(owner_client), match="exact", questions=hers.pk, recap=3)
    plan = replan(owner_client, plan, recap=5)
    plan = replan(owner_client, plan, deck=deck.pk, question_set=other.pk, minutes=30)
    plan = replan(owner_client, replan(owner_client, plan, game="uno"), target=200, teams=10)
    veda = replan(owner_client, plan, game="veda")
    chosen = [veda.values[name] for name in ("match", "questions", "deck", "recap", "teams")]
    assert chosen == ["exact", str(hers.pk), str(deck.pk), "5", "8"]
    uno = replan(owner_client, veda, game="uno")
    assert (uno.values["target"], uno.values["teams"]) == ("200", "10")


def test_a_class_with_a_saved_game_does_not_replace_the_game_she_picked(owner, owner_client):
    school_class = make_class(owner)
    Teaching(owner, school_class=school_class, game="uno").go_to("summary")
    plan = plan_of(owner_client, school_class="")
    assert replan(owner_client, plan, school_class=school_class.pk).values["game"] == "saved"
    plan = replan(owner_client, plan, game="underwood")
    assert replan(owner_client, plan, school_class=school_class.pk).values["game"] == "underwood"


@pytest.mark.parametrize("picked", ["[", "[1]", '{"veda.cards": [], "veda.x": 1, "teams": {}}'])
def test_unreadable_picks_are_left_out(owner_client, picked):
    assert replan(owner_client, plan_of(owner_client), picked=picked, recap=10).is_valid


def test_another_game_brings_its_own_choices_and_seats(owner_client):
    uno = replan(owner_client, replan(owner_client, plan_of(owner_client), game="uno"), teams=10)
    assert uno.is_valid and uno.lesson.teams == 10 and "cards" not in uno.lesson.options
    veda = replan(owner_client, uno, game="veda")
    assert veda.is_valid and veda.lesson.teams == 8


def test_a_plan_made_the_evening_before_leads_the_home_page_on_its_day(owner, owner_client):
    tomorrow = timezone.localdate() + timedelta(days=1)
    teaching = Teaching(owner, "keep", day=tomorrow, school_class=make_class(owner), game="uno")
    home = owner_client.get("/").text
    assert "Tomorrow: 5А" in home and "Today’s lesson" not in home and not owner.rooms.exists()

    address = f"/lessons/{teaching.pk}/"
    changes = {"day": timezone.localdate(), "reverse": "at-once", "keep": ""}
    owner_client.post(address, sent_by(owner_client.get(address).context["plan"]) | changes)
    home = owner_client.get("/").text
    assert home.index("Today’s lesson") < home.index("/games/uno/new/")
    for _ in range(2):
        owner_client.post(f"{address}begin/")
    assert owner.rooms.count() == 1
    assert teaching.go_to("game").setup["options"]["reverse"] == "at-once"


def test_the_warm_up_is_what_was_missed_last_time(owner):
    school_class, questions = make_class(owner), sums(owner)
    old, last, learnt, edited, *_ = questions.questions.all()
    weeks_ago = timezone.now() - timedelta(days=14)
    for question in (old, old, learnt, edited):
        log(school_class, question, False, weeks_ago)
    log(school_class, learnt, True)
    log(school_class, last, False)
    log(make_class(owner, name="6Б"), learnt, False)
    edited.text = "Four and four?"
    edited.save()
    teaching = Teaching(owner, school_class=school_class)
    teaching.go_to("warm-up")
    assert teaching.asked()[0] == last.text
    assert set(teaching.asked()) == {last.text, old.text, "Four and four?"}


@pytest.mark.parametrize("with_class", [True, False])
def test_with_nothing_missed_it_is_a_first_look_at_the_material(owner, with_class):
    school_class = make_class(owner) if with_class else ""
    teaching = Teaching(owner, school_class=school_class, question_set=sums(owner))
    teaching.go_to("warm-up")
    warm_up = teaching.asked()
    teaching.go_to("recap")
    assert len({*warm_up, *teaching.asked()}) == 8 and all("+" in text for text in warm_up)


def test_with_no_set_the_recap_asks_about_the_cards_that_were_played(owner):
    teaching = Teaching(owner, minutes=25, warm_up=0, recap=3)
    setup = teaching.go_to("game").setup
    names = {setup["deck"]["cards"][key]["name"] for key in setup["deal"]}
    rounds = teaching.go_to("recap").rounds.all()
    assert len(rounds) == 3 and all(each.question.right[0] in names for each in rounds)


def test_with_nothing_to_ask_the_quizzes_are_left_out(owner):
    teaching = Teaching(owner, game="uno")
    assert [teaching.step() and teaching.now.part for _ in range(2)] == ["game", "summary"]


@pytest.mark.parametrize("for_good", [False, True])
@pytest.mark.slow
def test_deleted_content_is_pointed_out_and_breaks_nothing(owner, owner_client, for_good):
    deck = Deck.objects.get(key="veda-universe", language="en").copy_for(owner)
    questions = sums(owner)
    planned, running = (
        Teaching(owner, press, deck=deck, question_set=questions) for press in ("keep", "begin")
    )
    for each in (deck, questions):
        rows = type(each).objects.filter(pk=each.pk)
        if for_good and each is deck:
            deck.cards.all().delete()
        rows.delete() if for_good else rows.update(deleted_at=timezone.now())
    # One in the bin still serves. One that is gone cannot, and she is told.
    told = [running.step().text for _ in range(2) if running.now.part != "game"]
    assert ("no longer available" in "".join(told)) is for_good
    running.go_to("summary")
    page = owner_client.post(f"/lessons/{planned.pk}/begin/", follow=True)
    assert "has been deleted" in page.text and page.context["plan"].is_valid
    owner_client.post(f"/lessons/{planned.pk}/", sent_by(page.context["plan"]) | {"begin": ""})
    planned.go_to("summary")


@pytest.mark.parametrize(
    "name", ["school_class", "day", "minutes", "game", "deck", "teams", "recap", "question_set"]
)
@pytest.mark.slow
def test_a_bad_choice_is_never_stored(owner, owner_client, name):
    data = sent_by(plan_of(owner_client)) | {name: "²", f"was_{name}": "²", "begin": ""}
    assert "errorlist" in owner_client.post("/lessons/new/", data).text
    assert owner_client.get("/lessons/new/", {name: "9" * 30}).status_code == 200
    assert not Lesson.objects.exists()


def test_a_plan_can_be_deleted_by_its_teacher_alone(owner, owner_client, colleague_client):
    address = f"/lessons/{Teaching(owner, 'keep').pk}/"
    for action in ("", "begin/", "drop/", "step/"):
        assert colleague_client.post(address + action).status_code == 404
    owner_client.post(f"{address}drop/")
    assert not Lesson.objects.exists()


def test_the_home_page_offers_an_unfinished_quiz(owner, owner_client):
    quiz = Classroom(owner).step("next").quiz
    assert "at question 1 of 2" in owner_client.get("/").text
    owner_client.post(quiz.get_absolute_url(), {"end": "yes"})
    home = owner_client.get("/").context
    assert (list(home["quizzes"]), home["ended"]) == ([], [quiz])
    owner_client.post(quiz.get_absolute_url(), {"reopen": "yes"})
    home = owner_client.get("/").context
    assert ([each.stage for each in home["quizzes"]], home["ended"]) == (["asking"], [])


@pytest.mark.parametrize("briefing", [True, False])
def test_her_choice_of_briefing_outlasts_a_change_of_deck(owner, owner_client, briefing):
    deck = Deck.objects.starter().get(key="veda-universe", language="en").copy_for(owner)
    plan = replan(owner_client, plan_of(owner_client), briefing="on" if briefing else "")
    assert replan(owner_client, plan, deck=deck.pk).lesson.options["briefing"] is briefing
