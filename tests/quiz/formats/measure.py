"""Processor time and peak memory of reading, each file in a process of its own. Not on Windows.

python -m tests.quiz.formats.measure [NAME...]
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from quiz.formats import read
from vedaclass.files import MOST_BYTES, UnreadableFile

OPTIONS = ("Меркурий", "Венера", "Юпитер", "Сатурн")


def rows(count):
    yield ("Вопрос", "А", "Б", "В", "Г", "Ответ")
    for number in range(count):
        yield (f"Какая планета описана в строке {number}?", *OPTIONS, "Б")


def each(count, pattern):
    return "".join(pattern.format(at, *row) for at, row in enumerate(rows(count)) if at)


def office(kind, content):
    from tests import office_files

    return getattr(office_files, f"bare_{kind}")(content)


def sheet(count):
    cells = ("".join(f'<c t="str"><v>{x}</v></c>' for x in row) for row in rows(count))
    return office("xlsx", "".join(f"<row>{row}</row>" for row in cells))


def word(count):
    lines = each(count, TYPED).split("\n")
    return office("docx", "".join(f"<p><r><t>{line}</t></r></p>" for line in lines))


def filled(start, unit):
    return start.encode() + unit.encode() * ((MOST_BYTES - 200) // len(unit.encode()))


TYPED = "{0}. {1}\nа) {2}\nб) {3}\nв) {4}\nг) {5}\nОтвет: б\n"
XML = (
    '<question type="multichoice"><questiontext><text>{1}</text></questiontext>'
    '<answer fraction="100"><text>{2}</text></answer><answer><text>{3}</text></answer>'
    "<answer><text>{4}</text></answer><answer><text>{5}</text></answer></question>\n"
)
SOUND = {
    "csv": lambda count: "\n".join(map(";".join, rows(count))),
    "xlsx": sheet,
    "docx": word,
    "gift": lambda count: each(count, "{1}{{={2} ~{3} ~{4} ~{5}}}\n\n"),
    "xml": lambda count: f"<quiz>{each(count, XML)}</quiz>",
}
FILES = {
    **{
        f"{name}-{count}": lambda make=make, count=count: make(count)
        for name, make in SOUND.items()
        for count in (5000, 20_000)
    },
    "largest": lambda: ("😀" + "word " * 195 + "{=a ~b}\n\n") * 20_000,
    "many-cards": lambda: "a\tb\n" * 399_000,
    "many-typed": lambda: each(60_000, TYPED),
    "many-options": lambda: "1. Q?\n" + "a) x\nb) y\n" * 199_000,
    "many-cells": lambda: "ab," * 3_900_000,
    "many-elements": lambda: office("xlsx", "<row/>" * 3_000_000),
    "unpacked": lambda: office("xlsx", " " * 110_000_000),
    "one-line": lambda: filled("😀", "a "),
    "one-gift": lambda: filled("😀{=a", " ~b"),
    "one-xml": lambda: filled('<quiz><question type="essay">😀', "& "),
    "deep": lambda: filled('<quiz><question type="essay">', "<a>"),
}


def measure(path):
    data, start = Path(path).read_bytes(), time.process_time()
    try:
        reading = read(data)
        result = f"{len(reading.found)} read, {len(reading.skipped)} skipped"
    except UnreadableFile as refused:
        result = refused.code
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak //= 1024**2 if sys.platform == "darwin" else 1024
    print(
        f"{Path(path).name:14} {len(data) / 1024**2:5.1f} MB {seconds:5.1f} s {peak:4} MB {result}"
    )


def make(path):
    data = FILES[Path(path).name]()
    Path(path).write_bytes(data.encode() if isinstance(data, str) else data)


if __name__ == "__main__":
    if step := {"--make": make, "--measure": measure}.get("".join(sys.argv[1:2])):
        step(sys.argv[2])
    else:
        with tempfile.TemporaryDirectory() as folder:
            for name in sys.argv[1:] or FILES:
                for flag in ("--make", "--measure"):
                    command = [sys.executable, "-m", __spec__.name, flag, f"{folder}/{name}"]
                    subprocess.run(command, check=True)
