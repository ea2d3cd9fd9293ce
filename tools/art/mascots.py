"""The teams' mascots. `python -m tools.art.mascots [names…]` redraws them."""

import sys
from pathlib import Path

from PIL import Image

from tools.art.figure import INK, Figure, oval, pair, shape, stroke, whole

FOLDER = Path(__file__).parents[2] / "vedaclass/ui/static/ui/mascots"
# Phones and name tags load only the small one.
SIDES = {"": 384, "-small": 96}
CREAM = "#ffffff #ffeed8"


def fox() -> Image.Image:
    f = Figure()
    f.part(pair(shape("14,6! 30,14 45,32! 20,50! 12,28")), "#f4502c #e83c24")
    f.mark(pair(shape("8,2! 30,10! 24,15! 21,14! 18,20! 8,22!")), "#3a1830")
    f.mark(pair(shape("19,18! 29,24 37,35! 23,46! 18,32")), "#ffe6d0 #d06858")
    f.part(
        whole("50,26 36,28 23,38 16,52 5,60! 13,63! 8,71! 19,72! 18,78! 34,83 43,90 50,92"),
        "#ff7a3c #f04428",
    )
    f.mark(pair(shape("2,60! 20,58 33,63 43,68 50,76! 50,96! 10,84!")), CREAM)
    f.mark(pair(stroke("29,44 35,41 41,43", 2.4)), "#8c2418")
    f.mark(pair(oval(26, 67, 5, 3)), "#ff8080", 0.03, 0.7)
    f.eyes(35, 55, 7, "#58c848")
    f.mouth(whole("50,79! 44,80 38,77! 43,85 50,88"), oval(50, 88, 6, 4.5))
    f.flat(pair(stroke("50,75 46,80 40,78.5 37,75", 1.5)))
    f.nose(72, 5.6)
    return f.image(7)


def whale() -> Image.Image:
    f = Figure(furry=False)
    f.part(
        shape(
            "36,35! 31,22 24,18 19,20 17,15 24,10 32,15 36,24! 40,15 48,10 55,15 53,20 48,18 41,22"
        ),
        "#e0faff #58c8ff",
    )
    f.part(shape("36,32! 33,16 36,6 39,16"), "#ffffff #80d8ff")
    f.part(
        shape(
            "5,60 13,39 34,31 56,38 68,53 76,52 79,41! 70,36 66,24! 76,25 82,31! "
            "87,24 96,22! 95,34 87,41! 88,57 78,78 54,89 26,88 10,77"
        ),
        "#62b0ff #2860e0",
    )
    f.mark(shape("0,64! 16,69 36,71 54,72 70,78 78,86! 40,98! 0,88!"), "#ffffff #c8e4ff")
    for path in ("13,75 20,83 28,88", "23,78 30,85 38,89", "36,80 42,86 48,89"):
        f.mark(stroke(path, 1.2), "#7ca4e0")
    for spot in ((48, 42, 2), (54, 46, 1.5), (47, 47, 1.1), (59, 51, 1)):
        f.mark(oval(*spot), "#c0e4ff")
    f.mark(oval(48, 65, 5, 3), "#ff8fcb", 0.02, 0.9)
    f.mouth(shape("12,66! 24,68.5 41,65! 35,75 24,78 16,74"), oval(27, 79, 8, 5.5))
    f.flat(stroke("6,64 22,69 36,68 43,64", 1.8))
    f.eye(39, 54, 6.6, "#30c0e8", -1)
    f.eye(14.5, 53, 4.6, "#30c0e8", 0.5)
    f.part(shape("53,73 62,71 70,80 72,91! 59,86"), "#58a0ff #2454cc")
    return f.image(4)


def dragon() -> Image.Image:
    f = Figure(furry=False)
    f.part(pair(shape("28,42! 17,34 4,32! 10,42! 3,51! 11,55! 8,66! 26,66!")), "#ffc848 #ff7038")
    f.mark(
        pair(stroke("26,48 16,38 5,32", 3) + stroke("26,55 14,51 3,51", 2.4)).clip(0, 1), "#209850"
    )
    f.part(pair(shape("28,36! 21,22 23,5! 30,18 41,27!")), "#fffbe8 #e8b868")
    f.mark(pair(stroke("21,22 26,21 30,17", 1) + stroke("24,29 30,27 35,23", 1)), "#b88040")
    f.part(whole("50,8! 46,17! 43,15! 41,30! 50,32"), "#ffc848 #ff7038")
    f.part(whole("50,23 34,27 24,40 21,58 25,74 36,89 50,94"), "#6ce478 #1c9c58")
    f.mark(oval(50, 92, 16, 9), "#b8f890", 0.02)
    for spot in ((50, 30, 3, 2), (44, 34, 2.2, 1.6), (50, 37, 2.2, 1.6), (25, 59, 1.6, 1.6)):
        f.mark(pair(oval(*spot)), "#209850")
    f.eyes(36, 48, 7.6, "#ffb020", "24,34! 48,34! 48,47! 37,41 24,41!")
    f.mouth(whole("50,72 30,71! 37,83 50,88"), oval(50, 89, 9, 6))
    f.flat(pair(shape("35,74! 42,76! 39,83!")), "#ffffff")
    f.part(whole("50,57 40,57 30,62 27,70 35,76 50,78"), "#98f090 #48c468", 0.5)
    f.flat(pair(shape("38,63 42,63.5 44,67.5 40,67")), "#14502c")
    return f.image(-6)


def lion() -> Image.Image:
    f = Figure()
    mane = (
        "50,3! 44,9! 36,6 26,8! 29,13! 19,16 11,24! 17,26! 8,35 4,47! 10,45! 6,57 8,70! 13,65! "
        "15,77 24,87! 26,81! 31,89 41,95! 41,90! 50,97!"
    )
    f.part(whole(mane), "#f89820 #c85418")
    for lock in (
        "42,22 36,15 31,13",
        "20,38 14,42 12,49",
        "22,52 16,58 16,67",
        "28,68 24,73 25,80",
    ):
        f.mark(pair(stroke(lock, 3)), "#ffc848", 0.005)
    for lock in (
        "20,46 13,52 12,60",
        "25,62 20,68 20,76",
        "36,77 33,82 36,89",
        "47,84 46,88 48,92",
    ):
        f.mark(pair(stroke(lock, 1.6)), "#943410")
    f.part(pair(oval(27, 30, 8.5)), "#ffd84c #f8b030")
    f.mark(pair(oval(28, 31, 4.8)), "#c86030", 0.008)
    f.part(whole("50,24 35,28 26,41 23,58 30,73 41,82 50,84"), "#ffe258 #ffb830")
    f.mark(pair(oval(38, 49, 8, 9)), "#fff4c0", 0.015)
    f.mark(pair(oval(30, 62, 4.5, 3)), "#ff8060", 0.025, 0.8)
    f.mark(oval(50, 80, 10, 8), CREAM, 0.008)
    f.mark(pair(stroke("31,40 37,37 43,39", 2.2)), "#a84c14")
    f.eyes(38, 49, 5.8, "#d07820")
    f.mouth(whole("50,68 41,70! 44,77 50,79.5"), oval(50, 80, 5.5, 4.5))
    f.part(pair(oval(43, 66.5, 8.2, 6)), CREAM, 0.35)
    f.mark(pair(oval(39, 66, 0.7) + oval(42, 68.5, 0.7) + oval(38.5, 69, 0.7)), "#a86838")
    f.nose(61, 6, "#b85840 #602020")
    f.part(
        shape("38,25! 46,16 58,16 64,25! 57,24! 55,32! 50,27! 44,33! 44,26!"),
        "#ffa830 #d86418",
        0.3,
    )
    return f.image(-4)


def owl() -> Image.Image:
    f = Figure()
    f.part(pair(shape("24,44 11,54 7,70 11,84! 16,78! 20,87! 32,76")), "#8858e0 #5030a8")
    f.part(
        whole("50,18 36,18 24,14 14,6! 15,18! 12,18! 17,28 14,45 20,64 26,82 38,91 50,93"),
        "#b888ff #7444d0",
    )
    f.mark(oval(50, 80, 19, 17), "#f8ecff #d8c0ff", 0.008)
    for x, y in ((50, 73), (41, 76), (45.5, 82), (50, 88)):
        f.mark(pair(stroke(f"{x - 3},{y - 1.5} {x},{y + 1} {x + 3},{y - 1.5}", 1.5)), "#8858d8")
    f.part(whole("50,35! 42,28 29,27 20,37 20,52 31,62 43,61 50,58!"), "#ffffff #e4d0ff", 0.3)
    f.eyes(35, 44, 10.2, "#ffb818")
    f.part(pair(shape("50,37! 40,26 26,22 17,15! 22,27 37,30")), "#7848d0 #5030a8", 0.4)
    f.part(whole("50,49 45,53 46.5,60 50,66!"), "#ffd048 #f07820", gloss=True)
    for x in (35, 43, 39):
        f.part(pair(oval(x, 92, 2.4, 3.8)), "#ffd048 #f07820", gloss=True)
    return f.image(6)


def tiger() -> Image.Image:
    f = Figure()
    f.part(pair(oval(22, 23, 12, 12.5)), "#4a2430 #f08020")
    f.mark(pair(oval(23, 25, 7.5, 8)), "#fff0e0 #f0a090", 0.008)
    f.part(
        whole("50,16 33,19 20,31 14,47 6,58! 12,60! 7,70! 15,70! 14,79! 27,82 38,89 50,92"),
        "#ffa830 #f87418",
    )
    f.mark(pair(shape("2,58! 16,60 27,68 40,64 50,66! 50,96! 6,86!")), CREAM, 0.006)
    f.mark(pair(oval(34, 45, 9.5, 11)), CREAM, 0.01)
    for stripe in (
        "50,20! 36,22! 50,25.5!", "50,28! 39,29! 50,33!", "50,35.5! 45,36! 50,40!",
        "18,30! 26,31 30,34! 15,37!", "13,44! 19,46 24,51! 10,52!", "11,58! 20,57 28,61! 12,65!",
        "17,73! 22,68 29,67! 20,78!", "28,37! 34,34.5 41,38! 34,37",
    ):  # fmt: skip
        f.mark(pair(shape(stripe)), "#2c1424")
    f.eyes(35, 49, 6.6, "#38c890")
    f.mouth(whole("50,70 37,72! 41,83 50,87"), oval(50, 87, 7, 6))
    f.flat(pair(shape("39.5,74! 44.5,75! 42.5,81!")), "#ffffff")
    f.part(pair(oval(41.5, 69, 9.6, 7)), CREAM, 0.4)
    f.mark(pair(oval(37, 68, 0.8) + oval(40.5, 71, 0.8) + oval(36, 71.5, 0.8)), "#6a3838")
    f.nose(62.5, 6.4, "#ff98a0 #d84868")
    return f.image(5)


def dolphin() -> Image.Image:
    f = Figure(furry=False)
    f.part(shape("52,20! 64,9 79,7! 74,17 76,32!"), "#30d0d0 #1088a8")
    f.part(shape("34,54! 32,64 36,73! 43,64 46,54!"), "#18a0b8 #107098")
    f.part(
        shape(
            "4,47 9,41 17,38 24,23 44,15 68,22 85,42 88,62 82,79! 90,84 94,95! 83,94 "
            "76,88! 68,92 57,92! 63,82 73,78! 70,67 58,59 40,59 24,58 11,55"
        ),
        "#58f0e0 #14a0c0",
    )
    f.mark(
        shape("0,47! 16,48 32,46 48,48 66,54 76,66 76,78! 50,76! 4,62!"), "#ffffff #c8f4f4", 0.005
    )
    f.mark(stroke("29,25 43,19.5 58,22", 2.6), "#ffffff", 0.008, 0.8)
    f.mark(oval(44, 45, 4.5, 3), "#ff8fcb", 0.02, 0.9)
    f.mouth(shape("8,48! 22,48 36,44! 30,52 19,54"), oval(24, 56, 8, 5))
    f.flat(stroke("4,47 18,48 30,46.5 38,42.5", 1.6))
    f.eye(37, 34, 6.2, "#2880e8", -1)
    f.part(shape("49,53 57,51 61,62 58,76! 50,66"), "#38dcd8 #1088b0")
    for drop in ("44,78! 48,84 46,89 42,85", "31,80! 37,84 37,88 33,86"):
        f.part(shape(drop), "#ffffff #80d8ff")
    return f.image(-6)


def panda() -> Image.Image:
    f = Figure()
    f.part(pair(oval(21, 23, 13)), "#585070 #282040")
    f.mark(pair(oval(22, 25, 6.5)), "#ff8fcb #a04880", 0.012)
    f.part(whole("50,16 32,20 17,35 10,56 15,74 31,85 50,88"), "#ffffff #f8f0f8")
    f.mark(pair(shape("36,38 43,44 42,55 33,63 24,61 22,52 28,42")), "#484060 #282040")
    f.mark(pair(oval(22, 69, 6.5, 4.2)), "#ff80c0", 0.022)
    f.eyes(34.5, 50, 5.6, "#c87848")
    f.mouth(whole("50,71! 46,72.5 41,71! 44,78 50,80.5"), oval(50, 81, 6, 5))
    f.flat(pair(stroke("50,66 47,71.5 42,71.5 38,68", 1.5)))
    f.nose(63, 6)
    f.part(pair(shape("50,90! 39,83 31,84 30,91 33,97 41,96")), "#ffa8d8 #f050a0", gloss=True)
    f.part(oval(50, 90, 4.6), "#ffa8d8 #f050a0", gloss=True)
    return f.image(-7)


def eagle() -> Image.Image:
    f = Figure()
    f.part(
        shape(
            "22,58! 12,72 5,86! 16,85! 18,95! 29,89! 38,97! "
            "46,90! 58,96! 61,88! 73,90! 68,72 60,58!"
        ),
        "#c8a0f0 #7850b8",
    )
    f.part(
        shape(
            "50,11 32,11 13,13! 21,20! 6,28! 17,32! 7,45! 16,45! 12,60 13,73! 23,68! "
            "27,81! 36,73! 44,84! 50,74! 61,81! 63,66 70,48 73,30 65,17"
        ),
        "#ffffff #ecdcfc",
    )
    for path in (
        "34,48 28,55 26,62",
        "42,56 38,62 38,68",
        "34,24 27,26 22,30",
        "53,63 53,67 55,71",
    ):
        f.mark(stroke(path, 1.5), "#bca0e0")
    f.mark(oval(53, 36, 11, 8), "#c8a0f0", 0.02)
    f.part(shape("55,52! 70,50 84,54! 76,61 64,60"), "#ffb830 #e08018", gloss=True)
    f.part(
        shape("70,30! 84,33 94,44 95,57 89,67! 86,57 76,54 63,54 53,50! 63,43"),
        "#ffe058 #ffa020",
        gloss=True,
    )
    f.flat(oval(74, 39, 2, 1.2), "#804010")
    f.flat(stroke("51,47 57,52.5 72,54 85,56", 1.5))
    f.eye(53, 36, 7.4, "#ffb818", 1, "40,20! 68,20! 68,35! 54,30 40,28!")
    f.flat(stroke("41,27 54,29 66,34.5", 3), "#583890")
    return f.image()


def wolf() -> Image.Image:
    f = Figure()
    f.part(whole("50,50 18,54 12,72! 19,72! 19,84! 28,82! 32,93! 41,89! 50,98!"), "#6888c0 #b8d8f8")
    f.part(pair(shape("23,3! 35,13 44,28! 19,42! 17,20")), "#485c94 #7098d0")
    f.mark(pair(shape("24,12! 31,19 36,29! 23,37! 22,23")), "#f0f8ff #8878b0")
    f.part(
        whole(
            "50,19! 46,23! 42,19! 38,24 24,31 16,43 7,51! "
            "14,53! 8,63! 18,63! 17,71! 32,75 41,85 50,88"
        ),
        "#7ca4dc #a0d0f8",
    )
    f.mark(
        pair(shape("4,58! 20,54 27,44 37,39 44,46 46,58 50,60! 50,92! 10,78!")),
        "#ffffff #e0f0ff",
        0.005,
    )
    f.mark(whole("50,22 43,28 47,42 45,58 50,62"), "#485c94 #7ca4dc", 0.012)
    f.eyes(35.5, 48, 6.4, "#ffc020", "24,34! 46,34! 46,48! 36,42 24,41!")
    f.flat(pair(stroke("27,39 35,39 43,44", 2.4)), "#384878")
    f.mouth(whole("50,70 36,69! 41,80 50,84"), oval(50, 85, 6, 6))
    f.flat(pair(shape("39,71! 44,73! 42,78.5!")), "#ffffff")
    f.part(whole("50,55 43,58 36,66 38,72 45,74 50,72!"), "#ffffff #e8f0ff", 0.3)
    f.flat(stroke("50,65 50,69 50,73", 1.3), INK)
    f.nose(62.5, 6.8)
    return f.image(-5)


DRAWINGS = {
    each.__name__: each
    for each in (fox, whale, dragon, lion, owl, tiger, dolphin, panda, eagle, wolf)
}

if __name__ == "__main__":
    for name in sys.argv[1:] or DRAWINGS:
        drawn = DRAWINGS[name]()
        for suffix, side in SIDES.items():
            small = drawn.resize((side, side), Image.Resampling.LANCZOS)
            small.save(FOLDER / f"{name}{suffix}.webp", quality=72, alpha_quality=50)
