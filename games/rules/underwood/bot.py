"""Underwood's bots: `easy` finds short words in its hand, `hard` dear ones, with the ribbon too.

Both lay a listed word first, if they can.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from itertools import islice

from games.engine.bots import Level, Shout, Sight
from games.rules.underwood.cards import LISTED, PRIZES, TOPICS
from games.rules.underwood.dealer import unlaid, within_reach
from games.rules.underwood.planner import WordPlan, plan
from games.rules.underwood.view import UnderwoodView
from games.rules.underwood.vocabulary import Vocabulary, vocabulary_of

EASY_LONGEST = 4
# `hard` looks this far back along the ribbon, takes this many words of each promising sort
# from each place, and plans this many of them in full. Together they bound a turn's cost.
RIBBON_REACH = 10
OF_EACH_SORT = 2
PLANNED = 3


class UnderwoodBot:
    def choose(self, level: Level, sight: Sight[UnderwoodView]) -> str:
        view = sight.view
        if not view.in_round:
            return sight.moves[0]
        if level is Level.HARD and view.swaps:
            return f"{sight.seat} swap {min(view.swaps)}"
        if view.words_left and (word := _listed_word(level, sight) or _word(level, sight)):
            return word.move
        if level is Level.RANDOM:
            return sight.chance.pick(sight.moves)
        if view.may_pass:
            return f"{sight.seat} pass"
        return f"{sight.seat} ribbon {_spare_card(level, sight)}"

    def shout(self, level: Level, sight: Sight[UnderwoodView]) -> Shout | None:
        return None


def _listed_word(level: Level, sight: Sight[UnderwoodView]) -> WordPlan | None:
    view, listed = sight.view, sight.wordbook.topics.get(LISTED)
    if not listed or level is Level.RANDOM:
        return None
    words = within_reach(unlaid(sorted(listed), view.all_words), view.hand + view.ribbon)
    ways = (plan(view, word, sight.wordbook.topics_of) for word in words)
    best = max if level is Level.HARD else min
    return best(ways, key=lambda way: way.word.score - way.penalty, default=None)


def _word(level: Level, sight: Sight[UnderwoodView]) -> WordPlan | None:
    view, topics_of = sight.view, sight.wordbook.topics_of
    vocabulary = vocabulary_of(sight.wordbook.words, view.letters)
    if level is Level.HARD:
        guesses = nlargest(PLANNED, set(_guesses(sight, vocabulary)))
        ways = (plan(view, word, topics_of) for word in dict.fromkeys(word for _, word in guesses))
        return max(ways, key=lambda way: way.word.score - way.penalty, default=None)
    words = sum(vocabulary.spelt_by(Counter(view.hand)))
    if level is Level.EASY:
        words &= vocabulary.of_length(0, EASY_LONGEST)
    found = list(vocabulary.dearest_first(words))
    return plan(view, sight.chance.pick(found), topics_of) if found else None


def _guesses(sight: Sight[UnderwoodView], vocabulary: Vocabulary) -> Iterator[tuple[int, str]]:
    """Promising words, each with a quick guess at its score less the letters that it leaves."""
    view = sight.view
    held, burden = Counter(view.hand), 0
    for card in ("", *reversed(view.ribbon[-RIBBON_REACH:])):
        held[card] += 1
        burden += view.letters.price([card])
        if not (usable := vocabulary.with_letter(card) if card else -1):
            continue
        sorts = list(_sorts(sight, vocabulary, held))
        for stand_ins, words in enumerate(vocabulary.spelt_by(held)):
            for sort, times in sorts:
                for word in islice(vocabulary.dearest_first(words & usable & sort), OF_EACH_SORT):
                    price = view.letters.price(word) - stand_ins * _STAND_IN_LOSS
                    yield price * (times + 1) - burden, word


# The letter that an Underwood card replaces scores nothing, and tends to be a dear one.
_STAND_IN_LOSS = 4


def _sorts(
    sight: Sight[UnderwoodView], vocabulary: Vocabulary, held: Counter[str]
) -> Iterator[tuple[int, int]]:
    """All words, and those that a prize at hand would multiply, each with its multiplier."""
    yield -1, 1
    for topic in TOPICS:
        if held[topic] and topic in sight.wordbook.topics:
            yield vocabulary.among(sight.wordbook.topics[topic]), PRIZES[topic].times
    for prize, shortest in (("long6", 6), ("long8", 8)):
        if held[prize]:
            yield vocabulary.of_length(shortest), PRIZES[prize].times


def _spare_card(level: Level, sight: Sight[UnderwoodView]) -> str:
    view = sight.view
    prices = view.letters.prices
    letters = [card for card in view.for_ribbon if card in prices]
    if level is Level.EASY or not letters:
        return sight.chance.pick(letters or view.for_ribbon)
    return max(letters, key=lambda letter: prices[letter] + 2 * view.hand.count(letter))
