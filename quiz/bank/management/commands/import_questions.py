import json
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from quiz.bank.importing.changes import Decision, compare, report_of_import, store
from quiz.bank.importing.destination import language_of, suggested_set
from quiz.bank.importing.formulas import with_formulas_checked
from quiz.bank.importing.pictures import with_stored_pictures
from quiz.bank.importing.summary import as_json, not_imported
from quiz.bank.management.lookups import named_set, owner_named
from quiz.bank.models import QuestionSet
from quiz.bank.names import count_in_words
from quiz.faults import one_line
from quiz.formats import READERS, ColumnRole, Corrections, Reading, read
from quiz.questions import Question
from quiz.wording import NOTES, format_name, place_text
from vedaclass.files import ENCODINGS, MOST_BYTES, UnreadableFile
from vedaclass.richtext.markup import plain
from vedaclass.school.models import Teacher
from vedaclass.ui.file_errors import refusal


def roles(text: str) -> dict[int, ColumnRole]:
    named = enumerate(name.strip() for name in text.split(","))
    return {at: ColumnRole(name) for at, name in named if name}


class Command(BaseCommand):
    help = "Imports a file of questions into a set. Importing it again brings its corrections."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        add = parser.add_argument
        add("--dry-run", action="store_true", help="show what was read, and store nothing")
        add("--json", action="store_true", help="print one JSON object")
        add("--teacher", help="whose set it is; the first teacher's unless told")
        into = parser.add_mutually_exclusive_group().add_argument
        into("--set", help="the number or title of her set to add to")
        into("--title", help="the set's title, in place of the file's")
        add("--language", choices=dict(settings.LANGUAGES), help="of a new set")
        add("--unsure", choices=list(map(str, Decision)), help="for what may be another question")
        fix = parser.add_argument_group("corrections, where the file is misread").add_argument
        fix("--format", default="", help=", ".join(READERS))
        fix("--encoding", default="", help=", ".join(ENCODINGS))
        fix("--separator", default="", help=r"between the columns; \t for a tab")
        fix("--sheet", default="")
        fix("--header", type=int, metavar="ROW", help="the row of headings, or 0 for none")
        fix("--columns", type=roles, default={}, metavar="ROLE,ROLE", help=", ".join(ColumnRole))

    def handle(self, *args: str, **options: Any) -> None:
        reading = with_formulas_checked(_read(options))
        reading = with_stored_pictures(reading, {}, options["dry_run"])
        target = None
        stored: dict[str, Any] = {}
        lines: list[str] = []
        if reading.found and not options["dry_run"]:
            teacher = owner_named(options["teacher"])
            target = _target(teacher, reading, options)
            stored, lines = _import(target, reading, options["unsure"])
        if options["json"]:
            self.stdout.write(json.dumps(as_json(reading) | stored, ensure_ascii=False))
        else:
            self._describe(reading, every_question=options["dry_run"])
            for line in lines:
                self.stdout.write(line)
        if not target and not options["dry_run"]:
            raise CommandError("Every item was skipped, so nothing was imported.")

    def _describe(self, reading: Reading, every_question: bool) -> None:
        for each in reading.found:
            if every_question or each.notes:
                text, key = (
                    one_line(plain(each.question.text)),
                    plain("; ".join(each.question.right)),
                )
                notes = "".join(f" {NOTES[note]}" for note in each.notes)
                self.stdout.write(f"{place_text(each.place)}: {text} [{key}]{notes}")
        rest = not_imported(reading)
        for item in rest:
            self.stdout.write("{at}: skipped. {reason} {text}".format_map(item))
        found, skipped = count_in_words(len(reading.found)), len(rest)
        self.stdout.write(f"{format_name(reading.format)}: {found}, {skipped} skipped.")


def _import(
    target: QuestionSet, reading: Reading, unsure: str | None
) -> tuple[dict[str, Any], list[str]]:
    """Stores the questions, and says what was done, as JSON's fields and as lines."""
    comparison = compare(target, reading.questions)
    changes = comparison.changes
    chosen = {each.name: Decision.REPLACE for each in changes if each.sure}
    if unsure:
        chosen = {each.name: Decision(unsure) for each in changes} | chosen
    listed = [
        {
            "action": chosen.get(each.name, "unsure"),
            "old": _brief(each.old),
            "new": _brief(each.new),
        }
        for each in changes
    ]
    outcome, waiting = store(target, comparison, chosen), len(changes) - len(chosen)
    report = report_of_import(outcome, len(reading.found) - waiting)
    lines = ["{action}: {old} => {new}".format_map(each) for each in listed]
    lines.append(f"Set {target.pk}, “{target.title}”. {report}")
    if waiting:
        lines.append(
            f"Not imported: {waiting} marked “unsure”, each a correction or another question. "
            "Run this again with --unsure replace, add or keep."
        )
    return {"set": target.pk, "title": target.title, **asdict(outcome), "changes": listed}, lines


def _brief(question: Question) -> str:
    answers = [f"✓ {each}" for each in question.right] + question.wrong
    return one_line(plain(f"{question.text} [{'; '.join(answers)}]"))


def _read(options: dict[str, Any]) -> Reading:
    path = options["file"]
    chosen = {name: options[name] for name in ("format", "encoding", "sheet", "header", "columns")}
    corrections = Corrections(separator=options["separator"].replace(r"\t", "\t"), **chosen)
    try:
        with path.open("rb") as file:
            return read(file.read(MOST_BYTES + 1), path.name, corrections)
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.") from None
    except UnreadableFile as error:
        raise CommandError(f"{path}: {refusal(error)}") from None


def _target(teacher: Teacher, reading: Reading, options: dict[str, Any]) -> QuestionSet:
    if options["set"]:
        return named_set(QuestionSet.objects.owned_by(teacher), options["set"])
    if title := (options["title"] or "").strip():
        target = QuestionSet.objects.get_or_build(teacher, title, language_of(reading))
    else:
        target = suggested_set(teacher, reading)
    if not target.pk and options["language"]:
        target.language = options["language"]
    return target
