from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.utils.translation import gettext_lazy as _

from games.lessons.demo.sample import add_sample_class
from quiz.bank.management.lookups import owner_named
from vedaclass.system.console import say

ADDED = _("A sample class with made-up results is added. Open “Reports” to see it.")
THERE_ALREADY = _("The sample class is there already. Open “Reports” to see it.")


class Command(BaseCommand):
    help = "Add a sample class with a few weeks of made-up results."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--teacher", help="default: the first teacher")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), help="default: hers")

    def handle(self, *args: Any, teacher: str | None, **options: Any) -> None:
        owner = owner_named(teacher)
        language = options["language"] or owner.language or settings.LANGUAGE_CODE
        sample, is_new = add_sample_class(owner, language)
        say(ADDED if is_new else THERE_ALREADY, f"{owner.username} / {sample.name}")
