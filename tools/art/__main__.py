"""`python -m tools.art [ids…]` redraws pictures, and then the contact sheet."""

import argparse

from tools.art.deck import DRAWINGS, SHEET, contact_sheet, redraw


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("ids", nargs="*", help="the cards to redraw; all of them if none is named")
    cards = parser.parse_args().ids or list(DRAWINGS)
    if unknown := [card for card in cards if card not in DRAWINGS]:
        parser.error(f"no such card: {', '.join(unknown)}. The cards are: {', '.join(DRAWINGS)}")
    for card in cards:
        print(f"{card}: {redraw(card).stat().st_size / 1000:.0f} KB")
    SHEET.parent.mkdir(parents=True, exist_ok=True)
    contact_sheet().save(SHEET, quality=85, method=6)


if __name__ == "__main__":
    main()
