"""What the game teaches: the briefing before it, and what was learned after it."""

from typing import Any

from games.decks.faces import face_of
from games.rules.veda.cards import CardKind
from games.tables.veda.phase import NoteKey, VedaStatus
from games.tables.veda.powers import in_order, power_of
from games.tables.veda.questions import not_secret
from quiz.asking.models import Answer, Asked
from quiz.marking import solution
from quiz.questions import Question

FACTS_RECALLED = 4
MISSES_RECALLED = 3


def _with_answer(asked: Asked) -> tuple[Question, str]:
    question = asked.plain()
    return question, solution(question, 0).answer


def briefing(status: VedaStatus) -> dict[str, Any]:
    questions, slide = status.session.position.content["questions"], status.notes[NoteKey.SLIDE]
    keys = [key for key in in_order(status.deck) if key in questions]
    asked = Asked.objects.in_bulk(filter(None, questions[keys[slide]]))
    pair = [asked[pk] for pk in questions[keys[slide]] if pk in asked]
    return {
        "power": power_of(status.deck, keys[slide]),
        "questions": list(map(_with_answer, not_secret(status.session, pair))),
        "slide": slide + 1,
        "slides": len(keys),
        "before": max(0, slide - 1),
    }


def learned(status: VedaStatus) -> dict[str, Any]:
    view = status.view
    won = (key for seat in view.seats for key in seat.hand + seat.pile)
    found = [key for key in dict.fromkeys(won) if view.deck[key].kind is CardKind.OBJECT]
    log = Answer.objects.counted().filter(activity=status.session.table.activity_id)
    answers = list(log.select_related("asked").order_by("pk"))
    wrong = {each.asked_id: each.asked for each in answers if not each.right}
    missed = not_secret(status.session, wrong.values())
    # One of each group first, so that the recap is not four planets.
    varied = dict.fromkeys([*{view.deck[key].group: key for key in found}.values(), *found])
    cards = status.deck["cards"]
    faces = [(face_of(status.deck, key), cards[key].get("twin_name", "")) for key in varied]
    return {
        "found": len(found),
        "answers": len(answers),
        "right": sum(each.right for each in answers),
        "missed": [_with_answer(asked) for asked in missed[:MISSES_RECALLED]],
        "facts": [
            (face, (face.facts[0] if face.facts and not status.young else face.line) or twin)
            for face, twin in faces[: FACTS_RECALLED - min(len(missed), 2)]
        ],
    }
