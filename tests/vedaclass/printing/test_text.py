from functools import partial
from pathlib import Path

import reportlab
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pdfs import picture, texts
from vedaclass.printing import fonts
from vedaclass.printing.document import PAPERS, Drawn, pdf, whole_page
from vedaclass.printing.palette import COLOURS, draw_shape
from vedaclass.printing.text import Box, draw_fitted
from vedaclass.ui.colours import Colour

AWKWARD = ["<b>", "</para>", "&", "&amp;", "<br/>", "\u00ad", "-", " ", "\n", "ёж", "★", "\u0301"]


def printed(draws, title="Title"):
    paper = PAPERS["a4"]
    return pdf(title, "ru", paper, [whole_page("", paper)], [Drawn(*paper, draws)])


def fitted(text):
    return texts(printed(partial(draw_fitted, text=text, box=Box(50, 50, 90, 70), size=20), text))[
        0
    ]


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=20))
def test_any_text_is_printed_between_its_neighbours(pieces):
    page = fitted(f"от {''.join(pieces)} до")
    assert page.startswith("от") and page.endswith("до")


def test_what_our_font_lacks_comes_from_another_or_as_a_code(monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FONTS", (Path("missing.ttf"), Path(__file__)))
    assert fonts.unprintable("ёә×²→αΩ ★♥∈ 🐸水ש") == ["🐸", "水", "ש"]
    assert fitted("★ 水") == "★ [U+6C34]"
    assert fonts.markup("★") == '<font name="ZapfDingbats">★</font>'


def test_a_system_font_is_used_for_what_it_has(monkeypatch):
    monkeypatch.setattr(
        fonts, "SYSTEM_FONTS", (Path(reportlab.__file__).parent / "fonts/Vera.ttf",)
    )
    monkeypatch.setattr(fonts, "_has", lambda font, sign: sign != "x" or font.fontName == "Vera")
    assert fonts.markup("a x") == 'a <font name="Vera">x</font>'


def test_every_colour_of_the_screen_has_its_shape_on_paper():
    def drawn(colour):
        page = printed(lambda canvas: draw_shape(canvas, colour, 99, 99, 99, COLOURS["ink"]))
        return picture(page, 0, 0.5).tobytes()

    assert len({drawn(colour) for colour in Colour.values}) == len(Colour)
