"""What the preview shows of a file, and the teacher's decisions on the questions it changes."""

import json
from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict

from quiz.bank.importing import corrections
from quiz.bank.importing.changes import Comparison, Decision, QuestionChange
from quiz.bank.names import describe
from quiz.formats import Corrections, Reading, Skipped
from quiz.kinds.registry import kind_of
from quiz.wording import NOTES, place_text, reason_text
from vedaclass.ui.versions import differences

PAGE = 25


def preview_of(
    reading: Reading, chosen: Corrections, comparison: Comparison, sent: QueryDict
) -> dict[str, Any]:
    """`reading` is made without the ticked keys, so that their items stay in view."""
    new = {id(question) for question in comparison.new}
    changing = {id(each.read) for each in comparison.changes}
    # The ones to look at come first.
    noted_first = sorted(reading.found, key=lambda each: not each.notes)
    found = Paginator(noted_first, PAGE).get_page(sent.get("found_page"))
    skipped = Paginator(reading.skipped, PAGE).get_page(sent.get("skipped_page"))
    in_view = {each.place.number for each in skipped}
    keyless = sum(each.draft is not None for each in reading.skipped)
    two_sided = sum(bool(column.samples) for column in reading.columns) == 2
    cards = two_sided and all(kind_of(each).judged for each in reading.questions)
    no_headings = reading.columns and not reading.header and not cards
    return {
        "reading": reading,
        "chosen": chosen,
        "doubtful": len(reading.skipped) >= len(reading.found) or no_headings,
        "corrected": replace(chosen, keys={}, answers={}, turned=False) != Corrections(),
        "card": reading.questions[0] if cards and reading.found else None,
        "new": len(new),
        "repeats": len(reading.found) - len(new) - len(changing),
        "keyless": keyless,
        "unusable": len(reading.skipped) - keyless,
        "found_page": found,
        "found": [
            {
                "place": place_text(each.place),
                "question": each.question,
                "notes": [NOTES[note] for note in each.notes],
                "repeat": id(each.question) not in new and id(each.question) not in changing,
            }
            for each in found
        ],
        "skipped_page": skipped,
        "skipped": [_skipped(each, chosen) for each in skipped],
        "columns": corrections.column_boxes(chosen, reading),
        "columns_of": corrections.table_of(chosen),
        "keys_of": corrections.items_of(chosen),
        "other_answers": json.dumps(
            {at: typed for at, typed in chosen.answers.items() if at not in in_view}
        ),
        "other_keys": corrections.packed(
            {place: ticked for place, ticked in chosen.keys.items() if place not in in_view}
        ),
    }


def _skipped(item: Skipped, chosen: Corrections) -> dict[str, Any]:
    ticked = chosen.keys.get(item.place.number, ())
    options = item.draft.options if item.draft else ()
    return {
        "number": item.place.number,
        "place": place_text(item.place),
        "reason": reason_text(item),
        "text": item.draft.text if item.draft else item.text,
        "draft": item.draft,
        "several": item.draft and kind_of(item.draft).has_wrong_options,
        "answer": chosen.answers.get(item.place.number, ""),
        "options": [(at, option.text, at in ticked) for at, option in enumerate(options)],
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
