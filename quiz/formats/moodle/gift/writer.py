"""Questions as GIFT."""

import re
from collections.abc import Mapping

from quiz import numbers
from quiz.formats.base import TEXT_TYPE, Writer, pgettext_noop
from quiz.formats.moodle import conventions
from quiz.formats.results import Loss
from quiz.questions import Kind, Question


def losses(question: Question) -> list[Loss]:
    # The arrow has no escape: it would make pairs of typed answers, or cut a pair short.
    risky = question.kind in (Kind.TEXT, Kind.MATCH, Kind.ORDER)
    if risky and any("->" in option.text or "->" in option.match for option in question.options):
        return [Loss.SIGNS]
    return conventions.losses(question)


def write(questions: list[Question], title: str, pictures: Mapping[str, bytes]) -> bytes:
    blocks, topic = [], None
    for question in questions:
        if question.topic != topic:
            topic = question.topic
            blocks.append(f"$CATEGORY: {conventions.category_of(title, topic)}")
        tags = " ".join(f"[tag:{tag}]" for tag in conventions.tags_of(question))
        feedback = [f"####{_text(question.explanation)}"] if question.explanation else []
        lines = [
            *([f"// {tags}"] if tags else []),
            f"[plain]{_escaped(question.text)}{{",
            *(f"\t{line}" for line in _answers(question) + feedback),
            "}",
        ]
        blocks.append("\n".join(lines))
    return ("\n\n".join(blocks) + "\n").encode()


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\n", "\\n")


def _text(text: str) -> str:
    """Naming the format again keeps a leading % or [ from being read as a weight or a format."""
    return "[plain]" * text.startswith(("%", "[")) + _escaped(text)


def _answers(question: Question) -> list[str]:
    match question.kind:
        case Kind.TRUEFALSE:
            return [question.right[0].upper()]
        case Kind.NUMBER:
            return [
                f"#={numbers.as_decimal(question.right[0])}:{numbers.written(question.tolerance)}"
            ]
        case Kind.TEXT:
            return ["=" + _text(answer.replace("*", "\\*")) for answer in question.right]
        case Kind.MATCH | Kind.ORDER:
            pairs = conventions.pairs_of(question)
            return [f"={_text(left)} -> {_escaped(right)}" for left, right in pairs]
        case Kind.MULTI:
            weighted = zip(conventions.weights_of(question), question.options, strict=True)
            return [f"~%{weight}%{_text(option.text)}" for weight, option in weighted]
    return [("=" if option.right else "~") + _text(option.text) for option in question.options]


WRITER = Writer(
    "gift",
    "GIFT",
    pgettext_noop("file", "For Moodle, as text"),
    ".gift.txt",
    TEXT_TYPE,
    write,
    kinds=conventions.KINDS,
    lacks=(Loss.PICTURE, Loss.UNIT),
    losses=losses,
    for_pupils=True,
    menu_order=3,
)
