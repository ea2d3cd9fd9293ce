"""Comparing word with word: the same, another form, or a slip."""

import re
from collections.abc import Sequence
from typing import Protocol

from rapidfuzz.distance import OSA

from vedaclass.language import english, russian
from vedaclass.language.contractions import has_apostrophe
from vedaclass.language.letters import is_cyrillic, plain_word, twin, without_accents
from vedaclass.language.numerals import roman
from vedaclass.language.terms import APOSTROPHES, Sort, Term
from vedaclass.language.wordlists import word_list

SHORTEST_WITH_A_SLIP = 5
# Where the hyphen is a rule of spelling: кто-то, из-за, по-русски.
_HYPHENATED = re.compile(
    r"(?<=\w)[-‐‑](то|либо|нибудь|таки|ка)\b|\b(кое|из|по|во|в|пол)[-‐‑](?=\w)", re.I
)

# Chemists' names differ by a letter, and the dictionaries lack many of them: алкен, алкин.
_CHEMICAL = re.compile(
    r"\w*(мет|эт|проп|бут|пент|гекс|гепт|окт|нон|дек|алк)(ан|ен|ин|ил)(ол|аль|он)?"
    r"|\w*(сульф|нитр|хлор|фосф|карб|карбон|бром|[ий]од|фтор|силик|циан)(ат|ит|ид)"
    r"|\w*(meth|eth|prop|but|pent|hex|hept|oct|non|dec|alk)([ae]n(e|ol|al|one)|yne|yl)"
    r"|\w*(sul(f|ph)|nitr|chlor|phosph|carb|carbon|brom|iod|fluor|silic|cyan)(ate|ite|ide)"
    r"|(сахар|мальт|лакт|амил|целлюл|трегал|инверт)аза|(sucr|malt|lact|amyl|cellul|trehal)ase"
)
# Beginnings that turn a word into its opposite, whether or not the dictionary has both.
_OPPOSITES = (("макро", "микро"), ("macro", "micro"))
_ADJECTIVE = re.compile(r"\w+([нк](ый|ий|ая|ое|ые|ие)|ic|ical)")


class Grammar(Protocol):
    def is_word(self, word: str) -> bool: ...
    def is_noun(self, word: str) -> bool: ...
    def is_predicate(self, word: str) -> bool: ...
    def are_forms(self, one: str, other: str) -> bool: ...


def grammar(word: str) -> Grammar:
    """By the word's own alphabet, since a vocabulary set holds both languages."""
    if is_cyrillic(word):
        return russian
    return english


def is_real(word: str) -> bool:
    language = "ru" if is_cyrillic(word) else "en"
    # What the dictionaries lack: new words, and names from the sky and from myths.
    listed = any(word in word_list(language, name) for name in ("allowed", "known-names"))
    return listed or bool(_CHEMICAL.fullmatch(word)) or grammar(word).is_word(word)


def is_roman(term: Term) -> bool:
    latin = twin(term.spelling) if is_cyrillic(term.key) else term.key
    return bool(roman(latin)) and (term.spelling.isupper() or set(latin) <= set("ivx"))


def small_marks(term: Term, text: str) -> str:
    """The apostrophe or hyphen that is part of this word's spelling in the text, or ""."""
    if term.sort is not Sort.WORD:
        return ""
    if has_apostrophe(term):
        return "'"
    if term.key.endswith("s") and re.match(rf"[{APOSTROPHES}](?!\w)", text[term.end :]):
        quoted = re.search(rf"(?<!\w)[{APOSTROPHES}]\w", text[: term.end])
        return "" if quoted else "s'"
    particles = (each.span(1) if each[1] else each.span(2) for each in _HYPHENATED.finditer(text))
    return "-" if len(term.key) < 7 and (term.start, term.end) in particles else ""


def marks_in(terms: Sequence[Term], text: str) -> list[tuple[str, str]]:
    """What tells "it's" from "its", and "boy's" from "boys'"."""
    return [(term.key, mark) for term in terms if (mark := small_marks(term, text))]


def is_verbatim(typed: Sequence[Term], wanted: Sequence[Term]) -> bool:
    typed = respaced(typed, wanted, forgiving=False)
    return len(typed) == len(wanted) and all(map(Term.reads_as, typed, wanted))


def respaced(typed: Sequence[Term], wanted: Sequence[Term], *, forgiving: bool) -> list[Term]:
    """`typed` with its words joined or parted as in `wanted`, where only the spaces differ."""
    keys = {term.key for term in wanted}
    result: list[Term] = []
    at = 0
    while at < len(typed):
        found = None if typed[at].key in keys else _respacing(typed[at:], wanted, forgiving)
        count, replacement = found or (1, [typed[at]])
        result += replacement
        at += count
    return result


def _respacing(
    typed: Sequence[Term], wanted: Sequence[Term], forgiving: bool
) -> tuple[int, Sequence[Term]] | None:
    """How many of the first typed words spell some wanted ones, and which."""
    first = typed[0]
    for at, term in enumerate(wanted):
        if first.key.startswith(term.key) and (parts := _parts(first, wanted[at:], forgiving)):
            return 1, parts
        if term.key.startswith(first.key) and (parts := _parts(term, typed, forgiving)):
            return len(parts), [term]
    return None


def _parts(whole: Term, following: Sequence[Term], forgiving: bool) -> Sequence[Term]:
    """The first few of `following`, if together they spell `whole` and mean nothing else."""
    rest, count = whole.key, 0
    for term in following:
        if term.sort is not Sort.WORD or not rest.startswith(term.key):
            break
        rest, count = rest.removeprefix(term.key), count + 1
    parts = following[:count]
    if rest or count < 2 or is_roman(whole):
        return ()
    if all(len(part.key) == 1 for part in parts):
        return parts  # U.S.A.
    first = parts[0].key
    if len(first) == 1 and first.isascii() and first not in "ai":
        return parts  # X-ray, e-mail
    if not forgiving:
        return ()  # «Небыл» and "alot" are slips.
    if all(len(part.key) > 2 for part in parts):
        return parts  # super nova
    # "A part" is not "apart".
    return () if is_real(whole.key) and all(is_real(part.key) for part in parts) else parts


def is_form(typed: Term, wanted: Term) -> bool:
    if not _are_plain_words(typed, wanted) or min(len(typed.key), len(wanted.key)) < 2:
        return False
    if not is_cyrillic(wanted.key) and without_accents(wanted.key) == typed.key:
        return len(typed.key) > 3 and is_real(typed.key)  # café
    return grammar(wanted.key).are_forms(typed.key, wanted.key)


def is_slip(typed: Term, wanted: Term) -> bool:
    """One letter added, lost or changed, or two neighbours swapped, making no other word."""
    if len(wanted.key) < SHORTEST_WITH_A_SLIP or OSA.distance(typed.key, wanted.key) > 1:
        return False
    if not _are_plain_words(typed, wanted) or is_real(typed.key):
        return False
    if _is_opposite(typed.key, wanted.key):
        return False
    # Capitals inside what is no word make a formula, such as NaHCO or HCOOH.
    return wanted.spelling[1:].islower() or is_real(wanted.key)


def is_misspelt(typed: Term, wanted: Term) -> bool:
    """More than a slip: a letter in a short word or two in a long one, making no other word."""
    most = 0 if len(wanted.key) < 3 else 1 if len(wanted.key) < 6 else 2
    if not _are_plain_words(typed, wanted) or OSA.distance(typed.key, wanted.key) > most:
        return False
    if _is_opposite(typed.key, wanted.key) or typed.key in (f"не{wanted.key}", f"un{wanted.key}"):
        return False
    if is_real(typed.key):
        # «Дира» is in the dictionary as somebody's name, but here it is a misspelt дыра.
        return russian.is_only_a_name(typed.key) and russian.is_common(wanted.key)
    return wanted.spelling[1:].islower() or is_real(wanted.key)


def _is_opposite(typed: str, wanted: str) -> bool:
    if typed in (f"а{wanted}", f"a{wanted}") and typed[0] != wanted[0]:
        return bool(_ADJECTIVE.fullmatch(wanted))  # атипичный
    pairs = (*_OPPOSITES, *map(reversed, _OPPOSITES))
    return any(typed.startswith(one) and wanted.startswith(other) for one, other in pairs)


def is_name_in_a_case(typed: Term, wanted: Term) -> bool:
    """Alone, Петра may be another name. In "Петра Великого" it is a case of Пётр."""
    if not (_are_plain_words(typed, wanted) and is_cyrillic(wanted.key)):
        return False
    names = (each.lemma for each in russian.readings(typed.key) if {"Name", "sing"} <= each.tags)
    return wanted.key in map(plain_word, names)


def _are_plain_words(typed: Term, wanted: Term) -> bool:
    return (
        typed.sort is wanted.sort is Sort.WORD
        and is_cyrillic(typed.key) == is_cyrillic(wanted.key)
        and not (is_roman(typed) or is_roman(wanted))
    )
