"""Moodle XML, with its pictures."""

from quiz.formats.base import Format
from quiz.formats.moodle.xml.reader import read, recognises
from quiz.formats.moodle.xml.writer import WRITER

MOODLE_XML = Format("moodle_xml", WRITER.name, recognises, read, (WRITER,))
