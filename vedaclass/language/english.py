"""English words and their forms, from spylls and pyspellchecker. Functions take a plain word."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import spylls.hunspell
from spellchecker import SpellChecker

from vedaclass.language.lazy import once


def _by_form(table: str) -> dict[str, str]:
    rows = (row.split("/") for row in table.split())
    return {form: word for word, *forms in rows for form in forms}


_IRREGULAR_PLURALS = _by_form("""
    man/men woman/women child/children person/people foot/feet tooth/teeth goose/geese mouse/mice
    louse/lice ox/oxen die/dice penny/pence leaf/leaves life/lives knife/knives wife/wives
    half/halves wolf/wolves calf/calves shelf/shelves loaf/loaves thief/thieves elf/elves
    scarf/scarves hoof/hooves dwarf/dwarves nucleus/nuclei radius/radii cactus/cacti fungus/fungi
    focus/foci stimulus/stimuli octopus/octopi hippopotamus/hippopotami genus/genera nebula/nebulae
    nova/novae supernova/supernovae formula/formulae antenna/antennae larva/larvae alga/algae
    vertebra/vertebrae aurora/aurorae corona/coronae amoeba/amoebae pupa/pupae spectrum/spectra
    bacterium/bacteria datum/data medium/media stratum/strata quantum/quanta maximum/maxima
    minimum/minima millennium/millennia phenomenon/phenomena criterion/criteria
    mitochondrion/mitochondria axis/axes analysis/analyses hypothesis/hypotheses crisis/crises
    oasis/oases thesis/theses index/indices matrix/matrices vertex/vertices appendix/appendices
    quiz/quizzes
""")
_IRREGULAR_VERBS = _by_form("""
    go/goes/going/went/gone do/does/doing/did/done have/has/had make/made
    take/took/taken give/gave/given come/came see/saw/seen eat/ate/eaten run/ran write/wrote/written
    fly/flew/flown grow/grew/grown know/knew/known throw/threw/thrown draw/drew/drawn swim/swam/swum
    sing/sang/sung drink/drank/drunk
    begin/began/begun freeze/froze/frozen shine/shone spin/spun
    rise/risen fall/fallen buy/bought bring/brought catch/caught teach/taught sleep/slept say/said
    speak/spoke/spoken break/broke/broken drive/drove/driven hold/held keep/kept
    send/sent build/built
    be/am/is/are/was/were/been get/got/gotten find/found tell/told think/thought sit/sat
    stand/stood meet/met lose/lost win/won pay/paid sell/sold feel/felt hear/heard wear/wore/worn
    ride/rode/ridden choose/chose/chosen forget/forgot/forgotten spend/spent understand/understood
""")
_IRREGULAR = _IRREGULAR_PLURALS | _IRREGULAR_VERBS
_PARTICIPLE = re.compile(r"\w{2,}(ed|en|wn|ght)|come|run|put|read|cut|lost|left|found|told|met|won")
# These only look like forms of a shorter word.
_OWN_WORDS = frozenset(
    """news mars physics ethics politics economics mechanics optics graphics statistics glasses
    goods customs means species series shorts pants tights arms woods manners spectacles lens
    ceres hades pisces aries wales james windows evening morning herring earring pudding
    lightning building painting meaning clothing ceiling wedding stocking seed feed need weed
    wicked united""".split()  # noqa: SIM905
)
# An ending, what stood in its place, and the flag that Hunspell gives a word which takes it.
_ENDINGS = (
    ("ies$", "y", ""),
    ("(?<=[sxzho])es$", "", ""),
    ("(?<!s)s$", "", ""),
    ("ied$", "y", "D"),
    ("(?<=e)d$", "", "D"),
    ("(?<!e)ed$", "", "D"),
    ("ing$", "e", "G"),
    ("ing$", "", "G"),
    (r"([bdglmnprt])\1(?:ed|ing)$", r"\1", "S"),
)
# These double their last letter, so hoping and stared are not of hop and star.
_DOUBLES = re.compile("[^aeiou]+[aeiou][^aeiouwxy]")
_BRITISH = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{2}[tb])re(s?)$", r"er\1"),
    (r"(?<=\w{3}[iy])s(e[sdr]?|ing|ations?)$", r"z\1"),
    (r"(?<=\w{3}e)ll(ed|ing|ers?)$", r"l\1"),
    (r"(?<=\w{3})ence(s?)$", r"ense\1"),
    (r"^sulph", "sulf"),
    (r"^grey", "gray"),
    (r"^tyre", "tire"),
    (r"^pyjama", "pajama"),
    (r"^mould", "mold"),
    (r"^plough", "plow"),
    (r"^aluminium", "aluminum"),
    (r"^aeroplane", "airplane"),
    (r"^programme(s?)$", r"program\1"),
    (r"^jewellery", "jewelry"),
    (r"^moustache", "mustache"),
)


@once
def _hunspell() -> Any:
    # By its full path: a bare "en_US" would prefer a file of that name in the working folder.
    folder = Path(spylls.hunspell.__file__).parent / "data" / "en"
    return spylls.hunspell.Dictionary.from_files(str(folder / "en_US"))


@once
def _frequencies() -> dict[str, int]:
    return dict(SpellChecker(language="en").word_frequency.dictionary)


def is_spelled(spelling: str) -> bool:
    """Whether Hunspell has the word with these capitals or fewer: Paris and NASA, not paris."""
    return bool(_hunspell().lookup(spelling))


def is_abbreviation(word: str) -> bool:
    return bool(_hunspell().dic.homonyms(word.upper()))


def is_in_use(word: str) -> bool:
    """Whether the frequency list has it. That list is wider, but holds names in lower case."""
    return word in _frequencies()


def american(word: str) -> str:
    """The American spelling of a British one; any other word as it is."""
    for pattern, replacement in _BRITISH:
        other = re.sub(pattern, replacement, word)
        if other != word and is_spelled(other) and (pattern[0] == "^" or not is_spelled(word)):
            return other
    return word


def is_word(word: str) -> bool:
    return is_in_use(word) or is_spelled(word.upper())


def is_noun(word: str) -> bool:
    """Always false: it serves to compare cases, and English has none."""
    return False


def is_predicate(word: str) -> bool:
    return word in _IRREGULAR_VERBS or any("G" in _flags(stem) for stem in _stems(word))


def may_be_participle(word: str) -> bool:
    irregular = word in _IRREGULAR_VERBS and not word.endswith(("s", "ing"))
    return irregular or bool(_PARTICIPLE.fullmatch(word))


def are_forms(one: str, other: str) -> bool:
    """Whether these are two forms, or the British and American spellings, of one word."""
    return bool(_lemmas(one) & _lemmas(other))


@lru_cache(maxsize=4096)
def _lemmas(word: str) -> frozenset[str]:
    word = american(word)
    return frozenset({word, *_stems(word)})


def singulars(word: str) -> set[str]:
    """What the word may be the plural of."""
    plural = word in _IRREGULAR_PLURALS or (word.endswith("s") and word not in _IRREGULAR_VERBS)
    return set(_stems(word)) if plural else set()


def _stems(word: str) -> Iterator[str]:
    if word in _IRREGULAR:
        yield _IRREGULAR[word]
        return
    if word in _OWN_WORDS:
        return
    for ending, replacement, flag in _ENDINGS:
        stem = re.sub(ending, replacement, word)
        if stem == word or len(stem) < 3:
            continue
        if flag in ("D", "G") and _DOUBLES.fullmatch(stem):
            continue
        if flag in _flags(stem) if flag else _may_take_s(stem, word):
            yield stem


def _may_take_s(stem: str, word: str) -> bool:
    if word.endswith("es") and stem == word[:-2] and "S" in _flags(word[:-1]):
        return "S" in _flags(stem) and stem[-1] in "sxz"  # bathes is of bathe, not of bath
    # Known as a name alone, it is not a plural: Athens, Paris.
    return is_spelled(word) or not is_spelled(word.title())


def _flags(stem: str) -> set[str]:
    return {flag for entry in _hunspell().dic.homonyms(stem) for flag in entry.flags}
