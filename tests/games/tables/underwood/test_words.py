import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from games.engine.bots import Level
from games.engine.simulation import play_out
from games.tables.models import Table
from games.tables.session import GameSession
from games.words.models import WordList
from tests.games.tables.underwood.dealing import moves_of, phone_at, play, table_of
from vedaclass.language.wordlists import childrens_words

RUSSIAN = "к о т ы ж п а  б б в в г г д  л  м с *  е е е"


def tap(client, table, action, move=""):
    seen = Table.objects.get(pk=table.pk).revision
    return client.post(f"/tables/{table.pk}/{action}/", {"move": move, "seen": seen}).text


def draft(client, table, word, **more):
    return client.get(f"/tables/{table.pk}/underwood/draft/", {"word": word, **more}).text


def screen(client, table, name):
    response = client.get(reverse("rooms:screen", args=[table.room_id, name]))
    assert response.status_code == 200
    return response.text


def move_in(page):
    found = re.search(r'name="move" value="([^"]*)"', page)
    return found and found[1]


def own_list(owner, kind, text):
    return WordList.objects.create(owner=owner, title="Mine", language="en", kind=kind, text=text)


def test_the_draft_works_out_the_ribbon_the_prize_and_the_score(owner, owner_client):
    table = table_of(owner)
    play(table, "0 ribbon o", "1 ribbon z")
    page = draft(owner_client, table, " RAT ")
    assert move_in(page) == "0 word rat from 0 +animal"
    assert "= 6" in page
    assert re.search(r"come along from the ribbon: o 1z 8", strip_tags(page))
    assert move_in(draft(owner_client, table, "rat", keep="animal")) == "0 word rat from 0"


def test_a_sheet_adds_up_the_rounds_words_until_it_is_scored(owner, owner_client):
    def pending():
        return re.findall(r'class="pending"[^>]*>([^<]*)', screen(owner_client, table, "board"))

    table = table_of(owner)
    play(table, "0 ribbon o", "1 ribbon z")
    assert pending() == []
    play(table, "0 word rat from 0 +animal")
    assert pending() == ["+6"]
    play(table, "t end")
    assert pending() == []


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("коты", "dictionary form: “кот”"),
        ("ктоп", "does not know"),
        ("омск", "a name"),
        ("щука", "Not in your hand or the ribbon: Щ, У"),
        ("cat", "keyboard"),
    ],
)
def test_a_refusal_says_why(owner, owner_client, word, why):
    page = draft(owner_client, table_of(owner, RUSSIAN, letters="ru"), word)
    assert re.search(why, page)
    assert 'id="lay"' not in page


@pytest.mark.parametrize("move", ["0 word tac", "0  word\ttac", "0 word dot +animal"])
def test_no_screen_can_send_an_unjudged_word(owner, owner_client, move):
    table = table_of(owner)
    assert tap(owner_client, table, "move", move)
    assert tap(phone_at(table, 0), table, "move", move)
    assert moves_of(table) == []


def test_an_obscenity_is_not_shown_and_cannot_be_appealed_or_allowed(owner, owner_client):
    table = table_of(owner, RUSSIAN, letters="ru")
    assert 'class="key' not in draft(owner_client, table, "жопа")
    for action in ("move", "underwood/appeal", "underwood/allow"):
        assert "We do not play" in tap(owner_client, table, action, "0 word ж[о]па")
    assert moves_of(table) == []


def test_an_allowed_appeal_lays_the_word_and_holds_in_her_next_game(owner, owner_client):
    table = table_of(owner)
    phone = phone_at(table, 0)
    tap(phone, table, "underwood/appeal", "0 word tacod +animal")
    assert "Does this count?" in owner_client.get(table.room.get_absolute_url()).text
    assert "Only the teacher" in tap(phone, table, "underwood/allow")
    tap(owner_client, table, "underwood/allow")
    again = table_of(owner)
    tap(owner_client, again, "move", "0 word tacod +animal")
    assert moves_of(table) == moves_of(again) == ["0 word tacod +animal"]


def test_a_declined_appeal_costs_nothing_and_is_not_made_twice(owner, owner_client):
    table = table_of(owner)
    phone, rival = phone_at(table, 0), phone_at(table, 1)
    assert "another team" in tap(rival, table, "underwood/appeal", "0 word tacod")
    tap(phone, table, "underwood/appeal", "0 word tacod")
    tap(owner_client, table, "underwood/decline")
    assert "did not allow" in tap(phone, table, "underwood/appeal", "0 word tacod")
    tap(phone, table, "move", "0 word cat")
    assert moves_of(table) == ["0 word cat"]


def test_a_banned_word_is_refused_in_the_plural_too_and_kept_from_bots(owner, owner_client):
    own_list(owner, "banned", "cat")
    table = table_of(owner)
    assert "ruled that word out" in tap(owner_client, table, "move", "0 word cats")
    words = table.host.wordbook(GameSession(table).position).words
    assert "dog" in words
    assert "cat" not in words


def test_the_drafts_buttons_give_another_way_and_claim_a_topic(owner, owner_client):
    table = table_of(owner)
    play(table, "0 ribbon c", "1 ribbon z", "0 ribbon o", "1 ribbon x")
    page = draft(owner_client, table, "dot")
    claim = unescape(re.search(r'aria-pressed="false" hx-get="([^"]*)"', page)[1])
    claimed = owner_client.get(claim).text
    assert move_in(claimed) == "0 word dot from 3 +animal"
    assert "not in the list “Animals”" in claimed
    play(table, "0 ribbon g", "1 ribbon e")
    ways = [move_in(draft(owner_client, table, "gap", way=way)) for way in (0, 1, 2)]
    assert ways == ["0 word gap", "0 word gap from 5", "0 word gap"]


def test_her_own_list_goes_on_a_prize_card(owner, owner_client):
    table = table_of(owner, en_animal=own_list(owner, "topic", "coin").pk)
    assert move_in(draft(owner_client, table, "coin")) == "0 word coin +animal"
    assert move_in(draft(owner_client, table, "cat")) == "0 word cat"


def test_with_one_list_only_people_and_bots_play_nothing_else(owner, owner_client):
    table = table_of(owner, en_only=own_list(owner, "vocabulary", "coin\nshit").pk)
    assert "only words from the list “Mine”" in tap(owner_client, table, "move", "0 word cat")
    tap(owner_client, table, "move", "0 word coins")
    assert moves_of(table) == ["0 word coins"]
    assert table.host.wordbook(GameSession(table).position).words == {"coin"}


def test_a_link_from_a_list_chooses_it_and_a_colleagues_is_not_offered(
    owner, owner_client, colleague_client
):
    mine = own_list(owner, "topic", "coin")
    address = f"/games/underwood/new/?words={mine.pk}"
    assert f'value="{mine.pk}" selected' in owner_client.get(address).text
    assert "Mine" not in colleague_client.get(address).text


def test_alone_a_pupil_has_no_appeal_and_deals_the_next_round(owner):
    table = table_of(owner, players=("team", "easy"))
    table.room.solo = True
    table.room.save()
    phone = phone_at(table, 0)
    assert "Ask the teacher" not in draft(phone, table, "tacod")
    assert "no teacher" in tap(phone, table, "underwood/appeal", "0 word tacod")
    play(table, "0 word discount", "0 ribbon a")
    assert 'value="0 deal"' in screen(phone, table, "hand")
    tap(phone, table, "move", "0 deal")
    assert moves_of(table)[-1] == "0 deal"


def test_bots_play_childrens_words_at_a_pace_to_follow(owner):
    table = table_of(owner, None, players=("hard", "team"))
    assert table.host.bot_pause(GameSession(table)) >= 2
    while GameSession(table).outcome.waiting_for == 0:
        with table.room.changing():
            table.activity.hooks.on_due(table)
    words = {word.text for word in GameSession(table).view(None).words}
    assert words
    assert words <= childrens_words("en")


def shows_rare_letters(page):
    return bool(re.search(r'<b>[zxjq]</b>|(?:ribbon |swap |data-\w+=")[zxjq]"', page))


@pytest.mark.parametrize("player", ["team", "shared", "easy"])
@pytest.mark.parametrize("moves", [(), ("0 ribbon c",)])
def test_no_private_hand_reaches_another_screen(owner, owner_client, player, moves):
    table = table_of(owner, players=("team", player))
    rival, holder = phone_at(table, 0), phone_at(table, 1)
    play(table, *moves)
    for client, name in ((rival, "hand"), (owner_client, "board"), (owner_client, "desk")):
        assert not shows_rare_letters(screen(client, table, name))
        assert not shows_rare_letters(draft(client, table, "zee"))
    assert shows_rare_letters(screen(holder, table, "hand")) == (player == "team")
    assert shows_rare_letters(draft(holder, table, "zee")) == (player == "team")


def test_a_shared_hand_shows_only_where_it_was_uncovered(owner, owner_client):
    table = table_of(owner, players=("shared", "shared"))
    play(table, "0 ribbon c")
    tap(owner_client, table, "uncover")
    assert shows_rare_letters(screen(owner_client, table, "board"))
    assert not shows_rare_letters(screen(owner_client, table, "desk"))
    play(table, "1 ribbon e")
    assert not shows_rare_letters(screen(owner_client, table, "board"))


def test_an_indelicate_word_has_no_appeal_but_counts_from_her_own_list(owner, owner_client):
    table = table_of(owner, "s e x d i n o  z a j q e e l  r  s u t")
    phone = phone_at(table, 0)
    for action in ("move", "underwood/appeal"):
        assert "We do not play" in tap(phone, table, action, "0 word sex")
    own_list(owner, "vocabulary", "sex")
    tap(phone, table, "move", "0 word sex")
    assert moves_of(table) == ["0 word sex"]


def test_a_later_round_shows_what_its_words_are_worth_so_far(owner, owner_client):
    table = table_of(owner, deal=None, target=100)
    position = GameSession(table).position
    wordbook = table.host.wordbook(position)
    moves = play_out(position.game, position.setup, [Level.HARD] * 2, wordbook).record.moves
    dealt = next(at for at, move in enumerate(moves) if move.endswith(" deal"))
    play(table, *moves[: dealt + 1])
    assert 'class="pending"' not in screen(owner_client, table, "board")
    laid = next(at for at in range(dealt, len(moves)) if moves[at].split()[1] == "word")
    play(table, *moves[dealt + 1 : laid + 1])
    assert 'class="pending"' in screen(owner_client, table, "board")
