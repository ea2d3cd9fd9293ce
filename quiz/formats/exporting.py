"""Questions into a file, with an account of what its format could not hold."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from quiz.faults import one_line, tidy
from quiz.formats.registry import WRITERS
from quiz.formats.results import Export, Loss
from quiz.kinds.registry import faults, kind_of
from quiz.marking import present
from quiz.questions import Question

_FIELDS = (Loss.PICTURE, Loss.EXPLANATION, Loss.TOPIC, Loss.AGE, Loss.UNIT, Loss.VERBATIM)


def write(
    format: str,
    questions: Iterable[Question],
    title: str = "",
    pictures: Mapping[str, bytes] | None = None,
) -> Export:
    """`format` is a key of `WRITERS`, and `pictures` has the bytes of each `Question.picture`."""
    writer = WRITERS[format.replace("_", "-")]
    pictures = pictures or {}
    kept: list[Question] = []
    losses: dict[int, tuple[Loss, ...]] = {}
    for position, question in enumerate(map(tidy, questions)):
        if question.kind not in writer.kinds:
            losses[position] = (Loss.KIND,)
            continue
        lost = [Loss.INVALID] if faults(question) else writer.losses(question)
        lost += [loss for loss in _FIELDS if loss in writer.lacks and getattr(question, loss)]
        if question.picture and question.picture not in pictures:
            lost.append(Loss.PICTURE)
        if Loss.PICTURE in lost:
            question = replace(question, picture="", picture_description="")
            lost += [] if question.text else [Loss.INVALID]
        if fatal := [loss for loss in lost if loss.leaves_out]:
            lost = fatal
        else:
            kept.append(_shuffled(question) if writer.for_pupils else question)
        if lost:
            losses[position] = tuple(dict.fromkeys(lost))
    used = {each.picture: pictures[each.picture] for each in kept if each.picture}
    data = writer.write(kept, one_line(title), used)
    return Export(data, writer.suffix, writer.media_type, losses)


def _shuffled(question: Question) -> Question:
    """As a lesson would show it, since authors tend to write the right option first."""
    if not kind_of(question).has_wrong_options:
        return question
    shown = present(question, question.text).options
    return replace(
        question, options=tuple(sorted(question.options, key=lambda o: shown.index(o.text)))
    )
