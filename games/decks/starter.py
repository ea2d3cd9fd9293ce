"""Loads fixtures/decks by key. A teacher's copies have no key, and are never touched."""

import tomllib
from typing import Any

from games.decks.importer.plan import plan_for
from games.decks.importer.table import read_table
from games.decks.models import Deck
from quiz.bank.models import QuestionSet
from vedaclass.database import writing
from vedaclass.files import load as load_file
from vedaclass.folders import FIXTURES
from vedaclass.pictures.store import keep_starter


def load() -> None:
    for file in sorted((FIXTURES / "decks").glob("*.toml")):
        _load_deck(tomllib.loads(file.read_text(encoding="utf-8")))


def _load_deck(written: dict[str, Any]) -> None:
    language = written["language"]
    for card in written.get("cards", ()):
        for side in ("picture", "twin_picture"):
            card[side] = keep_starter(card.get(side, ""))
    values = {
        "title": written["title"],
        "description": written["description"],
        "back": keep_starter(written.get("back", "")),
        "question_set": QuestionSet.objects.starter()
        .filter(key=written.get("questions", ""), language=language)
        .first(),
    }
    with writing():
        deck, _ = Deck.objects.update_or_create(
            owner=None, key=written["key"], language=language, defaults=values
        )
        # Nothing outside a deck points at its parts, so they can simply be made anew.
        for parts in (deck.cards, deck.groups, deck.sequences):
            parts.all().delete()
        if "table" in written:
            table = load_file((FIXTURES / "decks" / written["table"]).read_bytes()).table()
            plan_for(deck, read_table(table.rows)).carry_out(deck)
        else:
            questions = deck.question_set.questions.all() if deck.question_set else ()
            deck.fill(written, {question.key: question for question in questions})
