"""A formula in words, for screen readers and for reading aloud.

The words follow the question's language and not the interface's, so they are no translations.
"""

import re
import unicodedata
from xml.etree.ElementTree import Element

from vedaclass.richtext.linear import letters
from vedaclass.richtext.tex import TOKENS, FormulaError, mathml

_TABLE = """
+ plus|плюс; − minus|минус; ± plus or minus|плюс-минус; ∓ minus or plus|минус-плюс
= equals|равно; ≠ is not equal to|не равно; ≈ is about|приближённо равно; ∼ is similar to|подобно
< is less than|меньше; > is greater than|больше; ≡ is identical to|тождественно равно
≤⩽ is less than or equal to|меньше или равно; ≥⩾ is greater than or equal to|больше или равно
·⋅×*∗ times|умножить на; /÷: divided by|разделить на; % percent|процентов; ° degrees|градусов
( open bracket|скобка открывается; ) close bracket|скобка закрывается; ! factorial|факториал
[ open square bracket|квадратная скобка открывается; { open brace|фигурная скобка открывается
] close square bracket|квадратная скобка закрывается; } close brace|фигурная скобка закрывается
| vertical bar|вертикальная черта; ′' prime|штрих; ″ double prime|два штриха
→⟶ arrow|стрелка; ← left arrow|стрелка влево; ⇌⇄↔ arrows both ways|стрелки в обе стороны
↑ up arrow|стрелка вверх; ↓ down arrow|стрелка вниз; ⇒ implies|следовательно
⇔ is equivalent to|равносильно; ∞ infinity|бесконечность; ∅ empty set|пустое множество
∈ belongs to|принадлежит; ∉ does not belong to|не принадлежит; ⊂ is a subset of|подмножество
∪ union|объединение; ∩ intersection|пересечение; ∠ angle|угол; △ triangle|треугольник
⊥⟂ is perpendicular to|перпендикулярно; ∥ is parallel to|параллельно
∫ integral|интеграл; ∑ sum|сумма; ∏ product|произведение; ∧ and|и; ∨ or|или; ¬ not|не
"""
_NAMES = """
sin sine|синус; cos cosine|косинус; tg,tan tangent|тангенс; ctg,cot cotangent|котангенс
arcsin arc sine|арксинус; arccos arc cosine|арккосинус; arctg,arctan arc tangent|арктангенс
arcctg,arccot arc cotangent|арккотангенс; log log|логарифм; lim limit|предел
lg common log|десятичный логарифм; ln natural log|натуральный логарифм
sh,sinh hyperbolic sine|гиперболический синус; ch,cosh hyperbolic cosine|гиперболический косинус
th,tanh hyperbolic tangent|гиперболический тангенс; max maximum|максимум; min minimum|минимум
"""
_SIGNS: dict[str, list[str]] = {
    key: words.split("|")
    for table in (_TABLE, _NAMES)
    for keys, words in re.findall(r"([^\s;]+) ([^;\n]+)", table)
    for key in (keys if table is _TABLE else keys.split(","))
}
# A Russian voice would spell these in English, or skip them.
_RUSSIAN_LETTERS: dict[str, str] = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξπρστυφχψω",
        re.findall(
            r"\S+",
            "а бэ цэ дэ е эф жэ аш и жи ка эль эм эн о пэ ку эр эс тэ у вэ дубль-вэ икс игрек зет "
            "альфа бета гамма дельта эпсилон дзета эта тета йота каппа лямбда мю ню кси пи ро "
            "сигма тау ипсилон фи хи пси омега",
        ),
        strict=True,
    )
)
_WORDS = {
    "over": ("{} over {}", "{} разделить на {}"),
    "mixed": ("and", "и"),
    "fraction": (
        "fraction, {}, over {}, end of fraction,",
        "дробь, в числителе {}, в знаменателе {}, конец дроби,",
    ),
    "choose": ("{} choose {}", "из {} по {}"),
    "root": ("square root of {}", "корень из {}"),
    "root3": ("cube root of {}", "кубический корень из {}"),
    "rootn": ("root of degree {1} of {0}", "корень степени {1} из {0}"),
    "root_end": (", end of root,", ", конец корня,"),
    "2": ("squared", "в квадрате"),
    "3": ("cubed", "в кубе"),
    "power": ("to the power of {}", "в степени {}"),
    "power_end": (", end of power,", ", конец степени,"),
    "base": ("base {} of", "по основанию {} от"),
    "from": ("from {}", "от {}"),
    "to": ("to {}", "до {}"),
    "as": ("as {},", "при {},"),
    "tends": ("tends to", "стремится к"),
    "vector": ("vector {}", "вектор {}"),
    "bar": ("{} bar", "{} с чертой"),
    "system": ("system: {},", "система: {},"),
    "modulus": ("modulus of {}, end of modulus,", "модуль {}, конец модуля,"),
}


def spoken(tex: str, language: str) -> str:
    try:
        said = _Speaker(language == "ru").say(mathml(tex))
    except FormulaError:
        return tex
    return re.sub(r" ?([,;])(?: ?,)*(?= |$)", r"\1", " ".join(said.split())).strip(", ")


class _Speaker:
    def __init__(self, in_russian: bool) -> None:
        self.in_russian = in_russian

    def words(self, name: str, *parts: str) -> str:
        return _WORDS[name][self.in_russian].format(*parts)

    def say(self, node: Element) -> str:
        if node.tag in TOKENS:
            return self._token(node)
        if node.tag in ("math", "mrow", "mstyle", "mtd", "mtr", "menclose"):
            return self._row(list(node))
        if node.tag == "msqrt":
            return self.words("root", self._ended(self._row(list(node)), node, "root_end"))
        parts = [self.say(child) for child in node]
        match node.tag:
            case "mfrac" if node.get("linethickness") == "0":
                return self.words("choose", *parts)
            case "mfrac":
                return self.words("over" if all(map(_is_short, node)) else "fraction", *parts)
            case "mroot":
                inside = self._ended(parts[0], node[0], "root_end")
                return self.words("root3" if parts[1] == "3" else "rootn", inside, parts[1])
            case "mover" if node[0].tag != "mo" and node[1].text in ("→", "¯", "―"):
                return self.words("vector" if node[1].text == "→" else "bar", parts[0])
            case "mtable":
                return "; ".join(parts)
            case "mspace" | "mphantom":
                return ""
        sides = (True,) if node.tag in ("msup", "mover") else (False, True)
        indices = zip(node[1:], parts[1:], sides, strict=False)
        return " ".join([parts[0], *(self._index(node, *each) for each in indices)])

    def _token(self, node: Element) -> str:
        text = letters(node).strip()
        if text in _SIGNS:
            return _SIGNS[text][self.in_russian]
        if node.tag == "mtext" and not re.fullmatch("(?:[A-Z][a-z]?)+", text):
            return text
        return " ".join(map(self._letter, text)) if text.isalpha() else text

    def _letter(self, letter: str) -> str:
        small = unicodedata.normalize("NFKC", letter).lower()
        if self.in_russian:
            return _RUSSIAN_LETTERS.get(small, letter)
        greek = re.fullmatch(r"GREEK \w+ LETTER (\w+)", unicodedata.name(small[0], ""))
        return greek[1].lower().replace("lamda", "lambda") if greek else letter

    def _row(self, nodes: list[Element]) -> str:
        if len(nodes) > 1 and nodes[0].text == "{" and nodes[1].tag == "mtable":
            return self.words("system", self._row(nodes[1:]))
        bars = [at for at, node in enumerate(nodes) if node.text == "|"]
        if len(bars) == 2:
            first, last = bars
            inside = self.words("modulus", self._row(nodes[first + 1 : last]))
            return f"{self._row(nodes[:first])} {inside} {self._row(nodes[last + 1 :])}"
        said, after_number = "", False
        for node in nodes:
            if after_number and node.tag == "mfrac" and all(each.tag == "mn" for each in node):
                said += f" {self.words('mixed')}"
            part = self.say(node)
            # The digits and the comma of a decimal are separate tokens.
            joins = after_number and node.tag != "mfrac" and re.match(r"[\d,]", part)
            said, after_number = said + ("" if joins else " ") + part, node.tag == "mn"
        return said.strip()

    def _index(self, parent: Element, node: Element, said: str, raised: bool) -> str:
        base, written = "".join(parent[0].itertext()), "".join(node.itertext())
        if base in ("∫", "∑", "∏"):
            return self.words("to" if raised else "from", said)
        if base == "lim":
            return self.words("as", said.replace(_SIGNS["→"][self.in_russian], self.words("tends")))
        if not raised:
            return self.words("base", said) if base == "log" else said
        # Primes, an ion's charge, an isotope's mass and what stands over an arrow are no powers.
        if parent.tag == "mover" or not base or written[-1:] in "′″+−":
            return said
        if written in ("2", "3"):
            return self.words(written)
        return self.words("power", self._ended(said, node, "power_end"))

    def _ended(self, said: str, node: Element, ending: str) -> str:
        return said if _is_short(node) else said + self.words(ending)


def _is_short(node: Element) -> bool:
    return bool(re.fullmatch(r"−?(?:[\d.,]+|\w)", "".join(node.itertext())))
