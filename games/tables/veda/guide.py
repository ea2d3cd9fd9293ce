"""What the team may do now: one sentence, and the choices that are not cells."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.decks.faces import Face, face_of
from games.rules.veda.cards import ATTRACTS
from games.rules.veda.state import Step
from games.tables.veda.phase import Phase, VedaStatus
from games.tables.veda.powers import Power, groups_with, power_of

_STEPS = {
    Step.FIRST: gettext_lazy("Open a card"),
    Step.SECOND: gettext_lazy("Open one more card"),
    Step.THIRD: gettext_lazy("Stages I and II! Now find stage III"),
    Step.BONUS: gettext_lazy("A bonus step! Open one more card"),
}
_AIMS = {
    "hole": gettext_lazy("Choose the card to mark"),
    "light": gettext_lazy("Choose where the beam starts"),
    "optical": gettext_lazy("Choose where the telescope stands"),
    "gravity": gettext_lazy("Choose the pair to lay down"),
}
_BY_PHASE = {
    Phase.DIRECTION: gettext_lazy("Choose which way the beam flies"),
    Phase.QUESTION: gettext_lazy("Answer to win the card"),
    Phase.LINGERING: gettext_lazy("Remember where these cards lie"),
    Phase.LOOK_AWAY: gettext_lazy("The telescope is ready"),
    Phase.LOOKED: gettext_lazy("Remember what the telescope saw"),
}
_GIFTS = {
    "zero": gettext_lazy("Give a card away to stay warm, or freeze"),
    "belt": gettext_lazy("Choose which telescope to give away"),
    "gravity": gettext_lazy("Choose which pair to give away"),
}
_WAYS = {
    "up": ("up", gettext_lazy("Upwards")),
    "down": ("down", gettext_lazy("Downwards")),
    "left": ("back", gettext_lazy("To the left")),
    "right": ("next", gettext_lazy("To the right")),
}


@dataclass(frozen=True, slots=True)
class MoveChoice:
    move: str
    label: str
    remark: str = ""
    icon: str = ""
    faces: tuple[Face, ...] = ()


def sentence(status: VedaStatus) -> str:
    view, phase = status.view, status.phase
    if view.looking and phase is Phase.LOOKING:
        left = view.looking.left
        text = ngettext("Peep at %(left)s more card", "Peep at %(left)s more cards", left)
        return text % {"left": left}
    if view.giving:
        return str(_GIFTS[view.giving.why])
    if phase is Phase.STEP:
        return str(_STEPS[view.step])
    if phase is Phase.AIMING:
        return str(_AIMS.get(status.aiming) or _("Play this card?"))
    return str(_BY_PHASE.get(phase, ""))


def playable(status: VedaStatus) -> list[Power]:
    view = status.view
    held = {view.deck[key].played_as: key for key in reversed(view.seats[view.turn].hand)}
    return [power_of(status.deck, held[name]) for name in view.playable]


def telescope(status: VedaStatus) -> Power | None:
    """The one in use. It was the last card to reach the player's pile."""
    view = status.view
    return power_of(status.deck, view.seats[view.turn].pile[-1]) if view.looking else None


def legend(status: VedaStatus) -> list[dict[str, Any]]:
    """The deck's groups, to say what each colour stands for; nothing if there is only one."""
    groups = sorted(status.deck["groups"].values(), key=lambda group: group["position"])
    return groups if len(groups) > 1 else []


def choices(status: VedaStatus) -> list[MoveChoice]:
    seat = status.actor.number
    if status.phase is Phase.GIVING:
        return _gifts(status)
    if status.phase is Phase.DIRECTION:
        return [
            MoveChoice(
                f"{seat} play light {cells[0]} {way}",
                str(_WAYS[way][1]),
                " ".join(map(status.coordinates.name_of, cells)),
                _WAYS[way][0],
            )
            for way, cells in sorted(status.beams().items(), key=lambda beam: -len(beam[1]))
        ]
    if status.phase is not Phase.AIMING:
        return []
    if status.aiming == "gravity":
        return [_heavy_pair(status, str(group)) for group in status.view.playable["gravity"]]
    if status.aiming in _AIMS:
        return []
    return [MoveChoice(f"{seat} play {status.aiming}", _("Play the card"), icon="play")]


def _heavy_pair(status: VedaStatus, key: str) -> MoveChoice:
    group = status.deck["groups"][key]
    pulled = ", ".join(groups_with(status.deck, *ATTRACTS[group["role"]]))
    remark = _("Pulls in: %(groups)s") % {"groups": pulled or "—"}
    return MoveChoice(f"{status.actor.number} play gravity {key}", group["name"], remark)


def _gifts(status: VedaStatus) -> list[MoveChoice]:
    giving = status.view.giving
    assert giving
    found = []
    for keys in giving.choices:
        faces = tuple(face_of(status.deck, key) for key in keys)
        label = ", ".join(dict.fromkeys(face.label for face in faces))
        found.append(MoveChoice(f"{giving.seat} give {' '.join(keys)}", label, faces=faces))
    if giving.may_freeze:
        found.append(MoveChoice(f"{giving.seat} freeze", _("Keep it and freeze"), icon="snow"))
    return found
