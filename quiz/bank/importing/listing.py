"""The preview's lists: a page of each section, and how each entry is drawn."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.utils.translation import gettext_lazy as _

from quiz.bank.importing.entries import UNTOUCHED, Entry, Section, State
from quiz.bank.importing.mending import Entries, questions_after
from quiz.formats.results import Aside
from quiz.kinds.components import lettered
from quiz.kinds.registry import kind_of
from quiz.questions import Question
from quiz.wording import ASIDES, NOTES, place_text
from vedaclass.richtext.text import readable

PAGE = 25
_MOST_LINES = 60
_HEADINGS = {
    Section.DOUBTFUL: _("Look at these first"),
    Section.LEFT_OUT: _("What was left out"),
    Section.FOUND: _("What was read"),
    Section.ASIDES: _("Titles, instructions and keys"),
}


def sections(
    entries: Entries, query: Mapping[str, Any], at: str, repeats: Collection[str] = ()
) -> list[dict[str, Any]]:
    """The page that `query` names of each section, or else the page with the entry `at`."""
    shown = []
    for section, heading in _HEADINGS.items():
        names = [name for name, each in entries.items() if each.section is section]
        number = names.index(at) // PAGE + 1 if at in names else query.get(f"{section}_page")
        page, rows, above = Paginator(names, PAGE).get_page(number), [], ""
        for name in page:
            row = row_of(entries, entries[name])
            passage = row["question"].passage if row["question"] else ""
            rows.append(row | {"repeat": name in repeats, "passage_above": passage == above})
            above = passage
        if rows:
            listed = {"name": section, "heading": heading, "page": page, "rows": rows}
            shown.append(listed | {"open": number is not None})
    return shown


def tally(entries: Entries) -> dict[str, int]:
    counts = Counter(str(each.state) for each in entries.values())
    counts["noted"] = sum(x.state is State.READY and bool(x.notes) for x in entries.values())
    return dict(counts)


def row_of(entries: Entries, entry: Entry) -> dict[str, Any]:
    question, state = entry.question, entry.state
    if state is State.PASSAGE:
        question = None
    row = {
        "entry": entry,
        "place": place_text(entry.place),
        "role": isinstance(entry.item, Aside) and ASIDES.get(entry.item.role),
        "source": "\n".join(entry.lines[:_MOST_LINES]),
        "more_lines": max(0, len(entry.lines) - _MOST_LINES),
        "notes": [NOTES[note] for note in entry.notes],
        "question": question,
        "can_undo": replace(entry.mend, passage=None) != UNTOUCHED,
    }
    if state not in (State.READY, State.PASSAGE) and not (question and question.options):
        following = questions_after(entries, entry) if entry.lines else []
        row["following"] = [(x.name, _in_short(x)) for x in following]
    if question:
        keyless = kind_of(question).judged and not question.right
        row |= drawn(question) | {"asks_answer": keyless or entry.mend.answer}
    return row


def drawn(question: Question) -> dict[str, Any]:
    """As pupils see it, but with its passage apart and its options in the file's order."""
    rules, picks = kind_of(question), []
    shown = replace(rules.present(question, 0), passage="")
    if rules.tallied and not rules.shows_options:
        picks = [(each, each.value in question.right) for each in lettered(shown)]
    elif rules.tallied:
        shown = replace(shown, options=tuple(each.text for each in question.options))
        picks = list(zip(lettered(shown), (x.right for x in question.options), strict=True))
    return {"question": question, "shown": shown, "picks": picks, "rules": rules}


def _in_short(entry: Entry) -> str:
    return (entry.question and readable(entry.question.text)) or place_text(entry.place)
