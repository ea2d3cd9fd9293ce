"""Questions with gaps, formulas, pictures and passages."""

from quiz.kinds.gaps.brackets import read_brackets
from quiz.kinds.gaps.key import options_for
from quiz.questions import Kind, Option, Question
from vedaclass.richtext.markup import formula, picture, styled, table

STORY = (
    "Марс — четвёртая планета от Солнца. Его поверхность покрыта рыжей пылью, а на полюсах лежит "
    "лёд. Год на Марсе почти вдвое длиннее земного.\nУ Марса два маленьких спутника: Фобос и "
    "Деймос. Их открыли в 1877 году. Фобос обходит планету быстрее, чем она поворачивается."
)


def gapped(text, spare=None, **more):
    text, gaps = read_brackets(text)
    return Question(Kind.GAPS, text, options_for(gaps, spare), **more)


def choice(text, right, *wrong, **more):
    return Question(Kind.CHOICE, text, (Option(right), *(Option(x, False) for x in wrong)), **more)


def rich_questions(name_of):
    """`name_of` stores a planet's picture and gives its name."""
    planets = ("saturn", "mars", "earth", "jupiter")
    pictures = [picture(name_of(each)) for each in planets]
    laws = {"Скорость": r"\frac{s}{t}", "Плотность": r"\frac{m}{V}", "Энергия": r"\frac{mv^2}{2}"}
    fall = formula(r"s=\frac{gt^2}{2}")
    times = table([["t, с", "1", "2", "3"], ["s, м", "5", "[20]", "45"]])
    code = styled("pre", "for i in range(3):\n    print(i)")
    return {
        "typed": gapped("Земля вращается вокруг [Солнца], а с[о]бака — вокруг [*будки|Луны|оси]."),
        "bank": gapped("У [Марса] два спутника, у [Земли] один, а у [Венеры] их нет.", ["Солнца"]),
        "table": gapped(f"Тело падает по закону {fall}.\n{times}"),
        "pictures": choice("У какой планеты кольца?", *pictures),
        "passage": choice("Сколько спутников у Марса?", "Два", "Один", "Три", "Нет", passage=STORY),
        "formulas": Question(
            Kind.MATCH,
            "Найдите формулу",
            tuple(Option(a, match=formula(b)) for a, b in laws.items()),
        ),
        "pairs": Question(
            Kind.MATCH,
            "Найдите планету",
            tuple(Option(a, match=b) for a, b in zip(planets, pictures, strict=True)),
        ),
        "order": Question(Kind.ORDER, "От Солнца", tuple(Option(pictures[n]) for n in (2, 1, 3))),
        "code": choice(f"Что выведет программа?\n{code}", *map(formula, ("0, 1, 2", r"\sqrt{3}"))),
    }
