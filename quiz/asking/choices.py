"""Word pairs asked as choices, with wrong options from the same set."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from django.db.models import Q
from django.utils import translation

from quiz.asking.marking import Marker
from quiz.asking.models import Asked, Overrule
from quiz.bank.models import BankQuestion
from quiz.judging import answer_key, as_typed
from quiz.kinds.components import in_words
from quiz.kinds.registry import kind_of, kinds_where
from quiz.marking import UnreadableAnswer
from quiz.numbers import parse
from quiz.questions import Kind, Option, Question
from vedaclass.language.letters import is_cyrillic
from vedaclass.language.terms import fold
from vedaclass.richtext.markup import pictures_in

WRONG_OPTIONS, FEWEST_WRONG = 3, 2
# Neighbours are read so many at a time on each side, and no further than so many times.
_STEP, _MOST_STEPS = 8, 6
_BRACKETS = re.compile(r"\s?[(\[][^()\[\]]*[)\]]")
_PARTICLE = re.compile(r"^(?:to|an?|the) ")
_KINDS = kinds_where(lambda kind: kind.typed and kind.fits_a_card)


def is_pair(question: Question) -> bool:
    """A word, term, sum or picture with its other side.

    "Name a gas giant." is none: another question's answer might suit it, and the set cannot tell.
    """
    if question.kind not in _KINDS or question.verbatim or question.passage or not question.right:
        return False
    is_sentence = re.search(r"[^=\s]\s*[.?!:]$|\w\?|__|…", question.text)
    return bool(not is_sentence or question.picture or kind_of(question).is_translation(question))


def as_choices(questions: Iterable[BankQuestion]) -> list[Asked]:
    """Each pair as a choice that still belongs to its question. Any other is asked as it is.

    A pair with too few safe wrong options stays typed. The same set gives the same options.
    """
    questions = list(questions)
    by_set = defaultdict(list)
    for each in questions:
        by_set[each.question_set_id].append(each)
    asked = {}
    for its in by_set.values():
        language = its[0].question_set.language
        choices = choices_for([each for each in its if is_pair(each.plain())], language)
        for each in its:
            asked[each.pk] = Asked.of_plain(choices.get(each.pk) or each.plain(), language, each.pk)
    return [asked[each.pk] for each in questions]


def choices_for(pairs: Sequence[BankQuestion], language: str) -> dict[int, Question]:
    """By id, those of one set's pairs that have enough wrong options. Nothing is stored."""
    if not pairs:
        return {}
    accepted = defaultdict(list)
    for rule in Overrule.objects.filter(question__in=pairs, right=True):
        accepted[rule.question_id].append(rule.given)
    meanings = [senses_of(each) for each in relatives(pairs)]
    made = {}
    for pair in pairs:
        question = pair.plain()
        own = senses_of(question) | {_sense(each) for each in accepted[pair.pk]}
        taken = own.union(*(each for each in meanings if each & own))
        marker = Marker(question, language, {answer_key(x): True for x in accepted[pair.pk]})
        wrong = []
        for other in _neighbours(pair):
            if _is_alike(question, other) and not taken & (senses := senses_of(other)):
                if _is_wrong(marker, other):
                    wrong.append(Option(_answer(other, language), right=False))
                    taken |= senses
                if len(wrong) == WRONG_OPTIONS:
                    break
        if len(wrong) >= FEWEST_WRONG:
            options = (Option(_answer(question, language)), *wrong)
            made[pair.pk] = replace(
                question, kind=Kind.CHOICE, options=options, tolerance=0.0, unit=""
            )
    return made


def relatives(pairs: Sequence[BankQuestion]) -> list[Question]:
    """The set's questions that may have a side in common with one of these."""
    words = {way for each in pairs for way in _ways(each.plain())}
    pictures = {each.picture for each in pairs} - {""}
    either = re.sub("[её]", "[её]", "|".join(map(re.escape, sorted(words))))
    pattern = rf"(^|\W)({either})(\W|$)"
    shares = Q(text__iregex=pattern) | Q(picture__in=pictures)
    # Few pairs have more accepted answers, and neighbours are checked whole in any case.
    for at in range(3):
        shares |= Q(**{f"options__{at}__text__iregex": pattern})
    in_set = BankQuestion.objects.filter(question_set=pairs[0].question_set_id, kind__in=_KINDS)
    return [each.plain() for each in in_set.filter(shares)]


def _neighbours(pair: BankQuestion) -> Iterator[Question]:
    """The nearest first: a list's neighbours are on one topic, and so are believable."""
    in_set = BankQuestion.objects.filter(question_set=pair.question_set_id, kind=pair.kind)
    is_later = Q(position__gt=pair.position) | Q(position=pair.position, pk__gte=pair.pk)
    later, earlier = in_set.filter(is_later), in_set.exclude(is_later).reverse()
    # Not always from both sides, or of numbers in order the key would never be the least.
    sides = [(later, earlier), (later,), (earlier, later), (earlier,)][pair.pk % 4]
    for step in range(_MOST_STEPS):
        part = slice(step * _STEP, (step + 1) * _STEP)
        rows = zip_longest(*(list(side[part]) for side in sides))
        yield from (each.plain() for row in rows for each in row if each)
        if len(sides) == 1:
            yield from (each.plain() for each in (earlier if sides[0] is later else later)[part])


def _is_alike(question: Question, other: Question) -> bool:
    """An option in another alphabet or unit would be ruled out at a glance."""
    if not is_pair(other) or other.unit != question.unit:
        return False
    return is_cyrillic(other.right[0]) == is_cyrillic(question.right[0])


def _is_wrong(marker: Marker, other: Question) -> bool:
    """Not if, typed, it would be right or nearly."""
    try:
        mark = marker.mark(0, [as_typed(other.right[0])])
    except UnreadableAnswer:
        return bool(pictures_in(other.right[0]))
    return not (mark.right or mark.nearly)


def _answer(question: Question, language: str) -> str:
    with translation.override(language):
        return f"{in_words(question.right[0], question.kind)} {question.unit}".strip()


def _ways(question: Question) -> set[str]:
    """Both its sides, and each word of a list such as "big, large (adj.)"."""
    sides = {*question.right, *([] if question.picture else [question.text])}
    for side in list(sides):
        if not re.search(r"[\d⟦\\]", side):
            sides |= {
                _PARTICLE.sub("", x.strip()) for x in re.split("[,;/]", _BRACKETS.sub("", side))
            }
    return sides - {""}


def senses_of(question: Question) -> set[object]:
    """Two pairs with one of these in common may mean the same."""
    return {*map(_sense, _ways(question)), *filter(None, [question.picture])}


def _sense(text: str) -> object:
    if pictures := pictures_in(text):
        return pictures[0]
    value = parse(as_typed(text))
    return (fold(as_typed(text)) or text) if value is None else value
