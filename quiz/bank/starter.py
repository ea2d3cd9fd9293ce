"""Loads fixtures/questions by key. A teacher's copies have no key, and are never touched."""

import tomllib
from typing import Any

from quiz.bank.models import BankQuestion, QuestionSet
from quiz.questions import Kind, Option, Question
from vedaclass.database import writing
from vedaclass.folders import FIXTURES
from vedaclass.pictures.store import keep_starter

_AS_WRITTEN = (
    "tolerance",
    "unit",
    "explanation",
    "topic",
    "age",
    "picture_description",
    "verbatim",
)


def load() -> None:
    for file in sorted((FIXTURES / "questions").glob("*.toml")):
        _load_set(tomllib.loads(file.read_text(encoding="utf-8")))


def _load_set(written: dict[str, Any]) -> None:
    rows = {
        entry["key"]: {
            **_question(entry).to_json(),
            "position": n,
            "source": entry.get("source", ""),
        }
        for n, entry in enumerate(written["questions"])
    }
    with writing():
        question_set, _ = QuestionSet.objects.update_or_create(
            owner=None,
            key=written["key"],
            language=written["language"],
            defaults={
                "title": written["title"],
                "description": written["description"],
                "tolerant": written.get("tolerant", False),
            },
        )
        question_set.questions.exclude(key__in=rows).delete()
        stored = {question.key: question for question in question_set.questions.all()}
        for key, row in rows.items():
            question = stored.get(key) or BankQuestion(question_set=question_set, key=key)
            if any(getattr(question, name) != value for name, value in row.items()):
                vars(question).update(row)
                question.save()


def _question(entry: dict[str, Any]) -> Question:
    options = (
        *(Option(text) for text in entry.get("right", ())),
        *(Option(text, right=False) for text in entry.get("wrong", ())),
        *(Option(left, match=right) for left, right in entry.get("pairs", ())),
    )
    return Question(
        Kind(entry["kind"]),
        entry["text"],
        options,
        picture=keep_starter(entry.get("picture", "")),
        **{name: entry[name] for name in _AS_WRITTEN if name in entry},
    )
