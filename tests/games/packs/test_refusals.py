import json
import random
import zipfile
from html import unescape

import pytest
from PIL import Image

from games.decks.models import Deck
from games.packs import archive
from games.packs.archive import NAME, BadPack, read_pack
from games.words.models import WordList
from quiz.bank.models import BankQuestion, QuestionSet
from quiz.marking import present, solution
from tests.games.packs.materials import all_stored, altered, bring, members_of, take, zipped
from tests.photos import saved
from vedaclass.pictures.store import name_of

CARD, QUESTION = "decks.0.cards", "question_sets.0.questions"
FLAWS = [
    ("format", 3, "from a newer VedaClass"),
    ("format", True, "“format” is missing"),
    ("format", "1", "“format” is missing"),
    ("format", None, "“format” is missing"),
    ("decks.0.title", " \u200b", "Deck 1: The field “title”"),
    ("decks.0.language", "fr", "Deck 1 (Лес): The field “language”"),
    ("decks.0.back", "../../secret-key", "“back”"),
    ("decks.0.back", "f" * 32, "Its picture is missing"),
    ("decks.0.groups.1.colour", "red", "“red” is used twice"),
    ("decks.0.groups.0.points", 1001, "group 1 (Звери): The field “points”"),
    (f"{CARD}.1.name", "я" * 81, "“name” is longer than 80 characters"),
    (f"{CARD}.1.name", "a\x00b", "card 2 (ab): The field “name”"),
    (f"{CARD}.1.name", "\ud800", "card 2: The field “name”"),
    (f"{CARD}.1.name", "волк", "card 3 (Волк): It looks the same as “волк”"),
    (f"{CARD}.1.key", "c0", "“c0” is used twice"),
    (f"{CARD}.1.key", "a/b", "“key”"),
    (f"{CARD}.1.key", "optical", "“key”"),
    (f"{CARD}.10.key", "belt", "“key”"),
    (f"{CARD}.1.group", "fish", "“group”"),
    (f"{CARD}.0.facts.0.value", float("nan"), "fact 1: The field “value”"),
    (f"{CARD}.10.stage", 2, "“Жизнь бабочки” needs each of its three stages once"),
    (f"{CARD}.13.term_question", 2, "“term_question”"),
    (f"{CARD}.13.action", "xray", "“key”"),
    (CARD, [{}] * 1001, "“cards” may hold at most 1000"),
    (f"{QUESTION}.0.options.0.right", False, "question 1: No right answer is given."),
    (f"{QUESTION}.4.options.0.text", "many", "The right answer is not a number."),
    (f"{QUESTION}.6.options.0.right", False, "“right”"),
    ("word_lists.0.words.1", "cat", "Word number 2 cannot be spelt"),
    ("word_lists.0.words.1", "Кот", "Word number 2 cannot be spelt"),
]
ODD = [None, True, 0, 1, -1, 2.5, 10**30, "", " ", "new", "a\nb", "<i>", "я" * 5000, [], [1], {}]


@pytest.fixture
def refusal(elsewhere, colleague, colleague_client):
    def refusal(pack):
        page = bring(colleague_client, pack)
        assert page.status_code == 400
        assert all_stored(colleague) == [f for f in elsewhere.rglob("*") if f.is_file()] == []
        return unescape(page.text)

    return refusal


def test_what_an_editor_would_refuse(pack, refusal):
    for path, value, words in FLAWS:
        assert words in refusal(altered(pack, path, value)), path


def test_other_files(pack, refusal):
    members = members_of(pack)
    others = (b"", b"text", pack[:-30], zipped({"a": "b"}), zipped(members, zipfile.ZIP_BZIP2))
    for other in others:
        assert "not a VedaClass pack" in refusal(other)
    assert "is a backup" in refusal(zipped({"vedaclass-backup.json": "{}"}))
    assert "nothing in it" in refusal(zipped({NAME: '{"format": 1}'}))
    for text in ("[]", "{", "[" * 100_000, b"\xff\xfe\xfd", '{"format": ' + "9" * 5000 + "}"):
        assert "is damaged" in refusal(zipped({NAME: text}))


def test_too_much(pack, refusal, monkeypatch):
    members = members_of(pack)
    swollen = [
        {**members, "padding": bytes(archive.MOST_BYTES)},
        {NAME: members[NAME] + b" " * archive.MOST_JSON},
        {NAME: b"[" + b"{}," * archive.MOST_OBJECTS + b"{}]"},
    ]
    for each in swollen:
        assert "too much for one pack" in refusal(zipped(each))
    monkeypatch.setattr("games.packs.views.MOST_BYTES", 0)
    assert "too much for one pack" in refusal(bytes(100_000))


def test_pictures_are_bare_webp_under_their_own_names(hers, pack, refusal):
    small = Image.new("RGB", (8, 8))
    whole = saved(small, "WEBP")
    for picture in (
        b"<svg onload=x>",
        saved(small, "PNG"),
        saved(small, "WEBP", exif=b"Exif\0\0II*\0\x08\0\0\0\0\0"),
        saved(Image.new("RGB", (1201, 8)), "WEBP"),
        whole + b"more",
        whole[:20] + bytes(len(whole) - 20),
    ):
        name = name_of(picture)
        members = members_of(altered(pack, "decks.0.back", name))
        assert "Its picture" in refusal(zipped({**members, f"pictures/{name}.webp": picture}))
    swapped = {**members_of(pack), f"pictures/{hers.deck.back}.webp": whole}
    assert "Its picture" in refusal(zipped(swapped))


def test_damaged_bytes_are_refused_or_harmless(pack):
    chance, whole, refused = random.Random(1), read_pack(pack), 0
    for _ in range(400):
        at, length = chance.randrange(len(pack)), chance.choice((1, 1, 4, 200))
        damaged = pack[:at] + chance.randbytes(chance.choice((0, length))) + pack[at + length :]
        try:
            read = read_pack(damaged)
            assert (read.entries, read.pictures()) == (whole.entries, whole.pictures())
        except BadPack:
            refused += 1
    assert refused > 300


def paths_in(part, path=""):
    if isinstance(part, dict | list):
        for key, value in part.items() if isinstance(part, dict) else enumerate(part):
            yield f"{path}{key}"
            yield from paths_in(value, f"{path}{key}.")


@pytest.mark.parametrize("count", [15, pytest.param(120, marks=pytest.mark.slow)])
def test_odd_values_are_refused_or_can_be_used(pack, colleague, colleague_client, count):
    chance, paths = random.Random(2), list(paths_in(json.loads(members_of(pack)[NAME])))
    taken = 0
    for _ in range(count):
        odd = altered(pack, chance.choice(paths), chance.choice(ODD))
        if bring(colleague_client, odd).status_code == 400:
            continue
        assert take(colleague_client, odd).status_code == 200
        taken += 1
        for question in BankQuestion.objects.filter(question_set__owner=colleague):
            present(question.plain(), 1), solution(question.plain(), 1)
        for model in (Deck, QuestionSet, WordList):
            for item in model.objects.owned_by(colleague):
                assert colleague_client.get(item.get_absolute_url()).status_code == 200
                item.delete()
    assert 0 < taken < count
