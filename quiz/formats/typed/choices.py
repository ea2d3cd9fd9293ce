"""A typed test's questions that have options: choices, orders and pairs."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from quiz.faults import Fault
from quiz.formats.parsing import keys
from quiz.formats.parsing.labels import BULLET, Label, stands_at
from quiz.formats.results import Found, Item, Place, Reason, Skipped
from quiz.formats.typed.conventions import Conventions
from quiz.formats.typed.entries import SHOWN, EntryPart, TypedEntry, part_of
from quiz.formats.typed.key_lists import pairs_in
from quiz.questions import MOST_ANSWERS, Kind, Option, Question
from vedaclass.files.emphasis import without_struck

_TO_MATCH = re.compile(r"соответствие|соотнеси|сопоставь|(?:^|\. )match\b", re.IGNORECASE)
_LOOSE_LABEL = re.compile(r"(\w)(?::|\s[-–—])\s+")
_REMARKED = re.compile(r"\(?([^\W\d])(?:\)?\s\(|[.)]\s|\s[-–—]\s)(\S+(?: \S+){2,})")
_MORE_LABELS = re.compile(r"(?:^|\s)\w\)")
_BLOCK = ("⟦table⟧", "⟦pre⟧", "⟦picture:", "\ufffd")


def find_unlabelled(entry: TypedEntry) -> None:
    """Bare lines under a question are its options, if bullets, a mark or the key say so."""
    parts = entry.parts
    bullet = next((at for at, part in enumerate(parts) if at and BULLET.match(part.text)), 0)
    asks = next((at + 1 for at, part in enumerate(parts) if part.text.endswith(("?", ":"))), 0)
    all_bullets = bullet and all(BULLET.match(part.text) for part in parts[bullet:])
    start = bullet if all_bullets else min(filter(None, (bullet, asks)), default=1)
    while start < len(parts) and parts[start].text.startswith(_BLOCK):
        start += 1
    if len(parts) - start < 2:
        return
    starred = all(part.text.startswith("*") for part in parts[start:])
    options = [part_of(without_struck(part.line), None) for part in parts[start:]]
    options = [x.after(y.end() + starred) if (y := BULLET.match(x.text)) else x for x in options]
    options = _loosely_labelled(options)
    named = entry.key and not isinstance(keys.resolve(entry.key, [o.text for o in options]), Reason)
    shown = bullet or asks or any(x.share(kind) > 0.5 for x in options for kind in SHOWN)
    if options[0].label or named or (shown and not entry.key):
        entry.parts, entry.groups = parts[:start], [options]


def _loosely_labelled(options: list[EntryPart]) -> list[EntryPart]:
    """ "а - Марс" and "A: Mars" are labels only where every option has one, in turn."""
    labelled = [
        replace(part.after(found.end()), label=Label(found[1], ")", False, 0))
        for at, part in enumerate(options)
        if (found := _LOOSE_LABEL.match(part.text)) and stands_at(found[1], at)
    ]
    return labelled if len(labelled) == len(options) else options


def with_options(place: Place, text: str, entry: TypedEntry, conventions: Conventions) -> Item:
    if len(entry.options) > MOST_ANSWERS:
        return Skipped(place, Fault.TOO_MANY_OPTIONS, text)
    if entry.has_two_lists and (pairs := _matched(entry)):
        matching = Question(Kind.MATCH, text, pairs)
        item: Item = Found(place, matching)
        if entry.key_in_doubt:
            item = Skipped(place, Reason.AMBIGUOUS_KEY, text, {"key": entry.key[:60]}, matching)
    elif entry.has_two_lists and _TO_MATCH.search(text) and not entry.key:
        left, right = ([part.rich() for part in group] for group in entry.groups)
        loose = (*(Option(each) for each in left), *(Option("", match=each) for each in right))
        item = Skipped(place, Fault.NO_KEY, text, draft=Question(Kind.MATCH, text, loose))
    else:
        # Statements that the options speak of belong to the question.
        listed = (
            f"{x.label.name}{x.label.sign} {x.rich()}"
            for y in entry.groups[:-1]
            for x in y
            if x.label
        )
        item = _choice(place, "\n".join([text, *listed]), entry, conventions)
    if conventions.labels_fit(entry):
        return item
    draft = item.question if isinstance(item, Found) else item.draft
    if draft and draft.kind in (Kind.CHOICE, Kind.MULTI):
        draft = replace(draft, options=tuple(replace(x, right=False) for x in draft.options))
    return Skipped(place, Reason.ODD_LABELS, text, draft=draft)


def _choice(place: Place, text: str, entry: TypedEntry, conventions: Conventions) -> Item:
    marks, labels = conventions.marks(entry), entry.labels
    texts = marks.bare if marks.sign in conventions.ways else marks.texts
    marked = {key for way, key in marks.ways.items() if way in conventions.ways}
    if conventions.has_pluses and not any(labels) and all(x.startswith("+") for x in texts):
        texts, marked = [x[1:].strip() for x in texts], {frozenset(range(len(texts)))}

    def question(key: Collection[int]) -> Question:
        return keys.choice(text, _rich(entry.options, texts, key, conventions), key)

    if not entry.key:
        if not marked and marks.ways:
            return Skipped(place, Reason.ODD_KEY, text, draft=question(()))
        return Found(place, question(marked.pop() if len(marked) == 1 else ()))
    _split_remark(entry, texts, labels)
    order = keys.sequence(entry.key, labels)
    to_order = keys.TO_ORDER.search(text) or keys.TO_ORDER.search(entry.instruction)
    if len(order) > 1 and to_order and not entry.key_in_doubt:
        steps = _rich(entry.options, texts, (), conventions)
        return Found(place, Question(Kind.ORDER, text, tuple(Option(steps[at]) for at in order)))
    lettered = entry.key[0].isalpha() and not labels[0].isdigit()
    key = (keys.resolve_label if lettered else keys.resolve)(entry.key, texts, labels)
    if entry.key_in_doubt or (not isinstance(key, Reason) and marked - {key}):
        key = Reason.AMBIGUOUS_KEY
    if not isinstance(key, Reason) and len(key) > 1:
        unsure = keys.arranges(entry.key, labels) or (
            entry.has_two_lists and _TO_MATCH.search(text)
        )
        key = Reason.AMBIGUOUS_KEY if unsure else key
    if isinstance(key, Reason):
        return Skipped(place, key, text, {"key": entry.key[:60]}, question(()))
    return Found(place, question(key))


def _rich(
    options: Sequence[EntryPart], texts: list[str], key: Collection[int], conventions: Conventions
) -> list[str]:
    """Emphasis within options stays, unless only the right ones have it: that would tell."""
    others = [option for at, option in enumerate(options) if at not in key and option.marks]
    kinds = [kind for kind in SHOWN if any(0 < option.share(kind) < 1 for option in others)]
    # An option with nothing in it must not vanish and leave an easier question behind.
    return [
        option.rich(sum(x for x in kinds if x not in conventions.ways or option.share(x) < 1), text)
        or " "
        for option, text in zip(options, texts, strict=True)
    ]


def _split_remark(entry: TypedEntry, texts: list[str], labels: list[str]) -> None:
    """In "b. Because it is a star" the sentence explains the key, unless it is another option."""
    found = _REMARKED.fullmatch(entry.key[:2000])
    if found and keys.resolve(entry.key, texts, labels) is Reason.KEY_NOT_AN_OPTION:
        key, remark = keys.resolve_label(found[1], texts, labels), found[2].lower()
        named = {at for at, text in enumerate(texts) if remark.startswith(text.lower()[:20])}
        if not isinstance(key, Reason) and named <= key and not _MORE_LABELS.search(remark):
            entry.key = found[1]
            unpaired = remark.count(")") > remark.count("(")
            entry.explanation.insert(0, found[2].rstrip(").") if unpaired else found[2])


def _matched(entry: TypedEntry) -> tuple[Option, ...]:
    """Two lists, one numbered and one lettered, with a key such as "1-б, 2-а" or "213"."""
    sides = [{p.label.name.lower(): p.rich() for p in group if p.label} for group in entry.groups]
    key = re.sub(r"([^\W\d])\W{0,3}(\d+)", r"\2-\1", entry.key) if entry.key[:1].isalpha() else ""
    pairs = [(str(each.number), each.text.lower()) for each in pairs_in(key or entry.key)]
    if pairs and pairs[0][0] not in sides[0]:
        pairs = [(name, number) for number, name in pairs]
    names = list(sides[1])
    turns = keys.in_turn(entry.key, names)
    instructed = any(
        _TO_MATCH.search(x) for x in (entry.instruction, *(p.text for p in entry.parts))
    )
    if instructed and len(turns) == len(sides[0]) > 1:
        pairs = [(name, names[at]) for name, at in zip(sides[0], turns, strict=True)]
    if sorted(a for a, _ in pairs) != sorted(sides[0]) or any(b not in sides[1] for _, b in pairs):
        return ()
    spare = [text for name, text in sides[1].items() if name not in {b for _, b in pairs}]
    matched = [Option(sides[0][a], match=sides[1][b]) for a, b in pairs]
    return (*matched, *(Option("", match=text) for text in spare))
