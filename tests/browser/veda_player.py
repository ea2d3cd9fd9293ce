"""Plays Veda-Universe as a person would, by clicking. It peeks at the table only to choose well."""

from itertools import combinations

from games.rules.veda.cards import CardKind
from games.rules.veda.state import Step, hindrance
from games.tables.session import GameSession
from games.tables.veda.phase import Phase, VedaStatus
from tests.games.tables.seating import fresh

_GONE = """(selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) || done(true);
  document.addEventListener("snapshot", look);
  setTimeout(done, 15000, false);
  look();
})"""


def moment_of(table):
    return VedaStatus(GameSession(fresh(table)))


def click(page, selector):
    """Waits until the tap's result is on the screen."""
    seen = page.locator("#screen [name=seen]").first.input_value()
    page.locator(selector).first.click()
    # Playwright's own waiting looks again only after ever longer pauses.
    assert page.evaluate(_GONE, f"#screen [name=seen][value='{seen}']"), "The tap changed nothing."


def wait_for_the_table(page, table):
    """Until a move made on another screen has reached this one."""
    page.locator(f"[name=seen][value='{fresh(table).revision}']").first.wait_for(state="attached")


def next_click(moment):
    first_lit = ".cell.lit"
    if moment.phase is Phase.STEP:
        return "#playable button" if moment.view.playable else _cell(_wanted(moment))
    if moment.phase is Phase.QUESTION:
        return "#marks .yes" if moment.notes.get("revealed") else "#reveal button"
    if moment.phase is Phase.AIMING and moment.targets():
        return first_lit
    return {
        Phase.BRIEFING: "#slides .primary",
        Phase.LINGERING: "#go-on button",
        Phase.LOOK_AWAY: "#eyes-shut button",
        Phase.LOOKING: first_lit,
        Phase.LOOKED: "#go-on button",
    }.get(moment.phase, "#choices button")


def _cell(number):
    return f".cell[value='{number}']"


def _wanted(moment):
    state = moment.session.position.state
    hand = state.hand(state.turn)
    free = [
        cell
        for cell in state.face_down()
        if not hindrance(state.card(cell), state.marks[cell], state.turn, hand)
    ]
    cards = {cell: state.card(cell) for cell in free}
    if state.face_up and state.step is not Step.BONUS:
        last = state.card(state.face_up[-1])
        for cell, card in cards.items():
            follows = card.stage and (card.sequence, card.stage) == (last.sequence, last.stage + 1)
            if follows or state.match(last, card):
                return cell
    singles = [
        cell for cell, card in cards.items() if card.kind in (CardKind.ACTION, CardKind.GRAVITY)
    ]
    pairs = [one for one, other in combinations(free, 2) if state.match(cards[one], cards[other])]
    starts = [cell for cell, card in cards.items() if card.stage == 1]
    wishes = pairs + starts + singles if state.step is Step.FIRST else singles
    return (wishes or state.face_down())[0]
