"""The preview's totals and settings, and the teacher's decisions on what the file changes."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict

from quiz.bank.importing import corrections
from quiz.bank.importing.changes import Comparison, Decision, QuestionChange
from quiz.bank.importing.checking import Checking
from quiz.bank.importing.entries import State
from quiz.bank.importing.listing import PAGE, tally
from quiz.bank.names import describe
from quiz.formats import Corrections
from quiz.kinds.registry import kind_of
from vedaclass.ui.versions import differences


def preview_of(checking: Checking, comparison: Comparison) -> dict[str, Any]:
    reading, chosen = checking.reading, checking.corrections
    taken = {*map(id, comparison.new), *(id(each.read) for each in comparison.changes)}
    repeats = {x.name for x in checking.having(State.READY) if id(x.question) not in taken}
    doubtful = checking.having(State.DOUBTFUL)
    two_sided = sum(bool(column.samples) for column in reading.columns) == 2
    cards = two_sided and all(kind_of(each).judged for each in reading.questions)
    no_headings = reading.columns and not reading.header and not cards
    # A typed test that merely lacks its key is not misread.
    unread = sum(bool(reading.columns) or not each.draft for each in reading.skipped)
    return {
        **checking.page_context(checking.request.GET.get("at", ""), repeats),
        "reading": reading,
        "chosen": chosen,
        "misread": 2 * unread >= len(reading.found) + len(reading.skipped) or no_headings,
        "corrected": replace(chosen, turned=False) != Corrections(),
        "card": reading.questions[0] if cards and reading.found else None,
        "tally": tally(checking.entries),
        "first_doubtful": doubtful and checking.address_of(doubtful[0].name),
        "waiting": not checking.mends.keys() <= checking.entries.keys(),
        "new": len(comparison.new),
        "repeats": repeats,
        "boxes": corrections.file_boxes(chosen, reading, pasted=not checking.upload.name),
        "columns": corrections.column_boxes(chosen, reading),
        "columns_of": corrections.table_of(chosen),
    }


def choices_in(sent: QueryDict, changes: list[QuestionChange]) -> dict[str, Decision]:
    """Decisions by change. A sure change defaults to REPLACE; an undecided one is absent."""
    others, chosen = _listed(sent), {}
    for each in changes:
        value = sent.get(f"change-{each.name}") or others.get(each.name) or sent.get("rest")
        if value in tuple(Decision):
            chosen[each.name] = Decision(str(value))
        elif each.sure:
            chosen[each.name] = Decision.REPLACE
    return chosen


def is_settled(sent: QueryDict, changes: list[QuestionChange]) -> bool:
    """Whether every change was shown and decided. A new key or another tab may add one."""
    listed = _listed(sent)
    shown = "changes" not in sent or all(each.name in listed for each in changes)
    return shown and len(choices_in(sent, changes)) == len(changes)


def changes_shown(sent: QueryDict, changes: list[QuestionChange]) -> dict[str, Any]:
    chosen = choices_in(sent, changes)
    page = Paginator(changes, PAGE).get_page(sent.get("changes_page"))
    return {
        "changes_page": page,
        "changes": [
            (each, differences(describe(each.old), describe(each.new)), chosen.get(each.name))
            for each in page
        ],
        "all_changes": " ".join(f"{each.name}:{chosen.get(each.name, '')}" for each in changes),
        "undecided": len(changes) - len(chosen),
    }


def _listed(sent: QueryDict) -> dict[str, str]:
    """Every page's changes and choices, in one field because a form may have only so many."""
    return dict(each.partition(":")[::2] for each in sent.get("changes", "").split())
