from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from quiz.practice.models import Assignment, GuestLink
from tests.cast import phone_of
from tests.quiz.practice.cast import make_set, sums
from tests.quiz.reports.diary import Diary


def pages_about(diary, answer):
    ends = ("", "export/", f"questions/{answer.asked_id}/", f"missed/{diary.set.pk}/")
    return [f"/reports/pupils/{answer.pupil_id}/", *(diary.address + end for end in ends)]


def test_nobody_but_the_teacher_sees_or_changes_a_report(diary, colleague_client, client):
    answer = diary.answer("Аня", "text", "A lamp")
    posts = [diary.address + "missed/", f"{diary.address}questions/{answer.asked_id}/overrule/"]
    for who, status in ((colleague_client, 404), (phone_of(answer.pupil), 302), (client, 302)):
        responses = [who.get(page) for page in pages_about(diary, answer)]
        responses += [who.post(page, {"answer": answer.pk, "right": "yes"}) for page in posts]
        assert {each.status_code for each in responses} == {status}
    assert diary.address not in colleague_client.get("/reports/").text
    assert diary.signs()["Аня"] == "wrong"


def test_a_pupil_sees_only_their_own_progress(diary):
    Assignment.give(diary.school_class, diary.set)
    diary.answer("Аня", "choice", "Mars", True)
    diary.answer("Аня", "number", "5")
    for who in ("Борис", "Совы"):
        diary.answer(who, "truefalse", "true", True)
    home = phone_of(diary.pupil("Аня")).get("/practice/")
    progress = home.context["progress"]
    assert (progress.share.total, progress.share.right, progress.days) == (2, 1, 1)
    assert home.context["to_do"][0].answered == 2
    assert "Борис" not in home.text


def test_queries_do_not_grow_with_the_class_or_the_set(owner, owner_client):
    def counts(size):
        diary = Diary(owner, owner_client)
        diary.school_class.enrol(f"Pupil {n}" for n in range(size))
        for number in range(size):
            diary.set = make_set(owner, sums(size), f"Sums {size} {number}")
            assignment = Assignment.give(diary.school_class, diary.set)
        for number, question in enumerate(diary.set.questions.all()):
            diary.answer(f"Team {number}", question, "98", school_class=None)
            for who in (f"Pupil {number}", f"Team {number}", "Аня"):
                answer = diary.answer(who, question, f"9{number}", ago=number)
        link = GuestLink.objects.create(teacher=owner, question_set=diary.set).get_absolute_url()
        file = SimpleUploadedFile(
            "a.txt", "".join(f"{n}? {{=a ~b}}\n\n" for n in range(size)).encode()
        )
        hers = ["/reports/", "/reports/no-class/", f"{diary.address}?set={diary.set.pk}&days=7"]
        hers += [*pages_about(diary, answer), f"/classes/pupils/{answer.pupil_id}/"]
        hers += [
            f"/questions/sets/{diary.set.pk}/{end}/" for end in ("new", "export", "export/xlsx")
        ]
        hers += [owner_client.post("/questions/import/", {"file": file}).url, "/questions/import/"]
        hers += [f"/practice/share/{diary.set.pk}/", assignment.get_absolute_url()]
        phone = phone_of(answer.pupil)
        phone.post("/practice/due/", {"act": "begin"})
        names = Client().post("/practice/", {"code": diary.school_class.code}).url
        mine = ["/practice/", "/practice/due/", names, link]
        found = []
        for client, pages in ((owner_client, hers), (phone, mine)):
            for page in pages:
                with CaptureQueriesContext(connection) as queries:
                    assert client.get(page, follow=True).status_code == 200, page
                found.append(len(queries))
        return found

    assert counts(3) == counts(12)
