from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.decks.models import Card, Deck, Group, Sequence
from games.decks.removals import CannotRestore, remove, restore_part
from vedaclass.admin import undo
from vedaclass.admin.access import owned_or_404, trail_to
from vedaclass.database import writing
from vedaclass.school.access import teachers_only


@teachers_only
def delete(request: HttpRequest, pk: int, parts: str, key: str) -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    if request.method != "POST":
        part = _part_or_404(deck, parts, key)
        inside = () if isinstance(part, Card) else part.cards.all()
        context = {"deck": deck, "part": part, "inside": inside, "trail": trail_to(deck)}
        return render(request, "decks/delete.html", context)
    with writing():
        removal = remove(_part_or_404(deck, parts, key))
    text = gettext("Deleted: “%(name)s”.") % {"name": removal.name}
    undo.done(request, text, reverse("decks:restore", args=[pk, removal.pk]))
    return redirect(deck)


def _part_or_404(deck: Deck, parts: str, key: str) -> Card | Group | Sequence:
    if parts == "groups":
        return get_object_or_404(deck.groups, key=key)
    if parts == "sequences":
        return get_object_or_404(deck.sequences, key=key)
    if parts == "cards":
        # A stage goes only with its whole sequence.
        return get_object_or_404(deck.cards, key=key, sequence=None)
    raise Http404


@teachers_only
@require_POST
def restore(request: HttpRequest, pk: int, removal: int) -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    try:
        with writing():
            if found := deck.removals.filter(pk=removal).first():
                restore_part(found)
                messages.success(request, gettext("Brought back: “%(name)s”.") % {"name": found})
    except CannotRestore as reason:
        messages.error(request, str(reason))
    return undo.go(request, deck.get_absolute_url())
