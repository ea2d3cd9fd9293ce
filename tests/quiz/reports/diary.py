"""A class, a set, and answers written into the log one by one."""

import secrets
from datetime import timedelta
from io import BytesIO

from django.utils import timezone
from openpyxl import load_workbook

from quiz.asking.models import Answer, Asked
from tests.cast import make_class
from tests.quiz.practice.cast import make_set


def sheets_of(response):
    return {sheet.title: list(sheet.values) for sheet in load_workbook(BytesIO(response.content))}


class Diary:
    def __init__(self, teacher, client):
        self.teacher, self.client = teacher, client
        self.school_class, self.set = make_class(teacher), make_set(teacher)
        self.address = f"/reports/{self.school_class.pk}/"

    def pupil(self, name):
        return self.school_class.pupils.get(name=name)

    def asked(self, kind):
        return Asked.of(self.set.questions.get(kind=kind))

    def answer(self, who, question, given, right=False, ago=0, **more):
        """A name that is not on the roll is a team's. Each answer is a session of its own."""
        pupil = self.school_class.pupils.filter(name=who).first()
        usual = {
            "teacher": self.teacher,
            "school_class": self.school_class,
            "team": "" if pupil else who,
            "source": "practice" if pupil else "game",
            "session_key": secrets.token_hex(8),
            "at": timezone.now() - timedelta(days=ago),
        }
        asked = self.asked(question) if isinstance(question, str) else Asked.of(question)
        return Answer.objects.create(
            pupil=pupil, asked=asked, given=given, right=right, **usual | more
        )

    def page(self, path="", **filters):
        response = self.client.get(self.address + path, filters)
        assert response.status_code == 200
        return response

    def report(self, **filters):
        return self.page(**filters).context["report"]

    def signs(self, **filters):
        rows = self.page(**filters).context["map"].rows
        return {row.pupil.name: " ".join(sign for sign, _ in cells) for row, cells in rows}

    def overrule(self, answer, right):
        address = f"{self.address}questions/{answer.asked_id}/overrule/"
        return self.client.post(address, {"answer": answer.pk, "right": right})
