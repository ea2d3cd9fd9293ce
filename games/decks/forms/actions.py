"""An action card with its two questions: term to meaning, and meaning to term."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils import translation
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.decks.duplicates import tidy
from games.decks.forms.cards import SpecialCardForm, name_field
from games.decks.forms.doubts import rewritten
from games.decks.models import Card, next_position
from quiz.bank.models import BankQuestion
from quiz.faults import LONGEST_EXPLANATION, is_longer
from quiz.kinds.registry import faults, kind_of
from quiz.questions import LONGEST_ANSWER, LONGEST_TEXT, MOST_ANSWERS, Kind, Option, Question
from vedaclass.richfield.validators import validate_rich
from vedaclass.richtext.parsing import is_rich

_SIDES = ("term", "meaning")


class Lines(forms.CharField):
    rich = ""

    def __init__(self, **more: Any) -> None:
        widget = forms.Textarea({"rows": 2, "data-rich": self.rich})
        super().__init__(required=False, widget=widget, validators=[validate_rich], **more)

    def to_python(self, value: Any) -> str:
        return "\n".join(str(value or "").strip().splitlines())


class Answers(Lines):
    rich = "lines"

    def to_python(self, value: Any) -> str:
        lines = filter(None, map(tidy, str(value or "").splitlines()))
        return "\n".join(dict.fromkeys(lines))

    def validate(self, value: str) -> None:
        super().validate(value)
        lines = value.splitlines()
        if len(lines) > MOST_ANSWERS or any(is_longer(line, LONGEST_ANSWER) for line in lines):
            text = gettext("Write up to %(lines)s lines, none longer than %(length)s characters.")
            raise forms.ValidationError(text % {"lines": MOST_ANSWERS, "length": LONGEST_ANSWER})


class ActionForm(SpecialCardForm):
    name = name_field(_("The term"))
    term_answers = Answers(
        label=_("Its meaning, word for word"),
        help_text=_(
            "Keep it short, and put other accepted wordings on lines of their own. "
            "With no meaning the card has no questions, and you ask your own aloud."
        ),
    )
    term_text = Lines(
        label=_("The first copy's question"),
        help_text=_("If it is empty, the card asks what the term means."),
        max_length=LONGEST_TEXT,
    )
    meaning_text = Lines(
        label=_("The second copy's question"),
        help_text=_("If it is empty, the card gives the meaning and asks for the term."),
        max_length=LONGEST_TEXT,
    )
    meaning_answers = Answers(
        label=_("The second copy's answers"), help_text=_("If it is empty, the answer is the term.")
    )
    term_wrong = Answers(label=_("The first copy's wrong options"))
    meaning_wrong = Answers(label=_("The second copy's wrong options"))
    term_explanation = Lines(
        label=_("Explanation after the first copy's question"), max_length=LONGEST_EXPLANATION
    )
    meaning_explanation = Lines(
        label=_("Explanation after the second copy's question"), max_length=LONGEST_EXPLANATION
    )
    field_order = [
        *("name", "term_answers", "term_text", "term_wrong", "term_explanation"),
        *("meaning_text", "meaning_answers", "meaning_wrong", "meaning_explanation"),
    ]

    def __init__(self, *sent: Any, **more: Any) -> None:
        super().__init__(*sent, **more)
        card, shown = self.instance, {}
        # In its set, a card's question can be made one of any kind.
        self.stored: dict[str, BankQuestion] = {}
        self.questions: dict[str, Question] = {}
        self.unsourced: list[str] = []
        for side in _SIDES:
            if question := getattr(card, f"{side}_question"):
                self.stored[side], plain = question, question.plain()
                shown[f"{side}_text"] = plain.text
                shown[f"{side}_answers"] = "\n".join(plain.right)
                shown[f"{side}_wrong"] = "\n".join(plain.wrong)
                shown[f"{side}_explanation"] = plain.explanation
            kind = kind_of(question) if question else None
            if not kind or not kind.has_wrong_options:
                del self.fields[f"{side}_wrong"]
                # Pupils type these.
                if not is_rich(shown.get(f"{side}_answers", "")):
                    del self.fields[f"{side}_answers"].widget.attrs["data-rich"]
            if kind and not (kind.judged or kind.has_wrong_options):
                answers = self.fields[f"{side}_answers"]
                answers.disabled = True
                answers.help_text = gettext(
                    "An answer of this kind is changed in its question set."
                )
        # What we worded stays empty here, so that it follows the term and the meaning.
        usual = self._usual(card.name, shown.get("term_answers", ""))
        self.initial |= {name: text for name, text in shown.items() if text != usual.get(name)}  # type: ignore[operator]

    def _usual(self, term: str, meanings: str) -> dict[str, str]:
        meaning = meanings.partition("\n")[0]
        with translation.override(self.instance.deck.language):
            return {
                "term_text": gettext("What does “%(term)s” mean?") % {"term": term},
                "term_answers": "",
                "meaning_text": gettext("Name the term: “%(meaning)s”.") % {"meaning": meaning},
                "meaning_answers": term,
            }

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        if self.errors:
            return
        if not given["term_answers"]:
            if any(map(given.get, ("term_text", "meaning_text", "meaning_answers"))):
                text = gettext("Write the meaning, or clear the questions too.")
                self.add_error("term_answers", text)
            return
        meanings = (self.initial.get("term_answers", ""), given["term_answers"])
        if self.is_renamed:
            self.doubt("term_text")
            if not self.fields["meaning_answers"].disabled:
                self.doubt("meaning_answers")
        if rewritten(*(text.partition("\n")[0] for text in meanings)):
            self.doubt("meaning_text")
        usual = self._usual(given["name"], given["term_answers"])
        for side in _SIDES:
            text, answers = (
                given[name] or usual[name] for name in (f"{side}_text", f"{side}_answers")
            )
            self.questions[side] = question = self._question(side, text, answers.splitlines())
            if kind_of(question).has_wrong_options and faults(question):
                problem = gettext(
                    "This question has options: it needs wrong ones, and a right one."
                )
                self.add_error(f"{side}_wrong", problem)

    def _question(self, side: str, text: str, right: list[str]) -> Question:
        """The stored question with the form's changes."""
        given, explanation = self.cleaned_data, f"{side}_explanation"
        if side not in self.stored:
            options = tuple(map(Option, right))
            return Question(Kind.TEXT, text, options, explanation=given[explanation], verbatim=True)
        old = self.stored[side].plain()
        new = replace(old, text=text)
        if not self.fields[f"{side}_answers"].disabled:
            wrong = given.get(f"{side}_wrong", "").splitlines()
            new = replace(new, options=_in_place_of(old.options, right, wrong)).with_ids_of(old)
        if self.is_renamed or rewritten(old.text, text) or rewritten(old.right[0], new.right[0]):
            self.doubt(explanation)
            if self.doubts.removes(pgettext_lazy("deck", "Source"), self.stored[side].source):
                self.unsourced.append(side)
        return replace(new, explanation=given[explanation])

    def save(self, commit: bool = True) -> Card:
        card = self.instance
        if not self.questions:
            BankQuestion.objects.filter(pk__in=[each.pk for each in self.stored.values()]).delete()
            card.term_question = card.meaning_question = None
        for side, question in self.questions.items():
            if side not in self.stored:
                stored = card.deck.own_questions().questions
                place = {"key": f"{card.action}-{side}", "position": next_position(stored)}
                setattr(card, f"{side}_question", stored.create(**place, **question.to_json()))
            elif question != self.stored[side].plain():
                self.stored[side].rewrite(question)
        unsourced = [self.stored[side].pk for side in self.unsourced]
        BankQuestion.objects.filter(pk__in=unsourced).update(source="")
        return super().save(commit)


def _in_place_of(old: tuple[Option, ...], right: list[str], wrong: list[str]) -> tuple[Option, ...]:
    """Right and wrong options take the old ones' places, so that the key does not move first."""
    waiting = {True: list(right), False: list(wrong)}
    placed = [Option(waiting[o.right].pop(0), o.right) for o in old if waiting[o.right]]
    return (*placed, *(Option(text, key) for key, texts in waiting.items() for text in texts))
