from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from reportlab.platypus import Flowable, Spacer

from quiz.faults import one_line
from quiz.kinds.display import Lettered
from quiz.kinds.fields import line_field, lines_field, lines_in
from quiz.kinds.paper import HINT, WorksheetTask, in_columns, labelled
from quiz.kinds.sorting.rules import GROUP_COUNTS, rules
from quiz.kinds.ui import KindUI
from quiz.questions import Option, Question
from vedaclass.printing.document import grid
from vedaclass.printing.palette import LINE
from vedaclass.printing.text import paragraph

GROUPS = range(max(GROUP_COUNTS))


class SortingUI(KindUI):
    label = pgettext_lazy("kind of question", "Sorting into groups")
    editor_template = "sorting/editor.html"

    def describe(self, option: Option) -> str:
        return f"{option.text} → {option.match}"

    def fields(self) -> dict[str, forms.Field]:
        name = pgettext_lazy("sorting", "Its name")
        items = pgettext_lazy("sorting", "Its items, each on its own line")
        names = {f"group{at}": line_field(name) for at in GROUPS}
        return {**names, **{f"items{at}": lines_field(items, 3) for at in GROUPS}}

    def editor_context(self, form: forms.Form) -> dict[str, Any]:
        groups = [(form[f"group{at}"], form[f"items{at}"]) for at in GROUPS]
        filled = (at for at, group in enumerate(groups) if any(x.value() for x in group))
        return {"groups": groups, "shown": max(filled, default=0) + 2}

    def initial(self, question: Question, language: str) -> dict[str, Any]:
        typed, pairs = dict[str, str](), rules.pairs(question)
        for at, group in enumerate(rules.groups(question)):
            items = "\n".join(item for item, its_group in pairs if its_group == group)
            typed |= {f"group{at}": group, f"items{at}": items}
        return typed

    def read(self, draft: Question, typed: dict[str, Any]) -> Question:
        options = (
            Option(item, match=name) for name, items in _groups(typed) for item in items or [""]
        )
        return replace(draft, options=tuple(options))

    def doubts(self, question: Question, typed: dict[str, Any], language: str) -> list[str]:
        names = [name for name, _ in _groups(typed) if name]
        return [gettext("Two groups have the same name.")] if len({*names}) < len(names) else []

    def answer_space(self, task: WorksheetTask, width: float) -> Iterator[Flowable]:
        yield paragraph(gettext("Write each one’s number under its group."), HINT)
        items = [Lettered("", str(n), "", text) for n, text in enumerate(task.shown.left, 1)]
        yield from in_columns(items, width, None)
        yield Spacer(0, 4)
        names = [labelled("", name) for name in task.shown.options]
        abreast = 2 if len(names) in (2, 4) else 3
        for start in range(0, len(names), abreast):
            row = names[start : start + abreast]
            yield grid(
                [row, [""] * len(row)],
                [width / abreast] * len(row),
                ("GRID", (0, 0), (-1, -1), 0.5, LINE),
                ("LEFTPADDING", (0, 0), (-1, -1), 5),
                ("BOTTOMPADDING", (0, 1), (-1, 1), 16),
            )

    def paper_key(self, task: WorksheetTask) -> tuple[str, str]:
        items, lines = task.shown.left, []
        # Of equal items, any will do.
        numbers = {x: "/".join(str(n) for n, y in enumerate(items, 1) if x == y) for x in items}
        for at, group in enumerate(task.shown.options):
            sorted_in = zip(items, task.solved.positions, strict=True)
            inside = ", ".join(numbers[item] for item, place in sorted_in if place == at)
            lines.append(f"{group}: {inside or '–'}")
        return "; ".join(lines), ""


def _groups(typed: dict[str, Any]) -> list[tuple[str, list[str]]]:
    groups = (
        (one_line(typed.get(f"group{at}", "")), lines_in(typed.get(f"items{at}", "")))
        for at in GROUPS
    )
    return [group for group in groups if any(group)]


ui = SortingUI()
