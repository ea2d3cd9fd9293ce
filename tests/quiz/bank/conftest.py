import pytest

from tests.cast import make_class, make_set
from tests.quiz.bank.questions import EVERY_KIND


@pytest.fixture
def sky(owner):
    return make_set(owner, "Our sky", "en", EVERY_KIND)


@pytest.fixture
def fifth(owner):
    return make_class(owner)
