"""Every format, in one line each."""

from quiz.formats.cards import anki, quizlet
from quiz.formats.moodle import gift, xml
from quiz.formats.tables import kahoot, quiz_sites, spreadsheet
from quiz.formats.typed import aiken, mytestx, reader

# The first to recognise a file reads it, so the surest signs come first.
FORMATS = (
    xml.MOODLE_XML,
    anki.ANKI,
    kahoot.KAHOOT,
    quiz_sites.QUIZIZZ,
    quiz_sites.BLOOKET,
    quiz_sites.GIMKIT,
    mytestx.MYTESTX,
    gift.GIFT,
    aiken.AIKEN,
    reader.TYPED_TEST,
    quizlet.QUIZLET,
    spreadsheet.TABLE,
)

READERS = {each.key: each for each in FORMATS}
_WRITERS = [writer for each in FORMATS for writer in each.writers]
WRITERS = {each.key: each for each in sorted(_WRITERS, key=lambda each: each.menu_order)}
