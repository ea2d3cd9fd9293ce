from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from quiz.bank.exporting import export, left_out, numbers_by_loss
from quiz.bank.management.lookups import named_set, named_teacher
from quiz.bank.models import QuestionSet
from quiz.bank.names import count_in_words
from quiz.formats import WRITERS
from quiz.wording import LOSSES


def format_key(name: str) -> str:
    key = name.lower().replace("_", "-")
    return "moodle-xml" if key in ("moodle", "xml") else key


class Command(BaseCommand):
    help = "Writes a question set to a file, and says what the format could not hold."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("set", help="its title, or the number in its page's address")
        add("file", type=Path)
        add("--format", type=format_key, choices=WRITERS, help="unless the file's ending tells")
        add("--teacher", help="look only among the sets that she sees")

    def handle(self, *args: str, **options: Any) -> None:
        path = options["file"]
        chosen = options["format"] or format_key(path.suffix[1:])
        if chosen not in WRITERS:
            raise CommandError(f"Choose a --format: {', '.join(WRITERS)}.")
        among = QuestionSet.objects.filter(deleted_at=None)
        if options["teacher"]:
            among = among.visible_to(named_teacher(options["teacher"]))
        question_set = named_set(among, options["set"])
        questions = question_set.plain_questions()
        made = export(chosen, questions, question_set.title)
        for loss, numbers in numbers_by_loss(made).items():
            self.stdout.write(f"{LOSSES[loss]} Questions: {', '.join(map(str, numbers))}.")
        if not (kept := len(questions) - left_out(made)):
            raise CommandError(f"“{question_set.title}” has no question that {chosen} can hold.")
        try:
            path.write_bytes(made.data)
        except OSError as error:
            raise CommandError(f"{path}: {error.strerror}.") from None
        self.stdout.write(f"{path}: {count_in_words(kept)} of {len(questions)}.")
