"""Capitals and stress marks that carry meaning: CO and Co, Aa and aa, звонИт, МВт and мВт."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from quiz.judging.words import is_real
from vedaclass.language.letters import in_latin, is_cyrillic
from vedaclass.language.terms import Sort, Term
from vedaclass.language.units import is_mega

_ELEMENT = "|".join(
    """H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se
    Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy
    Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf
    Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og""".split()  # noqa: SIM905
)
_FORMULA = re.compile(f"(?:{_ELEMENT})+")
# Far more often words than elements.
_WORDS = frozenset({"no", "in", "he", "as", "at", "be", "am"})
_GENES = re.compile(r"(?:([a-hk-wyz])\1)+|ab", re.I)
_MEGA_OR_MILLI = re.compile("[мm](?:вт|в|а|н|дж|па|гц|ом|эв|м|г|w|v|a|n|j|pa|hz|ev|ω|m|g)")
_BYTES_OR_BITS = re.compile("[kKMGT][Bb]")
# Each names one quantity as a capital and another as a small letter: V and v, T and t.
_QUANTITIES = frozenset("fgmnpqrstv")
_VOWELS = "аеёиоуыэюя"


class Capitals(Enum):
    AGREE = auto()
    # The typed answer does not show them: "nacl", «звонит».
    UNSHOWN = auto()
    DIFFER = auto()


def compare_capitals(typed: Sequence[Term], wanted: Sequence[Term]) -> Capitals:
    """Each wanted word against the first unused typed one that has its letters."""
    unused = [term for term in typed if term.sort is Sort.WORD]
    words = [term for term in wanted if term.sort is Sort.WORD]
    letters = {term.spelling for term in words if len(term.key) == 1}
    in_formula = any(term.sort is Sort.SYMBOL for term in wanted)
    found = set()
    for term in words:
        ours = next((each for each in unused if each.reads_as(term)), None)
        if ours is None:
            # A slip or another form cannot show them.
            found.add(Capitals.UNSHOWN if _is_notation(term, wanted) else Capitals.AGREE)
            continue
        unused.remove(ours)
        if in_latin(ours.spelling) == in_latin(term.spelling):
            continue
        if in_formula and term.spelling.swapcase() in letters:
            return Capitals.DIFFER  # The R and r of one formula
        found.add(_compare(ours, term, wanted))
        if names_quantities(term, wanted):
            found.add(Capitals.UNSHOWN)
    return max(found, key=lambda each: each.value, default=Capitals.AGREE)


def names_quantities(term: Term, answer: Sequence[Term]) -> bool:
    """Whether it is the V that stands alone, or the p or mv of p = mv."""
    if len(answer) == 1:
        return term.key in _QUANTITIES
    letters = len(term.key) <= 2 and not _QUANTITIES.isdisjoint(term.key)
    return letters and any(each.key == "=" for each in answer)


def are_telling(term: Term) -> bool:
    """Whether this word, in other capitals, could be another answer."""
    spelling = in_latin(term.spelling)
    formula = _FORMULA.fullmatch(spelling) and not (spelling.istitle() and term.key in _WORDS)
    return len(spelling) > 1 and bool(
        (formula and not _is_russian_word(term) and (len(spelling) == 2 or not spelling.isupper()))
        or _are_genes(term)
        or _MEGA_OR_MILLI.fullmatch(term.key)
        or _BYTES_OR_BITS.fullmatch(spelling)
        or _has_inner_capital(term)
        or _stress(term) is not None
    )


def _compare(typed: Term, wanted: Term, key: Sequence[Term]) -> Capitals:
    ours, theirs = in_latin(typed.spelling), in_latin(wanted.spelling)
    if _MEGA_OR_MILLI.fullmatch(wanted.key) and _is_a_unit(wanted, key):
        return Capitals.AGREE if is_mega(ours) == is_mega(theirs) else Capitals.DIFFER
    if _are_genes(wanted):
        return Capitals.DIFFER
    if _BYTES_OR_BITS.fullmatch(theirs):
        return Capitals.AGREE if ours.islower() or ours[1] == theirs[1] else Capitals.DIFFER
    if (marked := _stress(typed)) is not None:
        # A first capital may be the stress of Иксы, or only the start of a name.
        first = wanted.spelling[0] in _VOWELS.upper() and wanted.spelling.istitle()
        stress = _stress(wanted) if _stress(wanted) is not None else 0 if first else marked
        accented_name = "\u0301" in typed.spelling and _stress(wanted) is None
        return Capitals.AGREE if marked == stress or accented_name else Capitals.DIFFER
    if _is_chemical(wanted, key):
        if _FORMULA.fullmatch(ours):
            return Capitals.DIFFER
        two_ways = len(key) == 1 and _FORMULA.fullmatch(ours.title()) and len(ours) == 2
        # H2O may be typed all in small letters, as an abbreviation may.
        shown = theirs.isupper() and ours.islower() and not two_ways
        return Capitals.AGREE if shown else Capitals.UNSHOWN
    if _is_notation(wanted, key):
        return Capitals.DIFFER if _has_inner_capital(typed) else Capitals.UNSHOWN
    return Capitals.AGREE


def _is_notation(term: Term, key: Sequence[Term]) -> bool:
    """Whether the word cannot be written at all without its capitals."""
    if not _has_inner_capital(term) or term.spelling.isupper():
        return False
    if is_cyrillic(term.key):
        return _stress(term) is not None
    # The stress of reCORD, but not the look of YouTube.
    stressed = re.fullmatch("[a-z]+[A-Z]{3,}[a-z]*|[A-Z]{2,}[a-z]{2,}", term.spelling)
    return _is_chemical(term, key) or bool(stressed and len(term.key) > 4 and is_real(term.key))


def _is_chemical(term: Term, key: Sequence[Term]) -> bool:
    if len(term.key) < 2 or _is_russian_word(term):
        return False
    counted = any(each.start == term.end and each.sort is Sort.NUMBER for each in key)
    alone = len(key) == 1 and term.spelling.isupper()
    # Otherwise it is an ordinary word, or a sentence in capitals.
    plain = term.key in _WORDS or (term.spelling.isupper() and len(term.key) > 2)
    return bool(_FORMULA.fullmatch(in_latin(term.spelling))) and (
        counted or not plain or (alone and len(term.key) == 2)
    )


def _is_russian_word(term: Term) -> bool:
    """Russians type СО for CO, but their Не and НО are no chemistry."""
    return is_cyrillic(term.key) and (not term.spelling.isupper() or term.key in ("но", "вс"))


def _is_a_unit(term: Term, key: Sequence[Term]) -> bool:
    at = key.index(term)
    return len(key) == 1 or (at > 0 and (key[at - 1].sort is Sort.NUMBER or key[at - 1].key == "/"))


def _are_genes(term: Term) -> bool:
    if is_cyrillic(term.key):
        return bool(re.fullmatch("аа(?:вв|бб)?(?:сс)?|вв(?:сс)?", term.key))
    return bool(_GENES.fullmatch(term.key)) and term.key not in ("mm", "cc", "pp")


def _has_inner_capital(term: Term) -> bool:
    """Not all in capitals, and not typed with Caps Lock on: мАРС."""
    rest = term.spelling[1:]
    caps_lock = rest.isupper() and len(rest) > 2
    return rest != rest.lower() and not term.spelling.isupper() and not caps_lock


def _stress(term: Term) -> int | None:
    """Which vowel of a Russian word is marked, by an accent or by a lone inner capital."""
    if not is_cyrillic(term.key) or sum(letter in _VOWELS for letter in term.key) < 2:
        return None
    text = unicodedata.normalize("NFC", term.spelling)
    inner = [at for at, letter in enumerate(text) if at and letter.isupper()]
    if (accent := text.find("\u0301")) > 0:
        inner = [accent - 1]
    return inner[0] if len(inner) == 1 and text[inner[0]].lower() in _VOWELS else None
