"""Which pupils a name in a chat may mean. No Django."""

import re
from collections.abc import Mapping
from itertools import permutations
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from vedaclass.language.letters import plain_word, twin

_FAMILIES = """
    александр саша саня шура; александра саша саня шура; алексей леша алеша; алена аленка;
    анастасия настя ася; анатолий толя толик; андрей андрюша; анна аня анюта анечка нюра ася;
    антон антоша; арина ариша; арсений сеня; артем артемий тема; борис боря; вадим вадик;
    валентина валя; валентин валя; валерия лера; валерий валера; варвара варя; василий вася;
    василиса вася; вероника ника; виктор витя; виктория вика; виталий виталик; владимир вова володя;
    владислав влад владик слава; всеволод сева; вячеслав слава; галина галя; георгий гоша жора;
    григорий гриша; даниил данил данила даня; дарья дария даша; дмитрий дима митя; евгений женя;
    евгения женя; екатерина катерина катя катюша; елена лена; елизавета лиза; иван ваня; илья илюша;
    ирина ира; кирилл кирюша; константин костя; ксения ксюша; лев лева; леонид леня; любовь люба;
    людмила люда мила; максим макс; маргарита рита марго; мария маша маруся; михаил миша;
    надежда надя; наталья наталия наташа; николай коля; ольга оля; павел паша; петр петя;
    полина поля; роман рома; светлана света; семен сема сеня; сергей сережа; софья софия соня;
    станислав стас; степан степа; таисия тася тая; татьяна таня; тимофей тима тимоша; ульяна уля;
    федор федя; юлия юля; юрий юра; яков яша; ярослав ярик слава;
    alexander alex sasha; alexandra alex sasha; andrew andy; anna ann annie anya; benjamin ben;
    charles charlie; christopher chris; daniel dan danny; david dave; edward ed eddie;
    elizabeth liz lizzie beth; james jim jimmy jamie; jennifer jen jenny; joseph joe;
    katherine catherine kate katie; matthew matt; michael mike; nicholas nick; oliver ollie;
    peter pete; rebecca becky; robert rob bob; samantha sam; samuel sam; thomas tom tommy;
    victoria vicky; william will bill billy
"""
_NAMESAKES = {pair for family in _FAMILIES.split(";") for pair in permutations(family.split(), 2)}
_NO_NAMES = re.compile(
    r"здравствуйте|привет|добрый|доброе|день|вечер|утро|это|вот|мо[ийя]|ответы?|дз|домашка|домашн\w+"
    r"|задание|работа|класс|hello|hi|good|morning|evening|this|is|its|here|my|answers?|homework|from"
)
_PARENT = re.compile(r"мам[аы]|пап[аы]|бабушка|дедушка|mum|mom|mother|dad|father|grandma")
_IN_LATIN = str.maketrans("абвгдезийклмнопрстуфыэ", "abvgdeziyklmnoprstufye", "ъь") | str.maketrans(
    {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "sch", "ю": "yu", "я": "ya"}
)


class NameMatch(NamedTuple):
    # The likeliest first.
    likely: list[int]
    sure: bool = False


def match(name: str, sender: str, roll: Mapping[int, str]) -> NameMatch:
    """The sender may be a parent, so only a pupil's own whole name counts there."""
    pupils = {pk: _words(each) for pk, each in roll.items()}
    written, sent_by = _words(name), _words(sender)
    if not any(_PARENT.fullmatch(each) for each in written):
        known = {word for each in pupils.values() for word in each}
        words = [each for each in written if each in known or not _NO_NAMES.fullmatch(each)]
        if words:
            fitting = [pk for pk, each in pupils.items() if _fits(words, each)]
            # With «Аня» and «Аня К.» in a class, «Аня К.» is the second, and «Аня» may be either.
            fitting = [pk for pk in fitting if len(pupils[pk]) >= len(words)] or fitting
        else:
            fitting = [pk for pk, x in pupils.items() if x[1:] and sorted(x) == sorted(sent_by)]
        if len(fitting) == 1:
            return NameMatch(fitting, sure=True)
    scores = {pk: 2 * _likeness(written, x) + _likeness(sent_by, x) for pk, x in pupils.items()}
    return NameMatch(sorted(filter(scores.__getitem__, scores), key=lambda pk: -scores[pk]))


def _words(name: str) -> list[str]:
    """Look-alike letters are made one. A class's name, such as 5А, is left out."""
    words = re.findall(r"\b[^\W\d_]+\b", name)[-8:]
    return [(each.isascii() and each[2:] and twin(each)) or plain_word(each) for each in words]


def _same(one: str, other: str) -> bool:
    return one == other or (one, other) in _NAMESAKES


def _fits(written: list[str], pupil: list[str]) -> bool:
    """Whether one has all the words of the other. A letter may stand for all but one of them."""
    fewer, more = sorted((written, pupil), key=len)
    rest, initials = list(more), []
    for word in fewer:
        if same := next((x for x in rest if len(x) > 1 and _same(word, x)), None):
            rest.remove(same)
        else:
            initials.append(word)
    return (
        len(initials) < len(fewer)
        and len(written) <= len(pupil) + 1
        and all(any(word in (x, x[0]) or x == word[0] for x in rest) for word in initials)
    )


def _likeness(written: list[str], pupil: list[str]) -> int:
    """Slips, endings and Latin spellings are enough to suggest a pupil."""
    return sum(
        any(
            _same(word, x) or ratio(word.translate(_IN_LATIN), x.translate(_IN_LATIN)) >= 75
            for x in pupil
        )
        for word in written
        if len(word) > 1
    )
