import re

import pytest

from games.tables.models import Table
from tests.games.tables.seating import (
    fresh,
    moves_of,
    open_table,
    phone_at,
    play,
    redeal,
    refusal,
    snapshot,
    tap,
    veda,
)

DEAL = "mars sun earth io  sun io mars earth"
TELESCOPE = "radio jupiter saturn io  jupiter io saturn titan"


def picture_of(table, card):
    return table.setup["deck"]["cards"][card]["picture"]


def test_no_face_down_card_can_be_told_from_the_page(owner, owner_client):
    table = open_table(owner, briefing=False)
    rest, phone = list(table.setup["deal"]), phone_at(table, 0)
    rest.remove("mars")

    def everything_sent(cards, seed):
        Table.objects.filter(pk=table.pk).update(setup={**table.setup, "seed": seed})
        table.room.activities.update(revision=0)
        dealt = play(redeal(fresh(table), " ".join(cards)), "0 open 0")
        pages = [snapshot(owner_client, dealt, screen) for screen in ("board", "desk")]
        pages += [snapshot(phone, dealt), phone.get(f"/tables/{table.pk}/rules/").text]
        dealt.moves.all().delete()
        return [page.replace(dealt.head, "") for page in pages]

    one = everything_sent(["mars", *rest], 1)
    assert one == everything_sent(["mars", *reversed(rest)], 2)
    assert len(re.findall(r'value="\d+"><b class="x\d y\d">\w\d</b></button>', one[0])) == 80


def test_cards_that_turn_back_stay_until_they_have_been_seen(owner, owner_client):
    table = play(veda(owner, DEAL), "0 open 0", "0 open 1")
    assert picture_of(table, "sun") in snapshot(owner_client, table)
    tap(owner_client, table, "veda/pick", cell=2)
    assert len(moves_of(table)) == 2
    assert picture_of(table, "sun") not in snapshot(owner_client, table)


@pytest.mark.parametrize(("typed", "cell"), [("A1", 0), (" b2 ", 5), ("d-1", 3), ("ф2", 4)])
def test_a_typed_name_opens_its_cell(owner, owner_client, typed, cell):
    table = veda(owner, DEAL)
    tap(owner_client, table, "veda/pick", name=typed)
    assert moves_of(table) == [f"0 open {cell}"]


@pytest.mark.parametrize("typed", ["", "E1", "A3", "A0", "1A", "<b>"])
def test_a_name_off_the_field_says_what_to_type(owner, owner_client, typed):
    refused = refusal(tap(owner_client, veda(owner, DEAL), "veda/pick", name=typed))
    assert refused == "Type a letter and a number, from A1 to D2."


def test_the_youngest_get_their_own_line(owner, owner_client):
    table = play(veda(owner, DEAL, young=True), "0 open 0")
    assert table.setup["deck"]["cards"]["mars"]["line"] in snapshot(owner_client, table)


def test_playing_a_card_lights_its_targets_and_tells_the_physics(owner, owner_client):
    table = play(veda(owner, "light mars sun mars  sun io io"), "0 open 0", "0 right")
    tap(owner_client, table, "veda/aim", card="light")
    page = snapshot(owner_client, table)
    assert "Light flies straight" in page
    assert re.findall(r'cell lit" name="cell" value="(\d)', page) == list("123456")
    tap(owner_client, table, "veda/pick", cell=1)
    assert refusal(tap(owner_client, table, "veda/pick", cell=6))
    tap(owner_client, table, "veda/pick", cell=3)
    assert moves_of(table)[-1] == "0 play light 1 right"


def test_on_the_board_a_telescope_waits_until_the_others_look_away(owner, owner_client):
    table = play(veda(owner, TELESCOPE), "0 open 0", "0 right", "0 play radio")
    other, jupiter = phone_at(table, 1), picture_of(table, "jupiter")
    assert "Close your eyes" in snapshot(owner_client, table)
    assert refusal(tap(owner_client, table, "veda/pick", cell=1))
    tap(owner_client, table, "veda/go-on")
    for cell in (1, 2):
        tap(owner_client, table, "veda/pick", cell=cell)
        assert jupiter in snapshot(owner_client, table)
        assert jupiter not in snapshot(other, table)
        assert "No peeping" in snapshot(other, table)
    tap(owner_client, table, "veda/go-on")
    assert "No peeping" not in snapshot(other, table)
    assert jupiter not in snapshot(owner_client, table)
    tap(owner_client, table, "undo")
    page = snapshot(owner_client, table)
    assert jupiter not in page and "Close your eyes" in page


def test_with_a_phone_a_telescope_shows_only_there(owner, owner_client):
    table = play(veda(owner, TELESCOPE), "0 open 0", "0 right", "0 play radio")
    own, other = phone_at(table, 0), phone_at(table, 1, "Ян")
    for cell in (1, 2):
        tap(own, table, "veda/pick", cell=cell)
        assert "Jupiter" in snapshot(own, table)
        elsewhere = snapshot(other, table) + snapshot(owner_client, table)
        elsewhere += snapshot(owner_client, table, "desk")
        assert "Jupiter" not in elsewhere and picture_of(table, "jupiter") not in elsewhere
    # The next team cannot snatch the view away.
    assert refusal(tap(other, table, "veda/pick", cell=3))
    assert refusal(tap(other, table, "move", move="1 open 3"))
    tap(own, table, "veda/go-on")
    assert "Jupiter" not in snapshot(own, table)
    assert not refusal(tap(other, table, "veda/pick", cell=3))


def test_a_bots_telescope_shows_nowhere(owner, owner_client):
    table = veda(owner, TELESCOPE, player0="hard")
    play(table, "0 open 0", "0 right", "0 play radio", "0 look 1")
    assert "Jupiter" not in snapshot(owner_client, table)
