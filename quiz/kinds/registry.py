"""Each kind's rules, found by the name of its folder."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol

from quiz.faults import Fault
from quiz.kinds.rules import KindRules
from quiz.questions import Kind, Question

RULES: dict[str, KindRules] = {
    kind: import_module(f"quiz.kinds.{kind}.rules").rules for kind in Kind
}


class OfAKind(Protocol):
    @property
    def kind(self) -> str: ...


def kind_of(question: OfAKind) -> KindRules:
    return RULES[question.kind]


def kinds_where(test: Callable[[KindRules], bool]) -> list[Kind]:
    return [kind for kind in Kind if test(RULES[kind])]


def faults(question: Question) -> list[Fault]:
    """Empty for a question that can be asked and marked."""
    return kind_of(question).faults(question)
