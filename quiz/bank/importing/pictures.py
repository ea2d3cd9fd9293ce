"""The pictures that came inside a file."""

from dataclasses import replace

from quiz.faults import Fault
from quiz.formats import Found, Note, Reading, Skipped
from quiz.questions import Question
from vedaclass.pictures.store import keep, name_of, path_of
from vedaclass.pictures.uploads import BadPicture, keep_upload


def with_stored_pictures(reading: Reading, stored: dict[str, str]) -> Reading:
    """`stored` maps the file's names to ours, and is added to, so that each is encoded once."""
    if not reading.pictures:
        return reading
    stored |= {name: _keep(data) for name, data in reading.pictures.items() if name not in stored}

    def renamed(question: Question) -> Question:
        return replace(question, picture=stored.get(question.picture, ""))

    found = []
    skipped = [replace(each, draft=each.draft and renamed(each.draft)) for each in reading.skipped]
    for each in reading.found:
        question = renamed(each.question)
        lost = (Note.MEDIA_LEFT_OUT,) if each.question.picture and not question.picture else ()
        if question.text or question.picture:
            found.append(Found(each.place, question, tuple(dict.fromkeys(each.notes + lost))))
        else:
            skipped.append(Skipped(each.place, Fault.NO_TEXT, notes=lost))
    skipped.sort(key=lambda each: each.place.number)
    return replace(reading, found=found, skipped=skipped, pictures={})


def _keep(picture: bytes) -> str:
    # Our own export: encoding it again would make its question look like a new one.
    if path_of(name_of(picture)).exists():
        return keep(picture)
    try:
        return keep_upload(picture, "")
    except BadPicture:
        return ""
