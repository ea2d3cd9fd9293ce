"""Questions into a file, with an account of what its format could not hold."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from quiz.faults import one_line, tidy
from quiz.formats.base import Writer
from quiz.formats.registry import WRITERS
from quiz.formats.results import Export, Loss
from quiz.kinds.registry import faults, kind_of
from quiz.marking import present
from quiz.questions import Question
from vedaclass.richtext import markup
from vedaclass.richtext.parsing import Span, is_rich
from vedaclass.richtext.text import readable

_FIELDS = (Loss.EXPLANATION, Loss.TOPIC, Loss.AGE, Loss.UNIT, Loss.VERBATIM)


def write(
    format: str,
    questions: Iterable[Question],
    title: str = "",
    pictures: Mapping[str, bytes] | None = None,
) -> Export:
    """`format` is a key of `WRITERS`, and `pictures` has the bytes of `Question.pictures`."""
    writer = WRITERS[format.replace("_", "-")]
    pictures = pictures or {}
    kept: list[Question] = []
    losses: dict[int, tuple[Loss, ...]] = {}
    for position, question in enumerate(map(tidy, questions)):
        if question.kind not in writer.kinds:
            losses[position] = (Loss.KIND,)
            continue
        if faults(question):
            losses[position] = (Loss.INVALID,)
            continue
        question, lost = _fitted(question, writer, pictures)
        if not any(loss.leaves_out for loss in lost):
            lost = writer.losses(question) + lost
        lost += [loss for loss in _FIELDS if loss in writer.lacks and getattr(question, loss)]
        if fatal := [loss for loss in lost if loss.leaves_out]:
            lost = fatal
        else:
            kept.append(_shuffled(question) if writer.for_pupils else question)
        if lost:
            losses[position] = tuple(dict.fromkeys(lost))
    used = {name: pictures[name] for each in kept for name in each.pictures}
    data = writer.write(kept, one_line(title), used)
    return Export(data, writer.suffix, writer.media_type, losses)


def _fitted(
    question: Question, writer: Writer, pictures: Mapping[str, bytes]
) -> tuple[Question, list[Loss]]:
    """Without the pictures, marks and passage that the format has no place for."""
    lost = []
    absent = {x for x in question.pictures if Loss.PICTURE in writer.lacks or x not in pictures}
    if absent:
        sides = (side for each in question.options for side in (each.text, each.match))
        if any(absent & {*markup.pictures_in(x)} and not markup.plain(x) for x in sides):
            return question, [Loss.PICTURE_ANSWER]
        question = tidy(question.with_pictures(lambda name: "" if name in absent else name))
        if not question.picture:
            question = replace(question, picture_description="")
        lost.append(Loss.INVALID if faults(question) else Loss.PICTURE)
    if Loss.PASSAGE in writer.lacks and question.passage:
        question = replace(question, text=f"{question.passage}\n{question.text}", passage="")
        lost.append(Loss.PASSAGE)
    if Loss.FORMATTING in writer.lacks and (bare := question.map_texts(_words)) != question:
        question = bare
        # Options that differed only in their underlining would make nonsense.
        alike = len({(x.text, x.match) for x in bare.options}) < len(bare.options)
        lost.append(Loss.SIGNS if alike else Loss.FORMATTING)
    return question, lost


def _words(text: str) -> str:
    return markup.flattened(text, _span_as_words) if is_rich(text) else text


def _span_as_words(span: Span) -> str:
    if span.kind == "formula":
        return readable(markup.formula(span.text))
    if span.kind == "text" and span.styles & {"sub", "sup"}:
        return readable(markup.styled("sup" if "sup" in span.styles else "sub", span.text))
    return markup.BLANK if span.kind == "gap" else span.text


def _shuffled(question: Question) -> Question:
    """As a lesson would show it, since authors tend to write the right option first."""
    if not kind_of(question).has_wrong_options:
        return question
    shown = present(question, question.text).options
    return replace(
        question, options=tuple(sorted(question.options, key=lambda o: shown.index(o.text)))
    )
