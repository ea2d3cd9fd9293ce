"""Each option is an accepted answer."""

from dataclasses import replace

from quiz.faults import Fault
from quiz.judging import Strictness, as_typed, judge
from quiz.judging.equality import pauses_in
from quiz.kinds.quantities import copies_the_question, counted_in, without_count
from quiz.kinds.rules import KindRules, Mark, MarkingContext, Presented, Seed
from quiz.kinds.text import vocabulary
from quiz.questions import Question
from vedaclass.language.terms import fold


class TextRules(KindRules):
    typed = judged = follows_strictness = by_ear = fits_a_card = True

    def key_fault(self, question: Question) -> Fault | None:
        return None if question.right else Fault.NO_KEY

    def present(self, question: Question, seed: Seed) -> Presented:
        to_translate = vocabulary.asks_to_translate(question)
        return replace(super().present(question, seed), to_translate=to_translate)

    def also_accepted(self, question: Question) -> list[str]:
        return vocabulary.other_translations(question)

    def is_translation(self, question: Question) -> bool:
        return vocabulary.is_translation(question)

    def mark(self, question: Question, seed: Seed, values: list[str], how: MarkingContext) -> Mark:
        typed, language = " ".join(values), how.language
        strictness = Strictness.TOLERANT if how.tolerant else Strictness.STANDARD
        strictness = Strictness.VERBATIM if question.verbatim else strictness
        accepted = [*question.right, *how.also_accepted]
        verdict = judge(
            typed, accepted, language=language, strictness=strictness, rivals=how.rivals
        )
        right, wanted = verdict.right, as_typed(verdict.nearest)
        if verdict.nearly and not question.verbatim and (counted := counted_in(question)):
            given, key = (without_count(each, counted, language) for each in (typed, wanted))
            right = judge(given, [key], language=language).right
        if right and _mispunctuates(question, typed, wanted):
            return Mark(False, typed, nearest=verdict.nearest, nearly=True)
        if right and not verdict.exact:
            # A figure is no translation of «пять».
            untranslated = self.is_translation(question) and any(map(str.isdigit, typed))
            if untranslated or copies_the_question(question, typed, wanted):
                return Mark(False, typed, nearest=verdict.nearest, nearly=True)
        return Mark(right, typed, verdict.difference, verdict.nearest, verdict.nearly and not right)


def _mispunctuates(question: Question, typed: str, key: str) -> bool:
    """Where the question gives the key's words without their commas, the commas are the answer."""
    asked = as_typed(question.text)
    if f" {fold(key)} " not in f" {fold(asked)} ":
        return False
    wanted = pauses_in(key)
    return pauses_in(typed) != wanted and not set(wanted) <= set(pauses_in(asked))


rules = TextRules()
