"""The `vedaclass` command."""

import os
import pkgutil
import sys

from vedaclass import __version__
from vedaclass.system.console import survive_any_encoding

# These touch no stored data, so they run without Django.
PURE_COMMANDS = {
    "replay": "games.rules.commands:replay",
    "simulate": "games.rules.commands:simulate",
}


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(__version__)
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["start", *arguments]
    survive_any_encoding(exactly="--json" in arguments or arguments[0] in PURE_COMMANDS)
    try:
        if arguments[0] in PURE_COMMANDS:
            sys.exit(pkgutil.resolve_name(PURE_COMMANDS[arguments[0]])(arguments[1:]))
        os.environ["DJANGO_SETTINGS_MODULE"] = "vedaclass.settings"
        pkgutil.resolve_name("vedaclass.install.runner:run_command")(arguments)
    except KeyboardInterrupt:
        sys.exit(130)
