"""The rules of each game, and the registry that names them. No Django."""

from importlib import import_module
from pathlib import Path
from typing import Any

from games.engine.game import Game
from games.rules.underwood.game import Underwood
from games.rules.uno.game import Uno
from games.rules.veda.game import Veda

# A game that is one folder has its rules there, as `GAME` in rules.py.
_FOLDERS = [
    file.parent.name for file in sorted(Path(__file__).parents[1].glob("tables/*/rules.py"))
]

GAMES: dict[str, Game[Any, Any]] = {
    "veda": Veda(),
    "uno": Uno(),
    "underwood": Underwood(),
    **{name: import_module(f"games.tables.{name}.rules").GAME for name in _FOLDERS},
}
