from django.utils.html import strip_tags

from games.decks.duplicates import Faces, tidy
from games.decks.faces import Face
from games.decks.lettering import WHOLE_CARD, size_for
from games.decks.templatetags.decks import card


def test_a_name_is_sized_by_what_is_seen():
    assert size_for("⟦i⟧Mars⟦/i⟧", WHOLE_CARD) == size_for("Mars", WHOLE_CARD)
    assert size_for(r"\(\alpha\)", WHOLE_CARD) > size_for(r"\(\frac{a+b+c}{2}\)", WHOLE_CARD) >= 14


def test_a_card_draws_its_formula():
    html = card(Face("object", r"\(\overrightarrow{AB}\)"))
    assert 'aria-label="vector A B"' in html
    assert "overrightarrow" not in strip_tags(html)


def test_two_pairs_may_not_look_alike_whatever_their_marks():
    faces = Faces([])
    faces.add({"name": "H⟦sub⟧2⟦/sub⟧O"})
    assert faces.rival_of({"name": r"\(\ce{H2O}\)"}) == "H₂O"


def test_a_tables_rows_outlast_tidying():
    assert tidy(" ⟦table⟧a\nb⟦/table⟧ ") == "⟦table⟧a\nb⟦/table⟧"
