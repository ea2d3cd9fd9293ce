"""The teacher's main menu."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy

SECTIONS = (
    (pgettext_lazy("menu", "Play"), "/", ("/games/", "/quiz/", "/lessons/")),
    (
        pgettext_lazy("menu", "My materials"),
        "/admin/",
        ("/questions/", "/decks/", "/words/", "/packs/"),
    ),
    (pgettext_lazy("menu", "Classes"), "/classes/", ("/practice/",)),
    (pgettext_lazy("menu", "Reports"), "/reports/", ()),
    (pgettext_lazy("menu", "Settings"), "/settings/", ()),
    (pgettext_lazy("menu", "Guide"), "/guide/", ()),
)


@dataclass(frozen=True)
class MenuItem:
    label: str
    address: str
    current: bool


def menu_at(path: str) -> list[MenuItem]:
    def leads_here(address: str, others: tuple[str, ...]) -> bool:
        return path == address or path.startswith(others if address == "/" else (address, *others))

    return [MenuItem(str(label), to, leads_here(to, others)) for label, to, others in SECTIONS]
