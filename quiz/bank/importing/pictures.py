"""A file's pictures under the names that we store them by."""

import re
from dataclasses import replace

from quiz.formats import Found, Note, Reading, Reason, Skipped
from quiz.questions import Question
from vedaclass.pictures.store import keep, name_of, path_of
from vedaclass.pictures.uploads import BadPicture, encode
from vedaclass.richtext.markup import rename_pictures

# Stands where something could not be read.
LOST = "\ufffd"
_LOST_PICTURE = re.compile(f"⟦picture:{LOST}[^⟧]*⟧")


def with_stored_pictures(reading: Reading, names: dict[str, str], dry_run: bool = False) -> Reading:
    """A question whose picture cannot be read becomes doubtful, with `LOST` in its place.

    `names` maps the file's names to ours, and is added to, so that each is encoded once.
    """
    if not reading.pictures:
        return reading
    names |= {
        name: _stored(data, dry_run) for name, data in reading.pictures.items() if name not in names
    }

    def in_text(text: str) -> str:
        return _LOST_PICTURE.sub(LOST, rename_pictures(text, lambda name: names.get(name) or LOST))

    def in_question(question: Question) -> Question:
        explanation = rename_pictures(question.explanation, lambda name: names.get(name, ""))
        picture = names.get(question.picture, "")
        return replace(question.map_texts(in_text), picture=picture, explanation=explanation)

    def whole(question: Question) -> bool:
        return all(map(names.get, question.pictures))

    found = []
    skipped = [
        replace(x, draft=x.draft and in_question(x.draft), source=tuple(map(in_text, x.source)))
        if not x.draft or whole(x.draft)
        else _without_picture(x, in_question(x.draft), tuple(map(in_text, x.source)))
        for x in reading.skipped
    ]
    for each in reading.found:
        question, source = in_question(each.question), tuple(map(in_text, each.source))
        if whole(replace(each.question, explanation="")):
            lost = () if whole(each.question) else (Note.MEDIA_LEFT_OUT,)
            notes = tuple(dict.fromkeys(each.notes + lost))
            found.append(replace(each, question=question, notes=notes, source=source))
        else:
            skipped.append(_without_picture(each, question, source))
    skipped.sort(key=lambda each: each.place.number)
    asides = tuple(replace(x, source=tuple(map(in_text, x.source))) for x in reading.asides)
    return replace(reading, found=found, skipped=skipped, asides=asides, pictures={})


def _without_picture(item: Found | Skipped, draft: Question, source: tuple[str, ...]) -> Skipped:
    return Skipped(item.place, Reason.LOST_PICTURE, draft.text, {}, draft, item.notes, source)


def _stored(picture: bytes, dry_run: bool) -> str:
    # Our own export: encoding it again would make its question look like a new one.
    if not path_of(name_of(picture)).exists():
        try:
            picture = encode(picture, "")
        except BadPicture:
            return ""
    return name_of(picture) if dry_run else keep(picture)
