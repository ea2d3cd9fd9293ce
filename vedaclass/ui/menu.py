"""The teacher's main menu."""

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


def menu_at(path: str) -> list[tuple[object, str, bool]]:
    """Each section's label and address, and whether the path lies in it."""
    return [
        (label, to, path == to or path.startswith(others if to == "/" else (to, *others)))
        for label, to, others in SECTIONS
    ]
