import io
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from quiz.kinds.registry import kinds_where
from quiz.marking import present, solution
from quiz.questions import Kind, Option
from tests.cast import make_set
from tests.quiz.bank.questions import EVERY_KIND, RED, STAR, YEAR, card, plain
from vedaclass.pictures.store import path_of

CHOICE = {"kind": "choice", "text": "Red?", "option0": "Venus", "option2": "Mars", "right": "2"}


@pytest.fixture
def empty(owner):
    return make_set(owner, "Empty", "en", [])


def add(client, question_set, **typed):
    return client.post(f"/questions/sets/{question_set.pk}/new/", typed)


def typed_on(client, address):
    initial = client.get(address).context["form"].initial
    return {name: value for name, value in initial.items() if name != "picture"}


def photo():
    Image.new("RGB", (40, 30), "red").save(file := io.BytesIO(), "PNG")
    return SimpleUploadedFile("mars.png", file.getvalue())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_kind_is_saved_as_it_was_opened(owner, owner_client, language):
    made = make_set(owner, "Sky", language, EVERY_KIND)
    for stored in made.questions.all():
        address = f"/questions/{stored.pk}/"
        assert owner_client.post(address, typed_on(owner_client, address)).status_code == 302
    assert plain(made) == EVERY_KIND


def test_a_new_question_is_tidied_and_stored_once(empty, owner_client):
    for _ in range(2):
        add(owner_client, empty, **CHOICE | {"text": " Which\u200b  is\r\nred? ", "unit": "km"})
    (question,) = plain(empty)
    assert (question.text, question.unit) == ("Which is\nred?", "")
    assert question.options == (Option("Venus", False), Option("Mars"))


def test_the_next_question_starts_with_the_same_kind_topic_and_age(empty, owner_client):
    typed = {"kind": "truefalse", "topic": "Moon", "age": "12+"}
    saved = add(owner_client, empty, **typed, text="It shines.", truth="false", another="")
    following = typed_on(owner_client, saved["Location"])
    assert {name: value for name, value in following.items() if value} == typed


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"right": "1"}, "No right answer is given."),
        ({"option0": ""}, "At least two options"),
        ({"option0": "Mars"}, "both right and wrong"),
        ({"option0": "x" * 501}, "longer than 500"),
        ({"text": "x" * 1001}, "longer than 1000"),
        ({"topic": "x" * 101}, "at most 100"),
        ({"kind": "essay"}, "Select a valid choice"),
        ({"kind": "multi"}, "No right answer is given."),
        ({"kind": "truefalse"}, "No right answer is given."),
        ({"kind": "text", "accepted": "\n".join("x" * 27)}, "more than 26"),
        ({"kind": "number", "number": "many"}, "not a number"),
        ({"kind": "number", "number": "1e999"}, "not a number"),
        ({"kind": "number", "number": "1,000"}, "can be read two ways"),
        ({"kind": "number", "number": "5", "tolerance": "-1"}, "The tolerance must be"),
        ({"kind": "number", "number": "5", "tolerance": "1e999"}, "The tolerance must be"),
        ({"kind": "match", "left0": "a", "pair0": "b", "left1": "c"}, "has no text"),
        ({"kind": "order", "steps": "alone"}, "At least two"),
    ],
)
def test_a_fault_is_named_and_nothing_typed_is_lost(empty, owner_client, typed, message):
    others = {"unit": "kept unit", "steps": "kept step", "left20": "kept", "pair20": "pair"}
    others = {} if typed.get("kind") in ("match", "order") else others
    page = add(owner_client, empty, **CHOICE | others | typed).text
    assert message in page
    assert [text for text in ("Mars", *others.values()) if text not in page] == []
    assert plain(empty) == []


@pytest.mark.parametrize(
    ("typed", "key"), [("3,14", "3.14"), ("−40", "-40"), ("384 400", "384400"), ("1,000", "1.000")]
)
def test_numbers_as_a_russian_teacher_types_them(owner, owner_client, typed, key):
    made = make_set(owner, "Числа", "ru", [])
    add(owner_client, made, kind="number", text="Сколько?", number=typed, tolerance="±0,5")
    assert [(each.right, each.tolerance) for each in plain(made)] == [([key], 0.5)]


def test_a_picture_survives_an_error(empty, owner_client):
    refused = add(owner_client, empty, **CHOICE | {"right": ""}, picture=photo())
    name = refused.context["form"]["picture"].value()
    assert f'name="picture-kept" value="{name}"' in refused.text
    add(owner_client, empty, **CHOICE, **{"picture-kept": name})
    assert path_of(plain(empty)[0].picture).exists()


def test_a_file_that_is_no_picture_is_refused_as_soon_as_it_is_chosen(owner_client):
    sent = {"picture": SimpleUploadedFile("notes.txt", b"words")}
    assert "cannot be read as a picture" in owner_client.post("/questions/picture/", sent).text


@pytest.mark.parametrize("question", EVERY_KIND, ids=lambda question: question.kind)
def test_trying_the_right_answer_to_what_is_typed(sky, owner_client, question):
    stored = sky.questions.get(kind=question.kind)
    typed = typed_on(owner_client, f"/questions/{stored.pk}/")
    given = solution(question, "preview").positions or question.right[0]
    if question.kind is Kind.GAPS:
        given = ["Moon", present(question, "preview").options.index("Earth")]
    sent = {**typed, "try": 1, "given": given}
    assert "Right!" in owner_client.post(f"/questions/sets/{sky.pk}/preview/", sent).text


@pytest.mark.parametrize("kind", kinds_where(lambda kind: not kind.by_teacher))
def test_an_unfinished_question_is_previewed_and_not_marked(empty, owner_client, kind):
    address, sent = f"/questions/sets/{empty.pk}/preview/", {"kind": kind, "text": "So far"}
    assert "So far" in owner_client.post(address, sent).text
    tried = owner_client.post(address, sent | {"try": 1, "given": "0"})
    assert tried.context["lacks"] and "verdict" not in tried.text


def test_trying_marks_as_a_lesson_would(owner, owner_client):
    made = make_set(owner, "Odd", "en", [card("Second", "Zorblex"), YEAR])

    def tried(given, **sent):
        address = f"/questions/sets/{made.pk}/preview/"
        return owner_client.post(address, {"try": 1, "given": given, **sent}).text

    first = {"kind": "text", "text": "First", "accepted": "Zorblax"}
    assert "Nearly" in tried("Zorblaxx", **first)
    made.tolerant = True
    made.save()
    assert "Right!" in tried("Zorblaxx", **first)
    assert "Nearly" in tried("Zorblaxx", **first, strictness="verbatim")
    assert "Not quite" in tried("Zorblex", **first)
    assert "is one number" in tried("lots", stored=made.questions.last().pk)


@pytest.mark.parametrize(
    ("accepted", "left"),
    [("the Sun", ["Helios", "daystar"]), ("the Sun\nDaystar", ["Helios"]), ("the Moon", [])],
)
def test_overrules_go_when_the_new_key_contradicts_them(sky, owner, owner_client, accepted, left):
    star = sky.questions.get(kind="text")
    star.overrules.create(teacher=owner, given="Helios", right=True)
    star.overrules.create(teacher=owner, given="daystar", right=False)
    owner_client.post(f"/questions/{star.pk}/", {"kind": "text", "text": "?", "accepted": accepted})
    assert sorted(each.given for each in star.overrules.all()) == left


def test_she_forgets_only_her_own_overrules(sky, owner, colleague, owner_client):
    star = sky.questions.get(kind="text")
    hers = star.overrules.create(teacher=owner, given="Helios", right=True)
    theirs = star.overrules.create(teacher=colleague, given="Yarilo", right=True)
    page = owner_client.get(f"/questions/{star.pk}/").text
    assert "Helios" in page and "Yarilo" not in page
    owner_client.post(f"/questions/{star.pk}/", {"forget": [hers.pk, theirs.pk]})
    assert list(star.overrules.all()) == [theirs]
    assert STAR in plain(sky)


def test_a_similar_question_leaves_the_original(sky, owner_client):
    address = f"/questions/sets/{sky.pk}/new/?like={sky.questions.first().pk}"
    owner_client.post(address, typed_on(owner_client, address) | {"text": "Which is rusty?"})
    assert plain(sky) == [*EVERY_KIND, replace(RED, text="Which is rusty?")]
