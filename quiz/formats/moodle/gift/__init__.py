"""GIFT, Moodle's text format."""

from quiz.formats.base import Format
from quiz.formats.moodle.gift.reader import read, recognises
from quiz.formats.moodle.gift.writer import WRITER

GIFT = Format("gift", WRITER.name, recognises, read, (WRITER,))
