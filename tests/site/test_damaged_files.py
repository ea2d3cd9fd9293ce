"""A damaged file is read soundly or refused in words.

Questions, game records and moves have such tests beside their readers.
"""

import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import override_settings
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from games.decks.models import Deck
from games.words.models import WordList
from tests.cast import client_of, make_class, make_teacher
from tests.games.engine.test_records import JUNK, places
from tests.office_files import bare_docx, ods, parts_of, zipped
from tests.pasting import look_and_save
from tests.photos import saved
from tests.quiz.formats.test_damage import SOUND, damaged, edits
from tests.site.addressing import undone
from tests.site.pages import Seen
from tests.site.rows import noting_writes
from tests.vedaclass.backups.files import everything
from vedaclass.backups.manifest import NAME
from vedaclass.backups.writer import write_backup
from vedaclass.files import write_xlsx
from vedaclass.pictures.uploads import LONGEST_SIDE, BadPicture, encode
from vedaclass.school.models import LONGEST_NAME, Pupil
from vedaclass.school.names import same


def seeded(examples):
    checks = list(HealthCheck)
    return settings(
        derandomize=True, max_examples=examples, deadline=None, suppress_health_check=checks
    )


def saved_every_way(rows):
    paragraphs = (f"<w:p><w:r><w:t>{' - '.join(row)}</w:t></w:r></w:p>" for row in rows)
    return [
        "\r\n".join(map(";".join, rows)).encode("cp1251"),
        "\n".join(map("\t".join, rows)).encode("utf-16"),
        "\n".join(f"{n}. {' - '.join(row)}" for n, row in enumerate(rows, 1)).encode(),
        write_xlsx({"Sheet": rows}),
        ods(*rows),
        bare_docx("".join(paragraphs)),
        SOUND["xls"],
    ]


WORD_LISTS = saved_every_way([["Слово", "Перевод"], ["кот", "cat"], ["ёж", "hedgehog"]])
DECK_TABLES = saved_every_way(
    [
        ["Название", "Пара", "Группа", "Очки", "Факт"],
        ["кот", "cat", "звери", "3", "Масса: 4,5 кг"],
        ["дуб", "oak", "деревья", "2", "Высота: 30 м"],
    ]
)
CLASS_LISTS = [
    "Список класса:\n1. Аня\n2) Борис К.\n3. Аня",
    '№\tФамилия\tИмя\n1\tИванова\tАня\n2\t"Петров"\tБорис\n3\tСидорова\tАня',
    "Smith, John\nJones, Mary\nBrown, Tom",
    "Name;Born\nAnn;01.02.2015\nTom;03.04.2015",
]
PICTURES = [
    saved(Image.radial_gradient("L").resize((24, 18)).convert(mode), kind)
    for kind, mode in (
        *(("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "P")),
        *(("GIF", "P"), ("WEBP", "RGB"), ("BMP", "RGB"), ("TIFF", "RGB")),
    )
]
parts = st.integers(0, 30)


@pytest.fixture(scope="module")
def teacher_client(one_transaction):
    teacher = make_teacher("Owner")
    make_class(teacher)
    return client_of(teacher)


def spoilt(file, edits, part):
    if not (file.startswith(b"PK") and part):
        return SimpleUploadedFile("list", damaged(file, edits))
    inside = parts_of(file)
    chosen = sorted(inside)[part % len(inside)]
    return SimpleUploadedFile("list", zipped({**inside, chosen: damaged(inside[chosen], edits)}))


def is_taken(client, address, form):
    """Otherwise nothing is stored, and the page says why."""
    with noting_writes() as written:
        response = look_and_save(client, address, form)
    if response.status_code != 302:
        reasons = Seen("", response).tree.xpath("//*[@role='alert' or contains(@class, 'error')]")
        assert any(each.text_content().strip() for each in reasons) and not written
    return response.status_code == 302


@seeded(60)
@given(st.sampled_from(WORD_LISTS), edits, parts)
def test_a_word_list(teacher_client, file, edits, part):
    form = {"file": spoilt(file, edits, part), "kind": "banned"}
    with undone(teacher_client):
        if is_taken(teacher_client, "/words/new/", form):
            words = WordList.objects.exclude(owner=None).get().words
            assert words and all(word.isalpha() and word.islower() for word in words)


@seeded(60)
@given(st.sampled_from(DECK_TABLES), edits, parts)
def test_a_table_of_cards(teacher_client, file, edits, part):
    form = {"table": spoilt(file, edits, part), "language": "ru"}
    with undone(teacher_client):
        if is_taken(teacher_client, "/decks/new/", form):
            deck = Deck.objects.exclude(owner=None).get()
            for card in deck.cards.all():
                card.clean_fields(["sequence", "term_question", "meaning_question"])
            assert teacher_client.get(deck.get_absolute_url()).status_code == 200


@seeded(80)
@given(st.sampled_from(CLASS_LISTS), edits)
def test_a_class_list(teacher_client, text, edits):
    pasted = damaged(text.encode(), edits).decode(errors="replace")
    with undone(teacher_client):
        if is_taken(teacher_client, "/classes/", {"name": "7Б", "names": pasted}):
            names = Pupil.objects.filter(school_class__name="7Б").values_list("name", flat=True)
            assert all(0 < len(name) <= LONGEST_NAME and min(name) >= " " for name in names)
            assert len(set(map(same, names))) == len(names) > 0


@seeded(120)
@given(st.sampled_from(PICTURES), st.integers(0, 400), st.binary(max_size=4), st.booleans())
def test_a_picture(file, at, patch, square):
    at %= len(file)
    file = file[:at] + (patch and patch + file[at + len(patch) :])
    try:
        picture = Image.open(io.BytesIO(encode(file, "sky.jpg", square=square)))
    except BadPicture as refusal:
        assert "sky.jpg" in refusal.messages[0]
    else:
        assert picture.format == "WEBP" and max(picture.size) <= LONGEST_SIDE


@pytest.fixture(scope="module")
def backup(teacher_client, tmp_path_factory):
    with override_settings(PICTURES=tmp_path_factory.mktemp("no-pictures")):
        write_backup(file := io.BytesIO())
        yield parts_of(file.getvalue())


BACKUP_PARTS = [NAME, *(f"tables/{t}.jsonl" for t in ("school_teacher", "school_pupil"))]
BACKUP_PARTS += ["tables/bank_bankquestion.jsonl", "tables/decks_card.jsonl"]


@pytest.mark.slow
@seeded(20)
@given(st.sampled_from(BACKUP_PARTS), st.integers(0, 1000), JUNK)
def test_a_backup_with_any_value_anywhere(teacher_client, backup, part, place, junk):
    first, *rest = [backup[part]] if part == NAME else backup[part].splitlines()
    held = json.loads(first)
    found = list(places(held))
    holder, key = found[place % len(found)]
    holder[key] = junk
    file = zipped({**backup, part: b"\n".join([json.dumps(held).encode(), *rest, b""])})
    with undone(teacher_client):
        before, form = everything(), {"backup": SimpleUploadedFile("backup", file)}
        response = teacher_client.post("/settings/backups/upload/", form)
        if response.status_code == 302:
            response = teacher_client.post(response.url)
        if response.status_code != 302:
            assert response.status_code == 400 and str(response.context["refusal"])
            assert everything() == before
