"""A typed test's questions that have no options: gaps, short answers, and true or false."""

import re

from quiz.faults import Fault
from quiz.formats.parsing import keys
from quiz.formats.results import Found, Item, Place, Reason, Skipped
from quiz.formats.typed.entries import TypedEntry
from quiz.formats.typed.sections import FILL_IN, GAP, TO_JUDGE, TO_WRITE

_EITHER_WAY = re.compile(
    r"\s\(?(?:true ?(?:/|or) ?false|t ?/ ?f|верно ?(?:/|или) ?неверно|да ?/ ?нет)\)?[.?]?$", re.I
)
_PUT_RIGHT = re.compile(r"(\w+|не верно)(?:\s?\((.+)\)\.?|(?:[.,:]|\s[-–—])\s(.+))", re.I)
_OWN_ANSWER = re.compile(r"(?:\w+['’]s? )?own answers?|answers (?:will|may) vary", re.IGNORECASE)
_ESSAY = re.compile(r"(?:write|напиши\w*) .{0,20}(?:sentences|essay|letter to|сочинение)", re.I)


def open_question(place: Place, text: str, entry: TypedEntry) -> Item:
    text, key = (text, entry.key) if entry.key else _filled_in(text, entry)
    if _OWN_ANSWER.match(key) or (not key and _ESSAY.match(text)):
        return Skipped(place, Reason.ESSAY, text)
    if entry.key_in_doubt and key:
        return Skipped(place, Reason.AMBIGUOUS_KEY, text, {"key": key[:60]})
    statement = _EITHER_WAY.sub("", text).rstrip()
    judged = statement != text or bool(entry.number and TO_JUDGE.search(entry.instruction))
    loosely = judged or ("?" not in text and key.lower() in ("да", "нет"))
    # "False. It is red." gives the verdict, and then puts the statement right.
    found = _PUT_RIGHT.fullmatch(key[:2000]) if judged or TO_JUDGE.match(text) else None
    if found and keys.truth(found[1], loosely=True):
        remark = found[2] or found[3]
        # "T, F, T" is for several statements.
        if not keys.truth(re.split(r"[\s,;]", remark)[0], loosely=True):
            key, loosely = found[1], True
            entry.explanation.insert(0, remark)
    if value := keys.truth(key, loosely=loosely):
        return Found(place, keys.true_or_false(statement, value))
    if judged and not key:
        return Skipped(place, Fault.NO_KEY, text, draft=keys.true_or_false(statement, ""))
    if not (key or entry.number or "?" in text):
        return Skipped(place, Reason.NOT_A_QUESTION, text)
    if re.fullmatch(r"[a-dа-г]\)?\.?", key, re.IGNORECASE) and len(entry.parts) > 2:
        return Skipped(place, Reason.KEY_NOT_AN_OPTION, text, {"key": key})
    # Asked alone, "I ___ (buy) it" does not say which tense is wanted.
    told = f"{entry.instruction}\n{text}" if TO_WRITE.match(entry.instruction) else text
    return Found(place, keys.typed_answer(told, accepted(key, text)))


def accepted(key: str, text: str) -> list[str]:
    """ "didn't / did not" gives two answers, unless there are two gaps to fill."""
    key = key if key.count(".") > 1 else key.rstrip(".")
    ways = key.split(" / ")
    worded = all(re.search(r"[^\W\d]{2}", way) for way in ways)
    return ways if worded and len(GAP.findall(text)) < 2 else [key]


def _filled_in(text: str, entry: TypedEntry) -> tuple[str, str]:
    """The question and its answer, from a teacher's copy where the answer stands out in the line.

    Words also stand out for stress, so something else must show that this one is the answer.
    """
    if len(entry.parts) != 1 or not (span := entry.parts[0].standing_out):
        return text, ""
    before, word, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    if not after.strip(" .)") and keys.truth(word) and not before.rstrip().endswith("/"):
        statement = before.rstrip(" \t(-–—")
        return (statement, word) if statement.endswith((".", "!")) else (text, "")
    if before.rstrip().endswith("/") or after.lstrip().startswith("/"):
        return text, word
    on_a_line = before.endswith("_") or after.startswith("_")
    instructed = FILL_IN.match(entry.instruction) and not GAP.search(text) and word[0] != "("
    if on_a_line or (instructed and not before.endswith("(")):
        return f"{before.rstrip('_')}_____{after.lstrip('_')}", word
    return text, ""
