"""Moodle's gaps: embedded answers such as `{1:MC:=a~b}`, and numbered ones such as `[[1]]`."""

import re
from collections.abc import Callable, Sequence
from html import unescape

from quiz import numbers
from quiz.formats.moodle import conventions
from quiz.formats.parsing.html_writing import to_html
from quiz.formats.results import Found, Item, Note, Place, Reason, Skipped
from quiz.kinds.gaps.key import GAP, Gap, bank_of, gaps_of, options_for
from quiz.questions import MOST_ANSWERS, Kind, Question
from vedaclass.files.lost import Lost
from vedaclass.richtext import markup
from vedaclass.richtext.parsing import is_rich

START = re.compile(r"\{\d{0,4}:([A-Z_]{2,20}):")
_NUMBERED = re.compile(r"\[\[([0-9]{1,3})\]\]")

_FIELD = re.compile(START.pattern + r"((?:\\.|(?!\{\d{0,4}:[A-Z])[^\\}])*+)\}", re.DOTALL)
_ANSWER = re.compile(r"\s*+(?:(=)|%(-?[\d.,]{1,12})%)?((?:\\.|&(?:amp;)?#|[^\\#])*+)", re.DOTALL)
_IN_FORMULA = re.compile(r"\\\((?:(?!\\[()]).)*?⟦\d+⟧(?:(?!\\[()]).)*+\\\)")
_WITH_MARGIN = re.compile(r"(-?\d+(?:\.\d+)?) ± (\d+(?:\.\d+)?)")

Convert = Callable[[str], str]
Answers = Sequence[conventions.WeightedAnswer]


def embedded(place: Place, raw: str, convert: Convert) -> Item:
    """`convert` turns a piece of the file's text into rich text."""
    fields: list[tuple[str, str]] = []

    def numbered(found: re.Match[str]) -> str:
        fields.append((found[1], found[2]))
        return markup.gap(len(fields))

    text = convert(_FIELD.sub(numbered, raw, count=MOST_ANSWERS + 1))
    if START.search(_FIELD.sub("", raw)):
        return Skipped(place, Reason.BRACES, text)
    gaps = []
    notes: tuple[Note, ...] = ()
    for kind, inside in fields:
        is_choice = kind.startswith(("MC", "MULTICHOICE"))
        parts = re.split(r"(?<!\\)~", inside)[: 2 * MOST_ANSWERS]
        answers = [_answer(x, convert if is_choice else _typed) for x in parts if x.strip()]
        if is_choice:
            gaps.append(chosen(answers))
        elif kind.startswith(("SA", "SHORTANSWER", "MW")):
            typed = conventions.short_answer(place, "", answers, as_text=True)
            gaps.append(Gap(typed.question.right))
            notes += typed.notes
        elif kind in ("NM", "NUMERICAL"):
            gaps.append(numeric(answers))
        else:
            return Skipped(place, Reason.UNSUPPORTED_KIND, text, {"kind": kind})
        notes += conventions.partial_credit(answers)
    return gapped(place, text, gaps, notes=notes)


def gapped(
    place: Place,
    text: str,
    gaps: Sequence[Gap],
    spare: Sequence[str] | None = None,
    notes: tuple[Note, ...] = (),
) -> Found:
    # A formula cannot be drawn with a gap inside it.
    if "\\(" in text[:5000]:
        text = _IN_FORMULA.sub(lambda found: found[0] + Lost.FORMULA.mark, text[:5000])
    return Found(place, Question(Kind.GAPS, text, options_for(gaps, spare)), notes)


def chosen(answers: Answers) -> Gap:
    right = [each.text for each in answers if each.weight >= 99.9]
    return Gap(right, [each.text for each in answers if each.weight < 99.9 and each.text])


def numeric(answers: Answers) -> Gap:
    keys = []
    for value, _, margin in (x.text.partition(":") for x in answers if x.weight >= 99.9):
        if key := numbers.key_of(value):
            keys.append(f"{key} ± {numbers.key_of(margin)}" if numbers.parse(margin) else key)
    return Gap(keys)


def from_lists(
    place: Place, raw: str, convert: Convert, choices: list[tuple[str, str]], is_dragged: bool
) -> Found:
    """`[[N]]` is filled by the Nth choice, which is offered with the others of its group."""
    keys: list[tuple[str, str]] = []

    def numbered(found: re.Match[str]) -> str:
        at = int(found[1]) - 1
        keys.append(choices[at] if 0 <= at < len(choices) else ("", ""))
        return markup.gap(len(keys))

    text = convert(_NUMBERED.sub(numbered, raw, count=MOST_ANSWERS + 1))
    choices = list(dict.fromkeys(each for each in choices if each[0]))
    if is_dragged and len({group for _, group in keys}) == 1:
        spare = [each[0] for each in choices if each not in keys and each[1] == keys[0][1]]
        return gapped(place, text, [Gap([word] if word else []) for word, _ in keys], spare)
    gaps = [
        Gap([key] if key else [], [x for x, its in choices if its == group and x != key])
        for key, group in keys
    ]
    return gapped(place, text, gaps)


def _answer(raw: str, convert: Convert) -> conventions.WeightedAnswer:
    found = _ANSWER.match(raw)
    sign, weight, text = found.groups() if found else ("", "", "")
    text = convert(re.sub(r'\\([}#~/"])', r"\1", text).strip())
    return conventions.WeightedAnswer(text, 100 if sign else conventions.weight(weight or ""))


def _typed(html: str) -> str:
    return unescape(re.sub(r"&#\d{12,}", "", html))


def is_dragged(question: Question) -> bool:
    """Whether it is all that Moodle's "drag and drop into text" can be: one bank of words."""
    words = bank_of(question)
    simple = all(len(gap.accepted) == 1 and not gap.wrong for gap in gaps_of(question))
    return simple and bool(words) and not any(map(markup.pictures_in, words))


def with_numbers(html: str, question: Question, words: list[str]) -> str:
    gaps = gaps_of(question)
    return GAP.sub(lambda at: f"[[{words.index(gaps[int(at[1]) - 1].accepted[0]) + 1}]]", html)


def with_embedded(html: str, question: Question) -> str:
    bank = bank_of(question)
    fields = [_field(gap, bank) for gap in gaps_of(question)]
    return GAP.sub(lambda at: fields[int(at[1]) - 1], html)


def _field(gap: Gap, bank: list[str]) -> str:
    margins = [found for each in gap.accepted if (found := _WITH_MARGIN.fullmatch(each))]
    if others := gap.wrong or bank:
        words = sorted({*gap.accepted, *others})
        # A drop-down list shows nothing but words.
        kind = "MULTICHOICE_V" if any(map(is_rich, words)) else "MULTICHOICE"
        answers = ["=" * (word in gap.accepted) + _escaped(to_html(word)) for word in words]
    elif len(margins) == len(gap.accepted):
        kind, answers = "NUMERICAL", [f"={found[1]}:{found[2]}" for found in margins]
    else:
        typed = (markup.plain(each).replace("*", "\\*") for each in gap.accepted)
        kind = "SHORTANSWER"
        answers = ["=" + _escaped(x.replace("&", "&amp;").replace("<", "&lt;")) for x in typed]
    return f"{{1:{kind}:{'~'.join(answers)}}}"


def _escaped(html: str) -> str:
    return re.sub(r"[{}~\\]|(?<!&)#|^[=%]", lambda sign: f"&#{ord(sign[0])};", html)
