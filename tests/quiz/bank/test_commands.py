import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from quiz.bank.models import QuestionSet
from quiz.formats import read
from tests.cast import make_set
from tests.quiz.bank.questions import EVERY_KIND, STAR, plain
from vedaclass.folders import ROOT
from vedaclass.school.teachers.accounts import is_first_run

GIFT = "Which planet is red? {=Mars ~Venus}\n\nTell us about Mars. {=red\n"


@pytest.fixture
def gift(tmp_path):
    (tmp_path / "Planets.txt").write_text(GIFT, encoding="utf-8")
    return tmp_path / "Planets.txt"


def run(*arguments):
    call_command(*map(str, arguments), stdout=(said := io.StringIO()))
    return said.getvalue()


def run_for_real(folder, *arguments):
    environment = os.environ | {"VEDACLASS_DATA": str(folder), "DATABASE_URL": ""}
    command = [sys.executable, ROOT / "manage.py", "import_questions", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_a_dry_run_prints_the_preview_and_needs_no_database(gift, tmp_path):
    done = run_for_real(tmp_path / "data", gift, "--dry-run", "--json")
    said = json.loads(done.stdout)
    html = said["questions"][0].pop("html")
    assert all(text in html for text in ("Which planet is red?", "Mars", "Venus"))
    assert said == {
        "format": "gift",
        "questions": [
            {
                "kind": "choice",
                "text": "Which planet is red?",
                "right": ["Mars"],
                "wrong": ["Venus"],
                "passage": "",
                "pictures": 0,
            }
        ],
        "skipped": [
            {
                "at": "line 3",
                "reason": "The answers must stand in one pair of braces { }.",
                "text": "Tell us about Mars.",
            }
        ],
    }
    assert (done.returncode, done.stderr) == (0, "")
    assert not (tmp_path / "data").exists()


def test_an_unreadable_file_gets_one_line_and_exit_1(gift, tmp_path):
    gift.write_bytes(b"%PDF-1.7")
    done = run_for_real(tmp_path / "data", gift, "--dry-run", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "A PDF cannot be read" in done.stderr
    with pytest.raises(CommandError, match=r"absent\.csv"):
        run("import_questions", tmp_path / "absent.csv", "--dry-run")


def test_imports_belong_to_the_first_teacher_unless_told(gift, owner, colleague):
    assert "line 3: skipped. The answers" in run("import_questions", gift)
    assert "Questions added: 0. Already in the set: 1." in run("import_questions", gift)
    assert QuestionSet.objects.get(owner=owner, title="Planets").questions.count() == 1
    said = json.loads(run("import_questions", gift, "--teacher", "colleague", "--json"))
    assert (QuestionSet.objects.get(owner=colleague).pk, 1) == (said["set"], said["added"])
    with pytest.raises(CommandError, match="Owner, Colleague"):
        run("import_questions", gift, "--teacher", "Nobody")


def test_an_import_before_the_first_run_waits_for_its_teacher(gift, db):
    run("import_questions", gift, "--title", "Early", "--language", "ru")
    assert QuestionSet.objects.get(title="Early").language == "ru"
    assert is_first_run()


def test_corrections_and_an_existing_set(sky, tmp_path):
    (file := tmp_path / "capitals.csv").write_text("Land;Seat\nPeru;Lima\n", encoding="utf-8")
    run("import_questions", file, "--set", "our sky", "--header", 1, "--columns", "answer,question")
    assert [(each.text, each.right) for each in plain(sky)[-1:]] == [("Lima", ["Peru"])]


def test_a_file_of_skipped_items_makes_no_set(gift, owner):
    gift.write_text("Tell us about Mars. {=red\n", encoding="utf-8")
    with pytest.raises(CommandError, match="nothing was imported"):
        run("import_questions", gift)
    assert not QuestionSet.objects.filter(owner=owner).exists()


def test_export_by_number_or_title(sky, tmp_path):
    run("export_questions", sky.pk, tmp_path / "sky.xlsx")
    assert read((tmp_path / "sky.xlsx").read_bytes()).questions == EVERY_KIND
    said = run("export_questions", "Our sky", tmp_path / "k.xlsx", "--format", "kahoot")
    assert "Questions: 4, 5, 6, 7, 8, 9." in said and "3 questions of 9" in said


def test_export_says_why_it_wrote_nothing(sky, colleague, tmp_path):
    twin = make_set(colleague, "Our sky", "en", [STAR])
    for arguments, message in [
        (["Our sky", "a.csv"], "Several sets"),
        (["Absent", "a.csv"], "No set has"),
        ([sky.pk, "a.csv", "--teacher", "Colleague"], "No set has"),
        ([sky.pk, "a.txt"], "Choose a --format"),
        ([sky.pk, "absent/a.csv"], "a.csv"),
        ([twin.pk, "a.xlsx", "--format", "kahoot"], "no question that kahoot can hold"),
    ]:
        with pytest.raises(CommandError, match=message):
            run("export_questions", arguments[0], tmp_path / arguments[1], *arguments[2:])
    assert list(tmp_path.iterdir()) == []
