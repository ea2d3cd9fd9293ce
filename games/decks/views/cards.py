"""A card's editor. Posted by HTMX, the same form only draws the preview."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.decks.faces import Face, face_of
from games.decks.forms.actions import ActionForm
from games.decks.forms.cards import CardForm, PairForm, SpecialCardForm, picture_field
from games.decks.forms.facts import FactForm, doubt_facts, facts_form, save_facts
from games.decks.labels import POWERS
from games.decks.measures import MEASURE_NAMES
from games.decks.models import Card, Deck, new_key, next_position
from games.rules.veda.cards import MOST_CARDS, STANDARD, CardKind
from vedaclass.admin.access import owned_or_404, trail_to
from vedaclass.database import writing
from vedaclass.school.access import teachers_only
from vedaclass.ui.versions import Description, Version, described

_FORMS: dict[str, Any] = {CardKind.OBJECT: PairForm, CardKind.ACTION: ActionForm}


@teachers_only
def card(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    return _edit(request, get_object_or_404(owned_or_404(request, Deck, pk).cards, key=key))


@teachers_only
def new_pair(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    group = get_object_or_404(deck.groups, key=key)
    return _edit(request, Card(deck=deck, key=new_key(), group=group))


@teachers_only
def new_action(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    if key not in POWERS:
        raise Http404
    usual = STANDARD[key]
    blank = Card(
        deck=deck, key=key, kind=usual.kind, action=usual.action or "", points=usual.points
    )
    return _edit(request, deck.cards.filter(key=key).first() or blank)


def _edit(request: HttpRequest, card: Card) -> HttpResponse:
    deck, posted = card.deck, request.method == "POST"
    if not card.pk and deck.cards.count() >= MOST_CARDS:
        full = gettext("A deck holds at most %(most)s cards.")
        messages.error(request, full % {"most": MOST_CARDS})
        return redirect(deck)
    sent = (request.POST, request.FILES) if posted else (None, None)
    form = _FORMS.get(card.kind, SpecialCardForm)(*sent, instance=card)
    valid = form.is_valid()
    if posted and request.headers.get("HX-Request"):
        return render(request, "decks/preview.html", {"deck": deck, "faces": _faces(card)})
    facts = facts_form(card, sent[0]) if card.kind == CardKind.OBJECT else None
    version = Version(request, lambda: _as_stored(card))
    if valid and (facts is None or facts.is_valid()):
        if facts is not None:
            doubt_facts(form, facts)
        with writing():
            clash = version.clashes(described(form, *(facts or ())))
            if not clash and not form.doubts.unanswered:
                _save(form, facts)
                if "stay" in request.POST:
                    return redirect(reverse("decks:card", args=[deck.pk, card.key]) + "#new-fact")
                return redirect(f"{deck.get_absolute_url()}#card-{card.key}")
    context = {
        "deck": deck,
        "card": card,
        "form": form,
        "facts": facts,
        "version": version,
        "faces": _faces(card),
        "power": POWERS.get(card.action or card.kind),
        "measures": MEASURE_NAMES.values(),
        "trail": trail_to(deck),
    }
    return render(request, "decks/edit_card.html", context)


def _as_stored(card: Card) -> Description:
    """The stored card, found by key: another tab may have just made it."""
    if not (stored := card.deck.cards.filter(key=card.key).first()):
        return {}
    facts = facts_form(stored, None) if stored.kind == CardKind.OBJECT else ()
    return described(_FORMS.get(stored.kind, SpecialCardForm)(instance=stored), *facts)


def _save(form: CardForm, facts: "forms.BaseFormSet[FactForm] | None") -> None:
    card = form.instance
    if not card.pk:
        card.position = next_position(card.deck.cards)
    form.save()
    if facts is not None:
        save_facts(card, facts)
    card.deck.touch()


def _faces(card: Card) -> list[Face]:
    frozen = {**card.deck.frozen_families(), "cards": {card.key: {"name": "", **card.frozen()}}}
    first, second = (face_of(frozen, card.key, copy) for copy in (0, 1))
    if card.kind == CardKind.ACTION:
        return [first, first.veiled()]
    return [first, second] if card.kind == CardKind.OBJECT else [first]


@teachers_only
@require_POST
def picture(request: HttpRequest, field: str) -> HttpResponse:
    """Stores a picture as soon as it is chosen, so that the preview can show it."""
    form = forms.Form(request.POST, request.FILES)
    form.fields[field] = picture_field()
    response = render(request, "decks/picture_choice.html", {"field": form[field]})
    response["HX-Trigger-After-Swap"] = "pictured"
    return response
