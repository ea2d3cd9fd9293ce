import zipfile
from pathlib import Path

import pytest

from tests.vedaclass.install.laptop import Laptop

SAMPLE = Path(__file__).parents[2] / "releases/0.1.0/data.zip"
# Leaves the set only the questions that the sample's pupil answered, and makes those answers wrong.
FINISHED = """
from quiz.practice.models import Assignment
from quiz.practice.progress import tasks_of
given = next(each for each in Assignment.objects.all() if each.answers())
given.question_set.questions.exclude(pk__in=given.answers().values("asked__question")).delete()
given.answers().update(right=False)
done = lambda: next(x.done_by for x in tasks_of(given.school_class) if x.assignment == given)
print(done())
Assignment.objects.update(attempts_until=None)
print(done())
"""


@pytest.mark.slow
def test_an_assignment_that_answering_finished_in_0_1_0_stays_finished(tmp_path):
    laptop = Laptop(tmp_path)
    with zipfile.ZipFile(SAMPLE) as folder:
        folder.extractall(tmp_path)
    laptop.run("migrate")
    assert laptop.run("shell", "-c", FINISHED).split()[-2:] == ["1", "0"]
