"""The passages that a question may share, and what the editor's two passage fields mean."""

from dataclasses import dataclass
from hashlib import sha256

from quiz.bank.models import QuestionSet
from quiz.faults import tidy
from quiz.questions import Kind, Question


@dataclass
class SharedPassage:
    text: str
    # Its questions, and their numbers in the set.
    pks: list[int]
    numbers: list[int]

    @property
    def key(self) -> str:
        """Names the group and its wording, so that a stale form cannot undo a newer change."""
        return f"{self.pks[0]}-{_digest(self.text)}"


def passages_of(question_set: QuestionSet) -> list[SharedPassage]:
    found: dict[str, SharedPassage] = {}
    for number, (pk, text) in enumerate(question_set.questions.values_list("pk", "passage"), 1):
        if text:
            passage = found.setdefault(text, SharedPassage(text, [], []))
            passage.pks.append(pk)
            passage.numbers.append(number)
    return list(found.values())


def settle(passages: list[SharedPassage], key: str, typed: str, shown: str) -> tuple[str, str]:
    """The question's passage, and the stored one that it replaces for a whole group, if any.

    `key` is the group that she chose, and `shown` is the passage that the form opened with.
    """
    pk, _, digest = key.partition("-")
    same = next((each for each in passages if _digest(each.text) == digest), None)
    chosen = same or next((each for each in passages if pk in map(str, each.pks)), None)
    if chosen is None:
        return typed, ""
    # Without scripts, choosing a group leaves the box as it was.
    just_chosen = digest != _digest(shown) and same and _digest(typed) == _digest(shown)
    if just_chosen or _digest(typed) == digest:
        return chosen.text, ""
    return typed, chosen.text if same and typed else ""


def _digest(text: str) -> str:
    tidied = tidy(Question(next(iter(Kind)), text, ())).text
    return sha256(tidied.encode()).hexdigest()[:12]
