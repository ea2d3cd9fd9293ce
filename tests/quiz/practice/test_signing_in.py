import pytest
from django.test import Client

from tests.cast import make_class, phone_of
from vedaclass.school.entry import class_key

WRONG = "sun sun sun sun"


def new_phone():
    phone = Client()
    phone.get("/practice/")
    return phone


def tap_pictures(phone, pupil, pictures):
    address = f"/practice/class/{class_key(pupil.school_class)}/{pupil.pk}/"
    return phone.post(address, {"pictures": pictures}, follow=True).text


def test_code_then_name_then_pictures(school_class, anya):
    phone = new_phone()
    names = phone.post("/practice/", {"code": f" {school_class.spaced_code} "}, follow=True)
    assert "Аня" in names.text and "Ян" in names.text
    assert "Not those" in tap_pictures(phone, anya, " ".join(reversed(anya.password.split())))
    assert "Hello, Аня!" in tap_pictures(phone, anya, anya.password)
    assert "Find your name" in phone.post("/practice/sign-out/", follow=True).text
    assert "Hello" not in phone.get("/practice/").text


@pytest.mark.parametrize("code", ["", "12345678", "восемь", "\x00", "9" * 5000])
def test_a_wrong_code_says_so(client, db, code):
    assert "No class has this code" in client.post("/practice/", {"code": code}).text


def test_the_list_of_names_is_not_reached_by_a_bare_code(client, school_class, colleague):
    assert client.get(f"/practice/class/{school_class.code}/").status_code == 404
    stranger = make_class(colleague).pupils.first()
    address = f"/practice/class/{class_key(school_class)}/{stranger.pk}/"
    assert client.post(address, {"pictures": stranger.password}).status_code == 404


@pytest.mark.slow
def test_a_class_behind_one_address_never_meets_a_limit(owner):
    school_class = make_class(owner, [f"Pupil {n}" for n in range(30)], "7Б")
    for pupil in school_class.pupils.all():
        phone = new_phone()
        for _ in range(2):
            assert "No class" in phone.post("/practice/", {"code": "1"}).text
            assert "Not those" in tap_pictures(phone, pupil, WRONG)
        assert phone.post("/practice/", {"code": school_class.code}).status_code == 302
        assert "Hello" in tap_pictures(phone, pupil, pupil.password)


@pytest.fixture
def _time_stands_still(monkeypatch):
    monkeypatch.setattr("vedaclass.school.ratelimit.time.time", lambda: 2e9)


@pytest.mark.usefixtures("_time_stands_still")
def test_guessing_codes_slows_that_phone_alone(school_class):
    guesser = new_phone()
    for _ in range(10):
        guesser.post("/practice/", {"code": "1"})
    assert "Too many tries" in guesser.post("/practice/", {"code": school_class.code}).text
    assert new_phone().post("/practice/", {"code": school_class.code}).status_code == 302


@pytest.mark.usefixtures("_time_stands_still")
def test_guessing_pictures_slows_the_phone_and_then_that_name_alone(school_class, anya):
    guesser = new_phone()
    for _ in range(6):
        tap_pictures(guesser, anya, WRONG)
    assert "Too many tries" in tap_pictures(guesser, anya, anya.password)
    assert "Hello" in tap_pictures(new_phone(), anya, anya.password)
    for _ in range(9):
        tap_pictures(new_phone(), anya, WRONG)
    assert "Too many tries" in tap_pictures(new_phone(), anya, anya.password)
    yan = school_class.pupils.get(name="Ян")
    assert "Hello" in tap_pictures(new_phone(), yan, yan.password)
    anya.change_password()
    assert "Hello" in tap_pictures(new_phone(), anya, anya.password)


def test_a_new_password_signs_the_pupil_out(owner_client, anya):
    phone = phone_of(anya)
    owner_client.post(f"/classes/pupils/{anya.pk}/new-password/")
    assert "Class code" in phone.get("/practice/").text


def test_a_pupil_signing_in_signs_the_teacher_out(owner_client, anya):
    tap_pictures(owner_client, anya, anya.password)
    assert owner_client.get("/classes/").status_code == 302
