"""What stands between a typed test's questions: parts, instructions, and blanks to fill by hand."""

import re

from quiz.formats.parsing.labels import label_of

GAP = re.compile(r"_{2,}+|…++\.*+|\.{3,}+")
# How a part is named, over its questions and again in the list of keys.
NAME = re.compile(
    r"(?:(?:часть|раздел|задание|упражнение|упр\.|part|section|task|exercise|ex\.?)\s?№?\s?"
    r"(?:\d{1,2}|[ivx]{1,4}|(?<=\s)\w)(?:[.:)](?!\d)|\s[-–—]|(?=\s|$))|(?-i:[IVX]{1,4})[.)])\s*+",
    re.IGNORECASE,
)
# With no empty line under it, only its words tell a title from a question's first line.
TITLE = re.compile(
    r"(?:\w+ ){0,2}(?:тест|викторина|(?:контрольн|проверочн|самостоятельн)ая работа|test|quiz)\b"
    r"[^?]{0,80}(?<![.:,])",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:(?:вариант|часть|раздел|блок|уровень|variant|part|section)\s?№?\s?(?:\d+|[ivx]+|\w)"
    r"|(?:\d+|[ivx]+)(?:-?й)?\s(?:вариант|часть))[.:]?$"
    r"|(?:часть|раздел|part|section)\s(?:\d|[ivx]{1,4}|\w)(?:[.:]|\s[-–—])\s"
    r"([^?]{1,120}|[^?]{0,80}(?:false|неверно|нет)\?)$",
    re.IGNORECASE,
)
FILL_IN = re.compile(r"(?:put|fill|complete|open|insert|вставь|заполни|раскрой|поставь)", re.I)
TO_WRITE = re.compile(
    rf"{FILL_IN.pattern}|(?:translate|write|rewrite|переведи|напиши|запиши)", re.I
)
TO_JUDGE = re.compile(r"true\W+(?:t\W+)?(?:or )?false|верно\W+(?:или )?неверно", re.IGNORECASE)
_TO_CHOOSE = re.compile(r"(?:choose|circle|underline|answer|выбери|подчеркни|ответь)", re.I)
_GAP_FOR_A_WORD = re.compile(rf"(?<!\w)(?:{GAP.pattern})(?!\w)")
_WHOLE_TASK = re.compile(rf"put the verb|open the|translate|{TO_JUDGE.pattern}", re.IGNORECASE)
# "Write your answer in metres" belongs to the question above it, not to those below.
_OF_MANY = re.compile(
    r"verb|sentences|words|gaps|blanks|brackets|questions|correct|false|into (?:english|russian)"
    r"|глагол|предложения|слова|пропуск|скобк|вопросы|неверно|на (?:английский|русский)",
    re.IGNORECASE,
)
_BY_HAND = re.compile(
    r"_{5,}+[_\s.]*+|[-*=]{3,}+"
    r"|(?:(?:name|surname|class|form|date|total|score|mark|grade|фамилия|имя|ф\.?и\.?о?\.?|класс"
    r"|дата|итого|оценка|отметка)[\s:,]*+\w{0,2}?_{2,}+[\s_/\d,]*+)++"
    r"|(?:запиши|впиши)(?:те)? в таблицу (?:\w+ )?(?:цифры|буквы)[^.?]{0,60}\.?"
    r"|(?:good luck|удачи|желаю (?:удачи|успехов|успеха))[!.]*+",
    re.IGNORECASE,
)
_INSTRUCTION = re.compile(
    r"(?:инструкция|внимательно|время выполнения|на выполнение|к каждому|в каждом|в заданиях"
    r"|при выполнении|выбери|выполни|отметь|укажи|обведи|реши|найди|определи|установи|соотнеси"
    r"|расположи|instructions?|directions|time allowed|mark|tick|decide|find|match|solve)",
    re.IGNORECASE,
)
GRADING = re.compile(
    r"(?:критерии|шкала|нормы|система)(?: (?:оцен|перевод|выставл)[^?]{0,60})?[:.]?"
    r"|(?:grading|marking)(?: scale| scheme| criteria)?[:.]?",
    re.IGNORECASE,
)


def is_instruction(text: str) -> bool:
    bids = _INSTRUCTION.match(text) or _TO_CHOOSE.match(text) or TO_WRITE.match(text)
    return len(text) < 300 and bool(bids or TO_JUDGE.search(text))


def is_for_paper(text: str) -> bool:
    """A line or boxes to write in, the pupil's name, the total, or a good wish."""
    return bool(_BY_HAND.fullmatch(text[:500]))


def instruction_in(text: str, below: str, further: str, last_number: int) -> str | None:
    """What a heading tells pupils to do, which may be nothing. None if the line is no heading.

    "Task 2. Choose…" may as well be a question over numbered options, so the next lines decide.
    """
    if section := _SECTION.match(text):
        return section[1] or ""
    first = label_of(below)
    if not first or not first.is_number or len(text) > 200:
        return None
    name = NAME.match(text)
    told = text[name.end() :] if name else text
    instructs = TO_WRITE.match(told) or _TO_CHOOSE.match(told) or TO_JUDGE.search(told)
    if not name and (not instructs or label_of(text) or not _OF_MANY.search(told)):
        return None
    if last_number and int(first.name) == last_number + 1:
        return told
    if not first.is_first:
        return None
    option = label_of(further)
    if option and option.is_first and not option.is_number and not told.endswith("?"):
        return told
    # Spelling tests have gaps in their options too: "Выберите слово", over "1) пр…ехать".
    if _TO_CHOOSE.match(told):
        to_choose = _GAP_FOR_A_WORD.search(below) or (" / " in below and " / " in further)
        return told if first.sign == "." and to_choose else None
    asks = _GAP_FOR_A_WORD.search(below) or _WHOLE_TASK.match(told)
    return told if instructs and asks else None
