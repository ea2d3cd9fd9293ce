"""A question set into pairs: an answer and its question."""

from collections import Counter
from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext, pgettext

from games.decks.duplicates import tidy
from games.decks.importer.draft import DeckDraft, Pair
from quiz.kinds.components import in_words
from quiz.kinds.registry import kind_of
from quiz.questions import Question
from vedaclass.ui.colours import Colour


def add_questions(draft: DeckDraft, questions: Sequence[Question], language: str) -> None:
    asked = Counter(question.text for question in questions)
    few_topics = len({question.topic for question in questions}) <= len(Colour)
    if not few_topics:
        text = gettext("it has more topics than there are colours, so they make no groups.")
        draft.remark(pgettext("deck", "A question set"), text)
    for number, question in enumerate(questions, 1):
        place = gettext("Question %(number)s of the set") % {"number": number}
        group = tidy(question.topic) if few_topics else ""
        if kind_of(question).paired:
            draft.pairs += [
                Pair(place, tidy(option.text), tidy(option.match), group)
                for option in question.options
                if option.text
            ]
            for spare in question.wrong:
                draft.refuse(place, spare, gettext("There is nothing for the first copy."))
        elif not kind_of(question).fits_a_card or not question.right:
            draft.refuse(place, question.text, gettext("It has no single answer for a card."))
        else:
            pair = Pair(place, _answer(question, language), group=group)
            if question.picture and asked[question.text] > 1:
                # "What is this?" over every picture adds nothing.
                pair.picture, pair.picture_only, pair.twin_name = question.picture, True, pair.name
                pair.picture_description = question.picture_description
            else:
                pair.twin_name, pair.twin_picture = tidy(question.text), question.picture
            draft.pairs.append(pair)


def _answer(question: Question, language: str) -> str:
    with translation.override(language):
        return tidy(f"{in_words(question.right[0], question.kind)} {question.unit}")
