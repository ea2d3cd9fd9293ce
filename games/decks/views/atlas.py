"""A deck to browse. Starter decks are open to anyone; a teacher's, to those who may see it."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language

from games.decks.labels import POWERS
from games.decks.models import STANDARD_DECK, Deck
from games.decks.planets import planets_of
from games.decks.sections import has_our_illustrations, sections_of
from vedaclass.school.models import Teacher


def _open_deck_or_404(request: HttpRequest, pk: int) -> Deck:
    if isinstance(request.user, Teacher):
        return get_object_or_404(Deck.objects.visible_to(request.user), pk=pk)
    return get_object_or_404(Deck.objects.starter(), pk=pk)


def standard(request: HttpRequest) -> HttpResponse:
    deck = get_object_or_404(Deck.objects.starter(), key=STANDARD_DECK, language=get_language())
    return redirect("decks:atlas", deck.pk)


def contents(request: HttpRequest, pk: int) -> HttpResponse:
    deck = _open_deck_or_404(request, pk)
    sections = [section for section in sections_of(deck.frozen()) if section.cards]
    return _page(request, deck, "atlas", sections=sections, planets=planets_of(deck))


def sizes(request: HttpRequest, pk: int) -> HttpResponse:
    deck = _open_deck_or_404(request, pk)
    if not (planets := planets_of(deck)):
        return redirect("decks:atlas", pk)
    return _page(request, deck, "atlas_sizes", planets=planets)


def card(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    deck = _open_deck_or_404(request, pk)
    faces = dict(each for section in sections_of(deck.frozen()) for each in section.cards)
    if key not in faces:
        raise Http404
    card, keys = deck.cards.get(key=key), list(faces)
    at = keys.index(key)
    return _page(
        request,
        deck,
        "atlas_card",
        card=card,
        faces=faces[key],
        power=POWERS.get(card.action),
        before=keys[at - 1],
        after=keys[(at + 1) % len(keys)],
        place=f"{at + 1} / {len(keys)}",
    )


def _page(request: HttpRequest, deck: Deck, template: str, **more: Any) -> HttpResponse:
    twins = Deck.objects.starter().filter(key=deck.key, language=get_language())
    context = {
        "deck": deck,
        "illustrated": has_our_illustrations(deck),
        "translated": twins.exclude(pk=deck.pk).first(),
    }
    return render(request, f"decks/{template}.html", context | more)
