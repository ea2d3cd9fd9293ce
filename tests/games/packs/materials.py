"""A teacher's materials with every field in use, and packs made and spoilt."""

import io
import json
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from games.decks.models import Deck
from games.packs.archive import NAME
from games.words.models import WordList
from quiz.bank.models import QuestionSet
from quiz.questions import Kind, Option, Question
from tests.cast import make_set
from tests.photos import saved
from tests.quiz.rounds.classroom import EVERY_KIND
from vedaclass.pictures.uploads import keep_upload

PAIRS = ["Ёж", "Лиса", "Волк", "Заяц", "Белка", "Рысь", "Лось", "Кабан", "Бобр", "Сова"]


def picture(colour):
    return keep_upload(saved(Image.new("RGB", (48, 48), colour)), "photo.jpg")


def her_deck(teacher):
    meaning = Question(Kind.TEXT, "Что такое спячка?", (Option("долгий сон"),), verbatim=True)
    term = Question(Kind.TEXT, "Долгий зимний сон — это…", (Option("спячка"),), verbatim=True)
    asked = make_set(teacher, "Лес: карты действия", "ru", [meaning, term])
    deck = Deck.objects.create(
        owner=teacher,
        title="Лес",
        description="Звери и птицы.\r\nДля 5 класса.",
        language="ru",
        back=picture("navy"),
        question_set=asked,
    )
    cards = [{"key": f"c{n}", "name": name, "group": "beasts"} for n, name in enumerate(PAIRS)]
    fact = {"text": "Весит около 0,8\xa0кг.", "measure": "mass", "value": 0.8, "unit": "kg"}
    cards[0] |= {
        "picture": picture("brown"),
        "picture_description": "Колючий шар",
        "picture_only": True,
        "twin_name": "hedgehog",
        "twin_picture": picture("grey"),
        "line": "Ёж колючий.",
        "facts": [{**fact, "about": True, "as_of": "2024", "source": "Атлас"}, {"text": "Спит."}],
    }
    cards[-1]["group"] = "birds"
    stage = {"kind": "sequence", "sequence": "life", "points": 5}
    for number, name in enumerate(("Яйцо", "Гусеница", "Бабочка"), 1):
        cards.append({**stage, "key": f"life-{number}", "name": name, "stage": number})
    action = {"key": "radio", "kind": "action", "action": "radio", "name": "Спячка", "points": 3}
    cards.append({**action, "term_question": 0, "meaning_question": 1})
    cards.append({"key": "gravity", "kind": "gravity", "name": "Охота", "points": 2})
    contents = {
        "groups": [
            {"key": "beasts", "name": "Звери", "colour": "red", "role": "star", "points": 4},
            {"key": "birds", "name": "Птицы", "colour": "blue", "role": "moon", "points": 0},
        ],
        "sequences": [{"key": "life", "name": "Жизнь бабочки", "colour": "lilac"}],
        "cards": cards,
    }
    deck.fill(contents, dict(enumerate(asked.questions.all())))
    return deck


def her_set(teacher):
    shown = {"picture": picture("red"), "picture_description": "A red disc", "age": "8-11"}
    pictured = Question(Kind.TEXT, "What is <b>this</b>?", (Option("Mars"),), topic="Sky", **shown)
    made = make_set(teacher, "Space", "en", [*EVERY_KIND, pictured], description="Every kind.")
    made.questions.filter(kind=Kind.NUMBER).update(source="Our textbook, page 4")
    return made


def her_words(teacher):
    word_list = WordList(owner=teacher, title="Слова недели", language="ru", kind="vocabulary")
    word_list.adds_to = WordList.objects.starter().get(key="animal", language="ru")
    word_list.add(["ёлка", "берлога", "дупло"])
    return word_list


def stored(row):
    """Every field of a row and of the rows under it, but for its ids, owner and time."""
    unseen = {"id", "owner", "changed_at", "deck", "card", "position"}
    if not isinstance(row, Deck):
        unseen.add("question_set")
    values = {f.name: getattr(row, f.name) for f in row._meta.fields if f.name not in unseen}
    for name in ("question_set", "term_question", "meaning_question"):
        values[name] = values.get(name) and stored(values[name])
    for name in ("group", "sequence", "adds_to"):
        values[name] = values.get(name) and values[name].key
    if not hasattr(row, "deck") and not hasattr(row, "card"):
        # A starter item's or question's own name.
        values.pop("key")
    for name in ("groups", "sequences", "cards", "facts", "questions"):
        if hasattr(row, name):
            values[name] = [stored(each) for each in getattr(row, name).all()]
    return values


def all_stored(teacher):
    owned = (model.objects.owned_by(teacher) for model in (Deck, QuestionSet, WordList))
    return [stored(item) for items in owned for item in items]


def members_of(pack):
    with zipfile.ZipFile(io.BytesIO(pack)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return file.getvalue()


def altered(pack, path, value):
    """With one value of its JSON replaced; `path` is such as "decks.0.title"."""
    members = members_of(pack)
    part = contents = json.loads(members[NAME])
    *steps, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    for step in steps:
        part = part[step]
    part[last] = value
    return zipped({**members, NAME: json.dumps(contents)})


def bring(client, pack):
    return client.post("/packs/open/", {"pack": SimpleUploadedFile("Лес.vedapack", pack)})


def take(client, pack):
    """Opens it, and adds what the preview has ticked."""
    brought = bring(client, pack)
    assert brought.status_code == 302, brought.context["refusal"]
    offers = [each["offer"] for each in client.get(brought.url).context["previews"]]
    ticks = [each.tick for each in offers if not each.same]
    return client.post(brought.url, {"take": ticks}, follow=True)
