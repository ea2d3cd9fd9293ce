"""A typed test's questions that have no options: gaps, short answers, and true or false."""

import re

from quiz.faults import Fault
from quiz.formats.parsing import keys
from quiz.formats.parsing.labels import masked
from quiz.formats.parsing.numbers import typed_or_number
from quiz.formats.results import Found, Item, Place, Reason, Skipped
from quiz.formats.typed.entries import TypedEntry
from quiz.formats.typed.sections import FILL_IN, GAP, TO_JUDGE, TO_WRITE
from quiz.kinds.gaps.key import Gap, options_for
from quiz.questions import Kind, Option, Question
from vedaclass.richtext import markup

_EITHER_WAY = re.compile(
    r"\s\(?(?:true ?(?:/|or) ?false|t ?/ ?f|верно ?(?:/|или) ?неверно|да ?/ ?нет)\)?[.?]?$", re.I
)
_PUT_RIGHT = re.compile(r"(\w+|не верно)(?:\s?\((.+)\)\.?|(?:[.,:]|\s[-–—])\s(.+))", re.I)
_VERDICT = re.compile(r"(?<=[.!])\s+(?:[-–—]\s)?\(?(T|F|(?i:true|false|(?:не)?верно))\)?$")
_OWN_ANSWER = re.compile(r"(?:\w+['’]s? )?own answers?|answers (?:will|may) vary", re.IGNORECASE)
# Only these words make an open answer of a question with no key.
_ESSAY = re.compile(
    r"^(?:write|напиши\w*) .{0,30}(?:sentences|essay|letter to|paragraph|story|сочинение|эссе"
    r"|рассказ)|разв[её]рнут\w+ ответ|своими словами|сво[её] мнение|ваше мнение"
    r"|in your own words|your opinion",
    re.IGNORECASE,
)
_TO_EXPLAIN = re.compile(
    r"\b(?:объясни|обоснуй|опиши|сравни|докажи|почему|explain|describe|why)", re.I
)
_NUMBERED_WORD = re.compile(r"(?:^|[\s,;]+)\(?\d\d?(?:\)|\.\s|\s?[-–—]\s)\s*")
_BLANK = re.compile(rf"(?:\(\d\d?\)\s?)?(?:{GAP.pattern})(?:\s?\(\d\d?\))?")
_LABELS = re.compile(r"(?:^|\s)[aа][.)].{1,500}?\s[bб][.)]", re.IGNORECASE | re.DOTALL)
_LONGEST_TYPED = 8  # words


def open_question(place: Place, text: str, entry: TypedEntry) -> Item:
    text, key = (text, entry.key) if entry.key else _filled_in(text, entry)
    words = markup.plain(text[:5000])
    is_free = _ESSAY.search(words) or _ESSAY.search(entry.instruction)
    is_long = len(key.split()) > _LONGEST_TYPED
    if _OWN_ANSWER.match(key) or (is_free and not key):
        return Found(place, Question(Kind.OPEN, text, ()))
    if is_long and (is_free or _TO_EXPLAIN.search(words)) and not entry.key_in_doubt:
        return Found(place, Question(Kind.OPEN, text, (Option(key),)))
    if entry.key_in_doubt and key:
        return Skipped(
            place, Reason.AMBIGUOUS_KEY, text, {"key": key[:60]}, keys.typed_answer(text, [])
        )
    # An emphasised T in "T / F" would tell.
    text = words if _EITHER_WAY.search(words) and not _EITHER_WAY.search(text) else text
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
        return Skipped(place, Reason.NOT_A_QUESTION, text, draft=keys.typed_answer(text, []))
    if re.fullmatch(r"[a-dа-г]\)?\.?", key, re.IGNORECASE) and (
        len(entry.parts) > 2 or _LABELS.search(words)
    ):
        return Skipped(
            place, Reason.KEY_NOT_AN_OPTION, text, {"key": key}, keys.typed_answer(text, [])
        )
    # Asked alone, "I ___ (buy) it" does not say which tense is wanted.
    told = f"{entry.instruction}\n{text}" if TO_WRITE.match(entry.instruction) else text
    return Found(place, with_gaps(told, key) or typed_or_number(told, accepted(key, text)))


def with_gaps(text: str, key: str) -> Question | None:
    """Several blanks, and a key that falls into as many parts."""
    blanks = list(_BLANK.finditer(masked(text[:5000]))) if key else []
    # An ellipsis beside real blanks is only punctuation.
    blanks = [each for each in blanks if "_" in each[0]] or blanks
    if len(blanks) < 2:
        return None
    key = key[:2000].rstrip(".")
    ways = [_NUMBERED_WORD.split(key)[1:]] if _NUMBERED_WORD.match(key) else []
    ways += [re.split(sign, key) for sign in (";", r",(?!\d)", r"…|\.{3}", " / ", r"\s[-–—]\s")]
    parts = next(
        (way for way in ways if len(way) == len(blanks) and all(map(str.strip, way))), None
    )
    if not parts:
        return None
    for number, blank in reversed(list(enumerate(blanks, 1))):
        text = text[: blank.start()] + markup.gap(number) + text[blank.end() :]
    return Question(Kind.GAPS, text, options_for([Gap(accepted(x.strip(), "")) for x in parts]))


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
    if TO_JUDGE.search(entry.instruction) and (found := _VERDICT.search(text[-100:])):
        return text.removesuffix(found[0]), found[1]
    if len(entry.parts) != 1 or not (span := entry.parts[0].standing_out):
        return text, ""
    bare = entry.parts[0].text
    before, word, after = bare[: span[0]], bare[slice(*span)], bare[span[1] :]
    if not after.strip(" .)") and keys.truth(word) and not before.rstrip().endswith("/"):
        statement = before.rstrip(" \t(-–—")
        return (statement, word) if statement.endswith((".", "!")) else (text, "")
    if before.rstrip().endswith("/") or after.lstrip().startswith("/"):
        return bare, word
    on_a_line = before.endswith("_") or after.startswith("_")
    instructed = FILL_IN.match(entry.instruction) and not GAP.search(text) and word[0] != "("
    if on_a_line or (instructed and not before.endswith("(")):
        return f"{before.rstrip('_')}_____{after.lstrip('_')}", word
    return text, ""
