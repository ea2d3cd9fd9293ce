"""Questions as GIFT."""

import re
from collections.abc import Mapping

from quiz import numbers
from quiz.formats.moodle import conventions
from quiz.formats.parsing.html_writing import to_html
from quiz.formats.results import Loss
from quiz.kinds.gaps.key import bank_of, gaps_of
from quiz.questions import Kind, Question
from vedaclass.richtext import markup

_PAIRED = (Kind.MATCH, Kind.ORDER, Kind.SORTING)
KINDS = (
    Kind.CHOICE,
    Kind.MULTI,
    Kind.TRUEFALSE,
    Kind.TEXT,
    Kind.NUMBER,
    Kind.GAPS,
    Kind.OPEN,
    *_PAIRED,
)


def losses(question: Question) -> list[Loss]:
    # GIFT has a missing word, but no second one, no bank and no tolerance beside other answers.
    if question.kind is Kind.GAPS:
        gap, *others = gaps_of(question)
        if others or bank_of(question) or "±" in "".join(gap.accepted):
            return [Loss.KIND]
        if gap.wrong and len(gap.accepted) > 1:
            return [Loss.KIND]
    # The arrow has no escape: it would make pairs of typed answers, or cut a pair short.
    risky = question.kind in (Kind.TEXT, Kind.GAPS, *_PAIRED)
    if risky and any("->" in option.text or "->" in option.match for option in question.options):
        return [Loss.SIGNS]
    if question.kind is Kind.OPEN and question.options:
        return [Loss.MODEL_ANSWER]
    return conventions.losses(question)


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    blocks, topic, passage = [], None, ""
    for question in questions:
        if question.topic != topic:
            topic = question.topic
            blocks.append(f"$CATEGORY: {conventions.category_of(title, topic)}")
        if question.passage not in ("", passage):
            passage = question.passage
            blocks.append(f"// [tag:{conventions.PASSAGE}]\n{_text(passage, '')}")
        blocks.append(_item(question))
    return ("\n\n".join(blocks) + "\n").encode()


def _item(question: Question) -> str:
    tags = conventions.tags_of(question) + [conventions.ONE_GAP] * (question.kind is Kind.GAPS)
    style = _style(question.text)
    feedback = [f"####{_text(question.explanation, style)}"] if question.explanation else []
    before, _, after = _text(question.text, "").partition(markup.gap(1))
    lines = [
        *(["// " + " ".join(f"[tag:{tag}]" for tag in tags)] if tags else []),
        f"{before}{{",
        *(f"\t{line}" for line in _answers(question, style) + feedback),
        f"}}{after}",
    ]
    return "\n".join(lines)


def _style(text: str) -> str:
    return "html" if "⟦" in text else "plain"


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\n", "\\n")


def _text(text: str, inherited: str) -> str:
    """Naming the format again keeps a leading % or [ from being read as a weight or a format."""
    style = _style(text)
    named = style != inherited or text.startswith(("%", "["))
    return f"[{style}]" * named + _escaped(to_html(text) if style == "html" else text)


def _answers(question: Question, style: str) -> list[str]:
    match question.kind:
        case Kind.OPEN:
            return []
        case Kind.TRUEFALSE:
            return [question.right[0].upper()]
        case Kind.NUMBER:
            key = numbers.as_decimal(question.right[0])
            return [f"#={key}:{numbers.written(question.tolerance)}"]
        case Kind.TEXT | Kind.GAPS if not question.wrong:
            typed = (markup.plain(answer).replace("*", "\\*") for answer in question.right)
            return ["=" + _text(answer, "plain") for answer in typed]
        case kind if kind in _PAIRED:
            pairs = conventions.pairs_of(question)
            return [f"={a and _text(a, style)} -> {_escaped(markup.plain(b))}" for a, b in pairs]
        case Kind.MULTI:
            weighted = zip(conventions.weights_of(question), question.options, strict=True)
            return [f"~%{weight}%{_text(option.text, style)}" for weight, option in weighted]
    options = question.options
    if question.kind is Kind.GAPS:
        options = tuple(sorted(options, key=lambda option: option.text))
    return [("=" if option.right else "~") + _text(option.text, style) for option in options]
