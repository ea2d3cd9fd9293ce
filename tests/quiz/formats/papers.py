"""Tests made up from a seed, in every layout, with the keys that they must be read with."""

import random
from dataclasses import dataclass
from io import BytesIO

from docx import Document

from tests.office_files import png, saved

OPTIONS = [
    ["А. С. Пушкин", "М. Ю. Лермонтов", "Н. В. Гоголь", "В. В. Маяковский", "Б. Л. Пастернак"],
    [
        "Franklin D. Roosevelt",
        "John F. Kennedy",
        "Ulysses S. Grant",
        "Susan B. Anthony",
        "C. Lewis",
    ],
    ["5 В.", "10 А.", "220 В", "3 м/с", "12 г."],
    ["1812 г.", "1905 г.", "XIX в.", "988 г. н. э.", "в 1961 году"],
    ["+5", "-5", "−0,5", "10 %", "> 70"],
    ["rm *", "C++", "Na+", "*.txt", "x * y"],
    ["масса (г) тела", "витамин С", "точка (7; 9)", "кислород", "ртуть"],
]
LABELS = ["абвг", "АБВГ", "abcd", "ABCD", "1234"]
LAYOUTS = ["stacked", "spaced", "run on", "cells", "rows", "side by side"]
WAYS = ["line", "list", "down", "across", "points", "crosses", "star", "plus", "bold", "none"]
PASSAGE = "Утром Петя пошёл в парк. Там он встретил Машу."
STRAY = "Составлено по учебнику для девятого класса."


@dataclass
class Paper:
    # A line is a list of runs, and a table a tuple of rows, whose cells are lists of lines.
    blocks: list
    # By a question's text: its options and the right one, if the test tells it.
    questions: dict
    with_passage: set

    def text(self):
        lines = []
        for block in self.blocks:
            for row in block if isinstance(block, tuple) else [[[block]]]:
                for at in range(max(map(len, row))):
                    cells = (cell[at] if at < len(cell) else [] for cell in row)
                    lines.append("\t".join(map(_typed, cells)))
        return "\n".join(lines)

    def word(self):
        document = Document()
        for block in self.blocks:
            if not isinstance(block, tuple):
                _write(document.add_paragraph(), block)
                continue
            table = document.add_table(len(block), len(block[0]))
            for row, cells in zip(table.rows, block, strict=True):
                for cell, lines in zip(row.cells, cells, strict=True):
                    for at, line in enumerate(lines):
                        _write(cell.add_paragraph() if at else cell.paragraphs[0], line)
        document.add_picture(BytesIO(png()))
        return saved(document)


def _typed(line):
    return "".join(f"**{text}**" if bold else text for text, bold in line)


def _write(paragraph, line):
    for text, bold in line:
        paragraph.add_run(text).bold = bold


def _line(text):
    return [(str(text), False)]


def _table(*rows):
    return tuple([[_line(cell)] if cell else [] for cell in row] for row in rows)


def _keys(way, names, labels, chance):
    numbers = range(1, len(names) + 1)
    points = [chance.randint(1, 3) for _ in names]
    rows = list(zip(numbers, points, names, strict=True))
    return {
        "list": _line(", ".join(f"{number}-{name}" for number, _, name in rows)),
        "down": _table(["№", "Ответ", "Баллы"], *([n, name, x] for n, x, name in rows)),
        "points": _table(["№ задания", "Баллы", "Ответ"], *rows),
        "across": _table(["Задание", *numbers], ["Баллы", *points], ["Ответ", *names]),
        "crosses": _table(
            ["", *labels], *([n, *("+" * (x == name) for x in labels)] for n, _, name in rows)
        ),
    }.get(way)


def paper(seed, layout, way):
    chance = random.Random(f"{seed} {layout} {way}")
    labels = chance.choice(LABELS)[: chance.randint(3, 4)]
    sign = ")" if labels.isdigit() else chance.choice(").")
    made = Paper([_line("Контрольная работа"), _line("Выберите один верный ответ.")], {}, set())
    # Markdown's bold is written with stars too.
    pools = [each for each in OPTIONS if way != "bold" or "rm *" not in each]
    columns, keys = [], []
    for variant in range(1 + (layout == "side by side")):
        cells, names = [], []
        for number in range(1, 6):
            text = f"Что верно в случае {'абвгд'[number - 1] * (variant + 2)}?"
            options = chance.sample(chance.choice(pools), len(labels))
            right = chance.randrange(len(labels))
            made.questions[text] = (options, None if way == "none" else options[right])
            names.append(labels[right])
            lines = []
            for at, (label, option) in enumerate(zip(labels, options, strict=True)):
                star, plus, bold = (way == x and at == right for x in ("star", "plus", "bold"))
                lines.append([*_line(f"{'*' * star}{label}{sign} "), (option + " +" * plus, bold)])
            if layout in ("spaced", "run on"):
                between = _line(" " if layout == "run on" else chance.choice(["\t", "    "]))
                lines = [[run for line in lines for run in between + line][1:]]
            answer = [_line(f"Ответ: {labels[right]}")] * (way == "line")
            cells.append((number, text, lines, answer))
        columns.append(cells)
        if listed := _keys(way, names, labels, chance):
            keys += [_line(f"Вариант {variant + 1}")] * (layout == "side by side") + [listed]
    made.blocks += _laid_out(made, layout, columns) + [_line("Ответы")] * bool(keys) + keys
    return made


def _laid_out(made, layout, columns):
    if layout == "side by side":
        cells = ([[_line(f"{n}. {text}"), *x, *y] for n, text, x, y in each] for each in columns)
        return [(*_table(["Вариант 1", "Вариант 2"]), *map(list, zip(*cells, strict=True)))]
    if layout == "rows":
        rows = (
            [[_line(n)], [_line(text)], lines, [_line(x[0][0].split()[1]) for x in answer]]
            for n, text, lines, answer in columns[0]
        )
        return [(*_table(["№", "Вопрос", "Варианты ответов", "Ответ"]), *rows)]
    blocks = []
    for number, text, lines, answer in columns[0]:
        if number == 3:
            blocks += [_line("Прочитайте текст и выполните задания 3–4."), _line(PASSAGE)]
        if number in (3, 4):
            made.with_passage.add(text)
        options = [([[line] for line in lines],)] if layout == "cells" else lines
        blocks += [_line(f"{number}. {text}"), *options, *answer, *[_line(STRAY)] * (number == 1)]
    return blocks
