from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.decks.models import Deck
from games.tables.host import hosts
from games.tables.printing import print_forms
from quiz.bank.exporting import file_name
from quiz.bank.management.lookups import named_set
from vedaclass.printing.document import PAPERS
from vedaclass.printing.fonts import unprintable
from vedaclass.system.console import say
from vedaclass.system.trouble import Trouble

_AS_CODES = _("These characters cannot be printed on this computer, and are given as their codes:")


class Command(BaseCommand):
    help = "Write cards and their rules to a PDF: the standard deck, unless told another."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add, games = parser.add_argument, list(print_forms())
        add("file", type=Path, help="a file, or a folder to put it in")
        add("--language", type=str.lower, choices=dict(settings.LANGUAGES))
        add("--deck", help="its title, or the number in its page's address")
        add("--game", type=str.lower, choices=games, default=games[0])
        add("--paper", type=str.lower, choices=PAPERS, default="a4")
        add("--save-ink", dest="ink", action="store_const", const="saving", default="full")
        add("--no-backs", dest="backs", action="store_const", const="no", default="yes")
        add("--square", dest="shape", action="store_const", const="square", help="without facts")

    def handle(self, *args: Any, file: Path, game: str, **options: Any) -> None:
        chosen = {name: options[name] for name in ("paper", "ink", "backs", "shape", "deck")}
        if chosen["deck"]:
            decks = Deck.objects.filter(deleted_at=None)
            if options["language"]:
                decks = decks.filter(language=options["language"])
            chosen["deck"] = named_set(decks, chosen["deck"], "deck").pk
        chosen = {name: value for name, value in chosen.items() if value}
        with translation.override(options["language"] or settings.LANGUAGE_CODE):
            form = print_forms()[game](chosen, hosts()[game], None)
        if "deck" in chosen and "deck" not in form.fields:
            raise CommandError(f"{form.host.title} has cards of its own, and takes no --deck.")
        if not form.is_valid():
            raise CommandError(" ".join(str(e) for each in form.errors.values() for e in each))
        kit, file = form.kit(), file.expanduser()
        if file.is_dir():
            file /= file_name(kit.title, ".pdf")
        if file.suffix.lower() != ".pdf" and file.exists():
            raise Trouble(_("This file is not a PDF, so it was not overwritten:"), file)
        if not file.parent.is_dir():
            raise Trouble(_("There is no such folder:"), file.parent)
        file.write_bytes(form.pdf(kit))
        if lacking := unprintable(kit.words):
            say(_AS_CODES, " ".join(lacking))
        say(_("The cards and their rules are saved:"), file)
