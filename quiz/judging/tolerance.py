"""Near misses: articles, forms, slips and word order, and which of them a tolerant set forgives."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from quiz.judging.words import (
    grammar,
    is_form,
    is_misspelt,
    is_name_in_a_case,
    is_roman,
    is_slip,
    respaced,
)
from vedaclass.language.contractions import TWO_WORDS, has_apostrophe
from vedaclass.language.terms import Sort, Term

_ARTICLES = frozenset({"a", "an", "the"})
_CONJUNCTIONS = frozenset({"and", "or"})
# Each binds the word after it, so the two may move only together.
_BINDING = frozenset(
    """не ни нет без в во на из от до к ко с со у о об за над под перед после вокруг около между
    через для по при против чем внутри раньше позже затем потом минус плюс
    not no non never without in on at of from to into onto by for with around round about above
    below under over before after behind between than then inside outside per minus plus
    is are was were""".split()  # noqa: SIM905
)

_NUMBER_WORD = re.compile(
    r"one|two|three|(four|six|seven|eight|nine)(teen|ty)?|five|ten|(twen|thir|for|fif|eigh)ty"
    r"|hundreds?|thousands?|[mb]illions?|один|одна|дв[ае]|три|четыре|пять|шесть|семь|восемь|девять"
    r"|\w*(десят|дцат|сот)ь?|сорок|девяносто|сто|двести|триста|четыреста|(тысяч|миллион|миллиард)\w*"
)


class Distance(NamedTuple):
    """How far an answer is from the wanted one. Articles and spaces cost nothing."""

    # Near, but too far or too doubtful to count as right even in a tolerant set.
    unforgivable: bool = False
    slips: int = 0
    forms: int = 0
    reordered: bool = False


def distance(typed: Sequence[Term], wanted: Sequence[Term]) -> Distance | None:
    """None when the typed answer is another answer altogether."""
    typed = respaced(typed, wanted, forgiving=True)
    wanted = _without_articles(wanted, keep=set())
    typed = _without_articles(typed, keep={term.key for term in wanted})
    if not wanted or len(typed) != len(wanted):
        return None
    # For each wanted term, the place of the typed one that stands for it.
    places: dict[int, int] = {}
    _pair(typed, wanted, places, Term.reads_as)
    forms = _pair(typed, wanted, places, is_form)
    if forms or any(map(is_roman, wanted)):
        forms += _pair(typed, wanted, places, is_name_in_a_case)
    slips = _pair(typed, wanted, places, is_slip)
    misspelt = _pair(typed, wanted, places, is_misspelt)
    if len(places) < len(wanted):
        return None
    order = [places[at] for at in range(len(wanted))]
    reordered = order != sorted(order)
    if reordered and _is_formula(wanted):
        return None
    unforgivable = (
        bool(misspelt)
        or any(_is_another_word(typed[places[at]], term) for at, term in enumerate(wanted))
        or (reordered and _order_matters(wanted, order))
        or _roles_changed([wanted[at] for at in forms], wanted, reordered)
    )
    return Distance(unforgivable, len(slips + misspelt), len(forms), reordered)


def is_only_spelling(gap: Distance, typed: Sequence[Term], wanted: Sequence[Term]) -> bool:
    ours, theirs = ([x.key for x in each if x.key in _ARTICLES] for each in (wanted, typed))
    return not gap.forms and not gap.reordered and ours == theirs


def _is_another_word(typed: Term, wanted: Term) -> bool:
    return wanted.key in TWO_WORDS and has_apostrophe(typed) != has_apostrophe(wanted)


def _without_articles(terms: Sequence[Term], keep: set[str]) -> list[Term]:
    return [term for at, term in enumerate(terms) if term.key in keep or not _is_article(terms, at)]


def _is_article(terms: Sequence[Term], at: int) -> bool:
    """Not the letter of "vitamin A" or "a + b", nor an article that is itself the answer."""
    term = terms[at]
    if term.key not in _ARTICLES or at + 1 == len(terms):
        return False
    after = terms[at + 1]
    if after.sort is Sort.SYMBOL or after.key in _ARTICLES | _CONJUNCTIONS:
        return False
    if term.key != "a":
        return True
    return after.sort is Sort.WORD and len(after.key) > 1 and (at == 0 or term.spelling == "a")


def _pair(
    typed: Sequence[Term],
    wanted: Sequence[Term],
    places: dict[int, int],
    alike: Callable[[Term, Term], bool],
) -> list[int]:
    """Adds to `places` the terms that are alike, and says which wanted ones those were."""
    paired = []
    free = sorted(set(range(len(typed))) - set(places.values()))
    for at, term in enumerate(wanted):
        if at in places:
            continue
        nearest_first = [at, *free] if at in free else free
        place = next((place for place in nearest_first if alike(typed[place], term)), None)
        if place is not None:
            places[at] = place
            free.remove(place)
            paired.append(at)
    return paired


def _order_matters(wanted: Sequence[Term], order: list[int]) -> bool:
    letters = [term for term in wanted if len(term.key) == 1 and term.key not in _BINDING | {"и"}]
    if sum(term.sort is Sort.WORD for term in letters) > 1:
        return True
    if sum(bool(_NUMBER_WORD.fullmatch(term.key)) for term in wanted) > 1:
        return True
    numbers = [
        order[at] for at, term in enumerate(wanted) if term.sort is Sort.NUMBER or is_roman(term)
    ]
    # "April 12, 1961" may turn round. "2 hours 30 minutes" may not.
    if len(numbers) > 1 and (numbers != sorted(numbers) or len(wanted) - len(numbers) > 1):
        return True
    for at, term in enumerate(wanted[:-1]):
        if term.key in _BINDING and order[at + 1] != order[at] + 1:
            return True
        crossed = max(order[:at], default=-1) > order[at] > min(order[at + 1 :])
        if crossed and grammar(term.key).is_predicate(term.key):
            return True  # The Earth orbits the Sun.
    return False


def _is_formula(wanted: Sequence[Term]) -> bool:
    return any(term.sort is Sort.SYMBOL for term in wanted) or any(
        one.end == other.start for one, other in pairwise(wanted)
    )


def _roles_changed(inflected: list[Term], wanted: Sequence[Term], reordered: bool) -> bool:
    """Two nouns in other cases may have swapped parts: спутник планеты, планета спутника."""
    if sum(grammar(term.key).is_noun(term.key) for term in inflected) < 2:
        return False
    if any(term.key == "и" for term in wanted):
        return False
    return reordered or any(grammar(term.key).is_predicate(term.key) for term in wanted)
