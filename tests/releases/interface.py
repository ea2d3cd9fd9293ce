"""What this checkout offers to other programs, as lines that can be stored and compared."""

import inspect
import pkgutil
import re
from argparse import ArgumentParser
from contextlib import suppress
from dataclasses import fields
from unittest import mock

from django.core.management import BaseCommand, get_commands, load_command_class

from quiz.judging import Strictness, Verdict
from tests.site.addressing import every_pattern
from vedaclass.cli import PURE_COMMANDS
from vedaclass.folders import ROOT
from vedaclass.rooms.stream import PATH as STREAMS
from vedaclass.ui.translations import PACKAGES

FUNCTIONS = (
    "quiz.judging.judge",
    "vedaclass.language.is_playable",
    "quiz.rounds.starting.start_quiz",
    "quiz.practice.models.Assignment.give",
)
INTERNAL_COMMANDS = {"upgrade_backup"}
# What only our own pages post to or fetch. Nobody can bookmark these, or print them as a QR code.
INTERNAL_ROUTES = re.compile(
    r"""route[ ]/(
        (language|sign-out|admin/(logout|who)|practice/sign-out|rooms/open|reports/sample)/
      | admin/.+/(copy|restore|shelve)/
      | classes/.+/(new|old)-(code|password)/
      | decks/(picture/.+|.+/(delete|deleted/<int>)/)
      | lessons/<int>/.+
      | practice/assignments/<int>/.+
      | questions/(picture|sets/<int>/(copy|delete|move|preview|strictness))/
      | quiz/<int>/(?!answer/|resume/).+
      | reports/.+/(overrule|missed)/
      | rooms/<int>/(?!<screen>/$|help/|\w+/stream/).+
      | settings/(backups/(new|upload)|colleagues/<int>/\w+)/
      | recover/<str>/upload/
      | tables/<int>/(?!record/).+
      | words/<int>/(put-back|remove)/
    )""",
    re.VERBOSE,
)


def interface():
    """`offers` may only grow. `needs` is what a caller must give, and may only shrink."""
    offers, needs = {*public(routes()), *variables(), *verdicts()}, {}
    for name, parser in parsers().items():
        offers |= {f"command {name}", *(f"command {name} {each}" for each in arguments(parser))}
        needs[name] = [label for label, action in labelled(parser) if action.required]
    for name in FUNCTIONS:
        signature = inspect.signature(pkgutil.resolve_name(name))
        offers |= {f"function {name} {each}" for each in parameters(signature)}
        needs[name] = [p.name for p in signature.parameters.values() if p.default is p.empty]
    return {"offers": sorted(offers), "needs": dict(sorted(needs.items()))}


def broken_promises(then, now):
    gone = [f"Gone: {each}" for each in public(then["offers"]) if each not in now["offers"]]
    return gone + [
        f"Newly needed: {name} {each}"
        for name, needed in then["needs"].items()
        for each in now["needs"].get(name, ())
        if each not in needed
    ]


def public(offers):
    return [each for each in offers if not INTERNAL_ROUTES.fullmatch(each)]


def routes():
    for pattern in every_pattern():
        # A view's name for a part of the address is its own affair.
        yield "route /" + re.sub(r"<(\w+):\w+>", r"<\1>", pattern)
    for screen in ("board", "desk", "hand"):
        if STREAMS.fullmatch(f"/rooms/1/{screen}/stream/"):
            yield f"route /rooms/<int>/{screen}/stream/"


def variables():
    for file in (ROOT / "vedaclass").rglob("*.py"):
        for name in re.findall(r'"(VEDACLASS_\w+|DATABASE_URL)"', file.read_text(encoding="utf-8")):
            yield f"variable {name}"


def verdicts():
    yield from (f"strictness {each}" for each in Strictness)
    yield from (f"verdict {each.name}" for each in fields(Verdict) if each.name == "right")


def parameters(signature):
    for place, each in enumerate(signature.parameters.values(), 1):
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"argument {place} is {each.name}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"keyword {each.name}"
        if each.default is not each.empty:
            yield f"default {each.name}={each.default!r}"


def parsers():
    found = {
        name: load_command_class(app, name).create_parser("vedaclass", name)
        for name, app in get_commands().items()
        if app.partition(".")[0] in PACKAGES and name not in INTERNAL_COMMANDS
    }
    for name, function in PURE_COMMANDS.items():
        stop = mock.patch.object(ArgumentParser, "parse_args", autospec=True, side_effect=EOFError)
        with stop as parse, suppress(EOFError):
            pkgutil.resolve_name(function)([])
        found[name] = parse.call_args.args[0]
    return found


def labelled(parser):
    djangos = BaseCommand().create_parser("", "")._option_string_actions
    unnamed = (action for action in parser._actions if not action.option_strings)
    yield from ((f"argument {place}", action) for place, action in enumerate(unnamed, 1))
    for flag, action in parser._option_string_actions.items():
        if flag not in djangos:
            yield flag, action


def arguments(parser):
    for label, action in labelled(parser):
        yield f"{label} VALUE" if action.option_strings and action.nargs != 0 else label
        if action.nargs in ("+", "*"):
            yield f"{label} repeated"
        yield from (f"{label} {choice}" for choice in action.choices or ())
