"""A physics test as a teacher writes it in Word: equations, a passage, pictures and a key table."""

import io

from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm
from PIL import Image, ImageDraw

PASSAGE = (
    "Спутник движется вокруг Земли по круговой орбите. На него действует только сила тяготения, "
    "поэтому модуль его скорости не меняется, а центростремительное ускорение равно "
)


def tag(name, *parts):
    inside = (x if x.startswith("<") else f"<m:r><m:t>{x}</m:t></m:r>" for x in parts)
    return f"<m:{name}>{''.join(inside)}</m:{name}>"


def over(top, bottom):
    return tag("f", tag("num", top), tag("den", bottom))


def squared(base):
    return tag("sSup", tag("e", base), tag("sup", "2"))


def index(base, below):
    return tag("sSub", tag("e", base), tag("sub", below))


def root(inside):
    return tag("rad", '<m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/>', tag("e", inside))


def vector(base):
    return tag("acc", '<m:accPr><m:chr m:val="\u20d7"/></m:accPr>', tag("e", base))


def system(*rows):
    brace = '<m:dPr><m:begChr m:val="{"/><m:endChr m:val=""/></m:dPr>'
    return tag("d", brace, tag("e", tag("eqArr", *(tag("e", *row) for row in rows))))


def equation(*parts):
    return parse_xml(tag("oMath", *parts).replace(">", f" {nsdecls('m')}>", 1))


def graph(start, end):
    picture = Image.new("RGB", (240, 180), "white")
    pen = ImageDraw.Draw(picture)
    pen.line([(20, 10), (20, 160), (230, 160)], "black", 3)
    pen.line([(20, start), (210, end)], "blue", 6)
    picture.save(file := io.BytesIO(), "PNG")
    return file


def physics_test():
    """The key table gives question 5 a letter that none of its options has."""
    document = Document()

    def line(*parts):
        paragraph = document.add_paragraph()
        for part in parts:
            if isinstance(part, str):
                paragraph.add_run(part)
            elif isinstance(part, io.BytesIO):
                paragraph.add_run().add_picture(part, Cm(3))
            else:
                paragraph._p.append(part)

    def options(*each):
        for letter, option in zip("абв", each, strict=True):
            line(f"{letter}) ", option)

    height = tag("d", tag("e", "R+h"))
    document.add_heading("Контрольная работа по механике")
    line("Выберите один верный ответ.")
    line("1. Чему равна скорость спутника на высоте ", equation("h"), "?")
    options(
        equation("v=", over("GM", squared(height))),
        equation("v=", root(over("GM", "R+h"))),
        equation("v=", root("2gh")),
    )
    line("2. Какой график скорости описывает равномерное движение?")
    options(graph(150, 30), graph(30, 150), graph(80, 80))
    line("Прочитайте текст и ответьте на вопросы 3–4.")
    line(PASSAGE, equation("a=", over(squared("v"), "r")), ".")
    line("3. Куда направлена сила ", equation(index(vector("F"), "тяг")), "?")
    options("к центру Земли", "по скорости", "от Земли")
    line("4. Как изменится ускорение, если при том же радиусе удвоить скорость?")
    options("вырастет вдвое", "вырастет вчетверо", "не изменится")
    motion = system(["v=9,8t"], ["h=", over("9,8", "2"), squared("t")])
    line("5. Тело падает по закону ", equation(motion), ". Какова его скорость через 2 с?")
    options("9,8 м/с", "19,6 м/с", "39,2 м/с")
    line("Ответы")
    rows = (("№", *"12345"), ("Ответ", *"бвабг"))
    for row, texts in zip(document.add_table(2, 6, "Table Grid").rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(file := io.BytesIO())
    return file.getvalue()
