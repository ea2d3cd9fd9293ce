from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext_lazy as _

from vedaclass.backups.archive import is_backup
from vedaclass.backups.daily import back_up
from vedaclass.backups.storage import file_name_for_today
from vedaclass.backups.upgrades import prepare, refuse_newer_data
from vedaclass.backups.writer import save_backup
from vedaclass.system.console import say
from vedaclass.system.locks import alone
from vedaclass.system.trouble import Trouble


class Command(BaseCommand):
    help = "Save everything, pictures included, in one file. A lesson may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("file", nargs="?", type=Path, help="a file, or a folder to put it in")
        where.add_argument("--daily", action="store_true", help="make or renew today's backup")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        # Older data is saved as it is: a server of its own release may be running on it.
        with alone():
            is_new = not refuse_newer_data()
        if file is None:
            if not is_new:
                back_up()
            return
        if is_new:
            prepare()
        file = file.expanduser().resolve()
        if file.is_dir():
            file /= file_name_for_today()
        if not file.parent.is_dir():
            raise Trouble(_("There is no such folder:"), file.parent)
        if file.exists() and not (file.is_file() and (not file.stat().st_size or is_backup(file))):
            raise Trouble(_("This file is not a backup, so it was not overwritten:"), file)
        say(save_backup(file).summary())
        say(_("The backup is saved. Keep it private: it holds pupils’ names and results."), file)
