from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from vedaclass.backups.upgrades import upgrade_here


class Command(BaseCommand):
    help = "Run by restore: migrates an older backup in an empty data folder."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("old", type=Path)
        parser.add_argument("new", type=Path)

    def handle(self, *args: Any, old: Path, new: Path, **options: Any) -> None:
        upgrade_here(old, new)
