"""Pictures find their cards by their files' names."""

import re
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext

from games.decks.duplicates import tidy
from games.decks.importer.columns import PICTURE_FILE
from games.decks.importer.draft import DeckDraft, Pair
from games.decks.models import Card
from vedaclass.language.letters import plain_word


def add_photos(
    draft: DeckDraft, photos: Mapping[str, str], present: Iterable[Card], *, picture_and_word: bool
) -> None:
    """`photos` are stored pictures by their files' names. An unclaimed one becomes a card."""
    files = {_likeness(file): file for file in reversed(list(photos))}
    unclaimed, has_table = dict(photos), bool(draft.pairs)
    for pair in draft.pairs:
        names = (
            [_card_name(pair.picture_file)] if pair.picture_file else [pair.name, pair.twin_name]
        )
        exact = pair.picture_file if pair.picture_file in photos else ""
        if file := exact or _file_for(names, files):
            pair.picture = photos[file]
            unclaimed.pop(file, None)
        elif pair.picture_file:
            text = gettext("“%(file)s” is not among the pictures, so the card will have none.")
            draft.remark(pair.place, text % {"file": pair.picture_file[:80]})
    for card in present:
        if (file := _file_for([card.name, card.twin_name], files)) in unclaimed:
            part, picture = draft.choices.part(f"{card.name} ({file})"), unclaimed.pop(file)
            draft.repictured.append((part, picture))
            if part.kept:
                draft.pictures[card.pk] = picture
    for file, picture in unclaimed.items():
        draft.pairs.append(Pair(file, _card_name(file) or tidy(file), picture=picture))
        if has_table:
            draft.remark(file, gettext("no row has this name, so it becomes a card of its own."))
    for pair in draft.pairs:
        if picture_and_word and pair.picture:
            pair.picture_only, pair.twin_name = True, pair.twin_name or pair.name


def _file_for(names: list[str], files: Mapping[str, str]) -> str:
    return next((files[key] for key in map(_likeness, names) if key and key in files), "")


def _card_name(file: str) -> str:
    name = re.split(r"[\\/]", file)[-1]
    # Where Windows hides endings, she types one more: "frog.jpg.jpg".
    return tidy(PICTURE_FILE.sub("", PICTURE_FILE.sub("", name)).replace("_", " "))


def _likeness(name: str) -> str:
    """A name, folded for comparing with a file's name."""
    bare = _card_name(name) if PICTURE_FILE.search(name) else name
    return " ".join(map(plain_word, re.sub(r'[-_\\/:*?"<>|]', " ", bare).split()))
