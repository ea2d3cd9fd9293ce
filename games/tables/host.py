"""What a game needs beyond its rules to be played at a table. Each game's folder has one `HOST`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils.module_loading import import_string
from django_stubs_ext import StrOrPromise

from games.engine.bots import Wordbook
from games.engine.game import Game
from games.rules import GAMES
from games.tables.models import STEP_BACK, TIME_IS_UP, Move
from games.tables.positions import Position
from vedaclass.rooms.activities import Scene, Viewer

if TYPE_CHECKING:
    from games.tables.session import GameSession
    from games.tables.setup import GameSetupForm

BOT_PAUSE = 1.8


class Host(ABC):
    """Its folder has `urls`, and the templates NAME/options, rules, cover and assets.html."""

    name: str
    title: StrOrPromise
    tagline: StrOrPromise
    form: type["GameSetupForm"]
    has_private_hands = False
    # Notes that show no secret. They outlast a change of players, and Undo brings them back.
    lasting_notes: tuple[str, ...] = ()
    # How the set-up page would be changed for a short game against a bot.
    solo_choices: Mapping[str, Any] = {}
    # A sentence for each refusal's code; its details fill the %(places)s.
    refusals: Mapping[str, StrOrPromise]

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.name]

    @abstractmethod
    def scene(self, sitting: "GameSession") -> Scene: ...

    @abstractmethod
    def rules_context(self, position: Position | None) -> dict[str, Any]:
        """For rules.html: the rules in force at a table, or with None the standard ones."""

    def check(self, sitting: "GameSession", viewer: Viewer, move: str) -> None:  # noqa: B027
        """Raises Refused for a move that a screen may not simply send, such as an unjudged word."""

    def has_secrets(self, sitting: "GameSession") -> bool:
        """Whether some children may see cards that others may not."""
        hidden = (each.place not in ("open", "bot") for each in sitting.players)
        return self.has_private_hands and any(hidden)

    def turn(self, position: Position) -> int | None:
        """Whose turn it is, even while another seat is asked something."""
        return position.outcome.waiting_for

    def notes_kept(self, notes: dict[str, Any], move: str) -> dict[str, Any]:
        return {}

    def without_secrets(self, notes: dict[str, Any]) -> dict[str, Any]:
        lasting = (*self.lasting_notes, STEP_BACK, TIME_IS_UP)
        return {name: notes[name] for name in lasting if name in notes}

    def end_pause(self, sitting: "GameSession") -> bool:
        """Ends a pause between turns, if there is one, so that "Skip turn" costs nobody a turn."""
        return False

    def take_back(self, sitting: "GameSession", move: Move) -> None:  # noqa: B027
        """Undoes what the last move stored outside the table. The position is still after it."""

    def bot_pause(self, sitting: "GameSession") -> float | None:
        """Seconds for people to follow the last move; None while the table waits for them."""
        return BOT_PAUSE

    def shout_pause(self, sitting: "GameSession", seconds: float) -> float:
        """How long a bot takes to speak out of turn, given how long it would like to."""
        return seconds

    def hold(self, sitting: "GameSession") -> float | None:
        """Seconds for which nobody's next move is taken. See `GameSession.is_held`."""
        return None

    def wordbook(self, position: Position) -> Wordbook:
        return Wordbook()


@cache
def hosts() -> dict[str, Host]:
    found: list[Host] = [import_string(f"{app}.host.HOST") for app in settings.TABLE_GAMES]
    return {host.name: host for host in found}
