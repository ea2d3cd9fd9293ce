import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from quiz.bank.exporting import SENDERS, export, left_out, numbers_by_loss
from quiz.bank.management.lookups import named_set, named_teacher, owner_named
from quiz.bank.models import QuestionSet
from quiz.bank.names import count_in_words
from quiz.formats import WRITERS
from quiz.wording import LOSSES


def format_key(name: str) -> str:
    key = name.lower().replace("_", "-")
    return {"moodle": "moodle-xml", "xml": "moodle-xml", "html": "homework"}.get(key, key)


def places(text: str) -> range:
    found = re.fullmatch(r"(?:([1-9][0-9]{0,5})-)?([1-9][0-9]{0,5})", text)
    if not found or not (wanted := range(int(found[1] or 1), int(found[2]) + 1)):
        raise ArgumentTypeError(f"“{text}” is neither a count, such as 15, nor a range, 16-30.")
    return wanted


class Command(BaseCommand):
    help = "Writes a question set to a file, and says what the format could not hold."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("set", help="its title, or the number in its page's address")
        add("file", type=Path)
        add(
            "--format",
            type=format_key,
            choices=[*WRITERS, *SENDERS],
            help="unless the file's ending tells",
        )
        add("--questions", type=places, help="only the first 15, say, or only 16-30")
        add("--teacher", help="look only among the sets that she sees")

    def handle(self, *args: str, **options: Any) -> None:
        path = options["file"]
        chosen = options["format"] or format_key(path.suffix[1:])
        if chosen not in (known := [*WRITERS, *SENDERS]):
            raise CommandError(f"Choose a --format: {', '.join(known)}.")
        among = QuestionSet.objects.filter(deleted_at=None)
        if options["teacher"]:
            among = among.visible_to(named_teacher(options["teacher"]))
        question_set = named_set(among, options["set"])
        questions = question_set.plain_questions()
        wanted = options["questions"] or range(1, len(questions) + 1)
        if chosen in SENDERS:
            name = options["teacher"]
            teacher = named_teacher(name) if name else question_set.owner or owner_named(None)
            data, kept, notes = SENDERS[chosen](teacher, question_set, wanted)
        else:
            part = questions[wanted.start - 1 : wanted.stop - 1]
            made = export(chosen, part, question_set.title)
            data, kept, notes = made.data, len(part) - left_out(made), []
            for loss, numbers in numbers_by_loss(made).items():
                listed = ", ".join(str(wanted[number - 1]) for number in numbers)
                notes.append(f"{LOSSES[loss]} Questions: {listed}.")
        for note in notes:
            self.stdout.write(note)
        if not kept:
            raise CommandError(f"“{question_set.title}” has no question that {chosen} can hold.")
        try:
            path.write_bytes(data)
        except OSError as error:
            raise CommandError(f"{path}: {error.strerror}.") from None
        self.stdout.write(f"{path}: {count_in_words(kept)} of {len(questions)}.")
