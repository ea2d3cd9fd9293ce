"""A lesson, planned and run through its own addresses."""

import json

from django.utils import timezone

from games.lessons.models import Lesson
from quiz.asking.models import Answer, Asked
from tests.cast import client_of
from tests.quiz.rounds.classroom import choice, make_set


def sums(teacher, count=12):
    questions = [choice(f"{n} + {n}?", str(2 * n), "0", "1") for n in range(1, count + 1)]
    return make_set(teacher, questions, "Sums")


def log(school_class, question, right, at=None):
    return Answer.objects.create(
        teacher=school_class.teacher,
        school_class=school_class,
        asked=Asked.of(question),
        right=right,
        session_key=str(Answer.objects.count()),
        at=at or timezone.now(),
    )


def sent_by(plan):
    """What the page's form would send."""
    fields = {**(plan.game.game_choices() if plan.game else {}), **plan.shown}
    fields |= {name: plan.data.get(name, "") for name in plan.form.fields}
    fields["teams"] = plan.lesson.teams
    return {name: value for name, value in fields.items() if value is not False}


def replan(client, plan, **changes):
    data = sent_by(plan) | changes
    return client.post("/lessons/new/", data, headers={"HX-Request": "true"}).context["plan"]


class Teaching:
    def __init__(self, teacher, press="begin", **wishes):
        self.client = client_of(teacher)
        wishes = {name: getattr(value, "pk", value) for name, value in wishes.items()}
        self.plan = self.client.get("/lessons/new/", wishes).context["plan"]
        response = self.client.post("/lessons/new/", {**sent_by(self.plan), press: ""})
        assert response.status_code == 302, self.plan.form.errors
        self.pk = teacher.lessons.latest("pk").pk

    @property
    def now(self):
        return Lesson.objects.get(pk=self.pk)

    @property
    def activity(self):
        return self.now.room.playing()

    def step(self, step="next", part=None, who=None):
        data = {"step": step, "part": part or self.now.part}
        address = f"/lessons/{self.pk}/step/"
        return (who or self.client).post(address, data, headers={"HX-Request": "true"})

    def go_to(self, part):
        for _ in range(4):
            if self.now.part != part:
                assert self.step().status_code == 204
        assert self.now.part == part
        return self.activity

    def asked(self):
        return [each.question.text for each in self.activity.rounds.all()]

    def answer(self, right):
        """The first team, or else every child, answers the quiz's next question."""
        quiz = self.activity
        while quiz.stage != "asking":
            self.client.post(f"/quiz/{quiz.pk}/step/", {"step": "next", "seen": quiz.revision})
            quiz = self.activity
        current = quiz.current()
        is_right = [text in current.question.right for text in current.shown.options]
        team = quiz.room.teams.first()
        entry = {"round": current.key, "player": f"team:{team.pk}", "entry": is_right.index(right)}
        entry["taps"] = json.dumps([[str(x.pk), str(entry["entry"])] for x in quiz.room.children()])
        self.client.post(f"/quiz/{quiz.pk}/{'enter' if quiz.by_teams else 'grid'}/", entry)
        self.client.post(f"/quiz/{quiz.pk}/step/", {"step": "next", "seen": self.activity.revision})
        return current.question.text

    def html(self, who=None, screen="board"):
        address = f"/rooms/{self.now.room_id}/{'hand' if who else screen}/now/"
        response = (who or self.client).get(address)
        assert response.status_code == 200
        return response.text
