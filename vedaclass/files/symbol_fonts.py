"""Symbol and Wingdings, which keep Greek letters and signs at the codes of other characters."""

from vedaclass.files.lost import Lost

_SYMBOL = dict(
    enumerate(
        " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
        "‾αβχδεϕγηιφκλμνοπθρστυϖωξψζ{|}∼",
        0x20,
    )
) | dict(
    enumerate(
        " ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓"
        "◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
        0xA0,
    )
)
_FONTS = {
    "Symbol": _SYMBOL,
    "Wingdings": dict(
        zip(
            b" JLlnopq\x9f\xa1\xa7\xa8\xab\xd8\xdf\xe0\xe1\xe2\xe7\xe8\xf0\xf3\xfb\xfc\xfd\xfe",
            " ☺☹●■☐☐☐•○•☐★•←→↑↓←→⇒⇔✗✓☒☑",
            strict=True,
        )
    ),
    "Wingdings 2": dict(zip(b" OPQRST\x97\x99\xa3", " ✗✓☒☑☒☒•○☐", strict=True)),
    "Wingdings 3": {0x20: " "},
    "Webdings": {0x20: " ", 0x61: "✓"},
    "MT Extra": {0x20: " ", 0x68: "ℏ", 0x6C: "ℓ"},
}


def in_font(text: str, font: str) -> str:
    """The characters that the reader sees. Word may add 0xF000 to a code in such a font."""
    if font not in _FONTS:
        return text
    known = _FONTS[font]
    return "".join(
        known.get(code & 0xFF, Lost.SIGN.mark) if code >= 0x20 and code >> 8 in (0, 0xF0) else each
        for each in text
        for code in (ord(each),)
    )


def symbol(code: str, font: str) -> str:
    """A character put in with Insert Symbol, by its hexadecimal code."""
    number = int(code, 16)
    if font in _FONTS:
        return in_font(chr(number), font)
    return chr(number) if 0x20 <= number < 0xD800 else Lost.SIGN.mark
