"""The teacher's decisions, in the preview, on the stored questions that a file changes."""

from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict

from quiz.bank.importing.changes import Decision, QuestionChange
from quiz.bank.names import describe
from vedaclass.ui.versions import differences

PAGE = 25


def choices_in(sent: QueryDict, changes: list[QuestionChange]) -> dict[str, Decision]:
    """A sure change replaces unless she says otherwise. An unsure one is absent until she says."""
    others, chosen = _listed(sent), {}
    for each in changes:
        value = sent.get(f"change-{each.name}") or others.get(each.name) or sent.get("rest")
        if value in tuple(Decision):
            chosen[each.name] = Decision(str(value))
        elif each.sure:
            chosen[each.name] = Decision.REPLACE
    return chosen


def is_settled(sent: QueryDict, changes: list[QuestionChange]) -> bool:
    """A key that she has just given, or a save in another tab, may bring a change not yet shown."""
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
