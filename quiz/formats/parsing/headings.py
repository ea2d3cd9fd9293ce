"""A table's header, known by its Russian or English words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quiz.formats.corrections import ColumnRole
from vedaclass.files import Row

_LABEL = r"(?:\d{1,2}|[a-zа-к])"
_ANSWER = r"(?:answers?|options?|choices?|variants?|ответ\w{0,2}|вариант\w{0,2}(?: ответ\w{1,2})?)"
_RIGHT = r"(?:correct|right|accepted|правильн\w{1,3}|верн\w{1,3}|прав)"
_NUMBER = r"(?:numbers?|no|index|номер\w?|№)"
_WORDS = {
    ColumnRole.IGNORE: rf"(?:question )?(?:{_NUMBER}|id|n)(?: (?:п ?п|вопроса|задания))?|п ?п"
    r"|time.*|время.*|points?|score|marks?|балл.*|tags?|метки|теги"
    r"|difficulty|level|сложность|уровень",
    ColumnRole.QUESTION: r"q|questions?(?: text)?|prompt|task|statement|terms?|words?|front|phrase"
    r"|(?:текст |формулировка |содержание )?(?:вопрос|задани)\w?|задача|утверждение|термины?"
    r"|понятие|слов[оа]|фраза|загадка|лицевая сторона",
    ColumnRole.ANSWER_NUMBER: rf"{_RIGHT} (?:{_ANSWER} )?{_NUMBER}"
    rf"|{_NUMBER} (?:{_RIGHT} )?{_ANSWER}|{_NUMBER} {_RIGHT}",
    ColumnRole.WRONG: rf"(?:incorrect|wrong|distractors?|не ?{_RIGHT}|дистрактор)(?: {_ANSWER})?"
    rf"(?: ?{_LABEL})?",
    ColumnRole.ANSWER: rf"(?:is |буква )?{_RIGHT}(?: ?{_ANSWER})?(?: ?\d)?"
    r"|answers?|ответы?|(?:answer )?key"
    r"|ключ|эталон(?: ответа)?|solution|definitions?|back|translations?|meaning|определени[ея]"
    r"|true (?:or )?false|верно (?:или )?неверно|да (?:или )?нет|правда (?:или )?ложь"
    r"|перевод|значение|отгадка|оборот(?:ная сторона)?",
    ColumnRole.OPTION: rf"{_ANSWER} ?(?:№ )?{_LABEL}|\d (?:й )?{_ANSWER}|{_LABEL}"
    r"|(?:answer )?(?:options?|choices?)|варианты?(?: ответ\w{1,2})?",
    ColumnRole.KIND: r"(?:question )?(?:kind|type)|(?:тип|вид)(?: вопроса| задания)?",
    ColumnRole.EXPLANATION: r"(?:answer )?explanation|feedback|comments?|пояснени[ея]|объяснени[ея]"
    r"|комментари[йи]|transcription|транскрипция",
    ColumnRole.TOPIC: r"topic|category|theme|тема|раздел|категория",
    ColumnRole.AGE: r"ages?(?: band)?|возраст",
    ColumnRole.TOLERANCE: r"tolerance|допуск|погрешность",
    ColumnRole.UNIT: r"units?|единиц[аы](?: измерения)?|ед изм",
    ColumnRole.PICTURE: r"(?:picture|image)(?: link| url)?|картинка|изображение|рисунок",
    ColumnRole.PICTURE_DESCRIPTION: r"picture description|описание картинки",
    ColumnRole.VERBATIM: r"word for word|verbatim|дословно",
    ColumnRole.PASSAGE: r"(?:reading )?passage|общий текст"
    r"|текст (?:для чтения|к (?:вопрос|задани)\w+)",
}
_PATTERNS = {role: re.compile(words) for role, words in _WORDS.items()}
_LANGUAGES = [
    re.compile(rf"(?:in |на |по )?(?:{names})(?: язык| word| слово)?")
    for names in (
        r"english|en|eng|англ\w*",
        r"russian|ru|rus|русск\w*",
        r"german|deutsch|немецк\w*",
        r"french|français|французск\w*",
        r"spanish|español|испанск\w*",
    )
]
_REMARK = re.compile(
    r"[(（][^()]*?[)）]|\s(?:[-–—]\s|max\.? \d|макс\.? \d|choose at least).*", re.DOTALL
)
_BARE_ANSWER = re.compile(r"answers?|ответы?")
_KEYS = (ColumnRole.ANSWER, ColumnRole.ANSWER_NUMBER)
WIDEST = 100


class Header(NamedTuple):
    row: Row
    # None where the heading is unknown.
    roles: tuple[ColumnRole | None, ...]

    def has(self, words: str) -> bool:
        return any(words in " ".join(cell.lower().split()) for cell in self.row.cells)


def words_of(heading: str) -> str:
    """Without remarks such as "(Optional)" or "- max 120 characters"."""
    text = _REMARK.sub(" ", heading[:120].lower())
    return " ".join(re.findall(r"[^\W_]+|№", text.replace("#", "№").replace("ё", "е")))


def header_of(row: Row) -> Header:
    words = [words_of(cell) for cell in row.cells[:WIDEST]]
    roles = [
        next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(each)), None)
        for each in words
    ]
    # "Answer" is an option where another heading says which is right, or where it is repeated.
    bare = [at for at, each in enumerate(words) if _BARE_ANSWER.fullmatch(each)]
    if len(bare) > 1 or sum(role in _KEYS for role in roles) > len(bare):
        roles = [ColumnRole.OPTION if at in bare else role for at, role in enumerate(roles)]
    if words[:2] == ["q", "a"] and roles.count(ColumnRole.OPTION) == 1:
        roles[1] = ColumnRole.ANSWER
    languages = {
        language: at
        for at, each in enumerate(words)
        for language in _LANGUAGES
        if language.fullmatch(each)
    }
    wanted = [role for role in (ColumnRole.QUESTION, ColumnRole.ANSWER) if role not in roles]
    if len(languages) >= len(wanted):
        for at, role in zip(languages.values(), wanted, strict=False):
            roles[at] = role
    return Header(row, tuple(roles))


def find_header(rows: Sequence[Row]) -> Header | None:
    above = 0
    for row in rows[:30]:
        filled = sum(map(bool, row.cells))
        if filled < 2:
            continue
        header = header_of(row)
        # A row of data may hold "A", "1" or "word" by chance: count only worded headings.
        worded = [
            role
            for role, cell in zip(header.roles, row.cells, strict=False)
            if role and len(cell) > 1 and not cell.isdigit()
        ]
        known = [role for role in header.roles if role]
        asks = ColumnRole.QUESTION in known
        answers = {*_KEYS, ColumnRole.OPTION, ColumnRole.WRONG}
        if asks and (answers & set(worded) or known.count(ColumnRole.OPTION) > 1):
            if above < 3 or len(known) > 2:
                return header
        elif not above and (
            (len(known) == filled and asks and ColumnRole.ANSWER in known)
            or (len(known) >= max(filled - 1, 3) and set(worded) & set(_KEYS))
        ):
            return header
        above += 1
    return None
