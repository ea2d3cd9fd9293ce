"""The editors of cards, groups and sequences. Posted by HTMX, a form only draws its preview."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.decks.faces import Face, different_faces, face_of
from games.decks.forms.actions import ActionForm
from games.decks.forms.cards import CardForm, PairForm, SpecialCardForm, picture_field
from games.decks.forms.facts import FactForms, doubt_facts, facts_form, save_facts
from games.decks.forms.families import GroupForm, SequenceForm
from games.decks.labels import POWERS
from games.decks.measures import MEASURE_NAMES
from games.decks.models import Card, Deck, Group, Sequence, deck_is_full, new_key, next_position
from games.decks.removals import CannotRestore, remove, restore_part
from games.rules.veda.cards import MOST_CARDS, STANDARD, CardKind
from vedaclass.admin import undo
from vedaclass.admin.access import owned_or_404, trail_to
from vedaclass.database import writing
from vedaclass.school.access import teachers_only
from vedaclass.ui.colours import Colour
from vedaclass.ui.versions import Description, Version, described

_FORMS: dict[str, Any] = {CardKind.OBJECT: PairForm, CardKind.ACTION: ActionForm}


@teachers_only
def card(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    return _edit_card(request, get_object_or_404(owned_or_404(request, Deck, pk).cards, key=key))


@teachers_only
def new_pair(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    group = get_object_or_404(deck.groups, key=key)
    return _edit_card(request, Card(deck=deck, key=new_key(), group=group))


@teachers_only
def new_action(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    if key not in POWERS:
        raise Http404
    usual = STANDARD[key]
    blank = Card(
        deck=deck, key=key, kind=usual.kind, action=usual.action or "", points=usual.points
    )
    return _edit_card(request, deck.cards.filter(key=key).first() or blank)


def _edit_card(request: HttpRequest, card: Card) -> HttpResponse:
    deck, posted = card.deck, request.method == "POST"
    if not card.pk and deck.cards.count() >= MOST_CARDS:
        messages.error(request, deck_is_full())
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
        "part": card,
        "parts": "cards",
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


def _save(form: CardForm, facts: FactForms | None) -> None:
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


@teachers_only
def group(request: HttpRequest, pk: int, key: str = "") -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    if key:
        group = get_object_or_404(deck.groups, key=key)
    elif free := deck.free_colours():
        group = Group(deck=deck, key=new_key(), colour=free[0], position=next_position(deck.groups))
    else:
        messages.error(request, gettext("Every colour is taken. Delete a group first."))
        return redirect(deck)
    form = GroupForm(request.POST or None, instance=group)
    form.is_valid()
    sample = group.cards.first() if key else None
    faces = [Face(CardKind.OBJECT, group.name)]
    if sample:
        frozen = {**deck.frozen_families(), "cards": {sample.key: sample.frozen()}}
        faces = different_faces(frozen, sample.key)
    faces = [replace(face, colour=group.colour, points=str(group.points)) for face in faces]
    return _edit_family(request, form, faces, "groups")


@teachers_only
def sequence(request: HttpRequest, pk: int, key: str = "") -> HttpResponse:
    deck = owned_or_404(request, Deck, pk)
    if key:
        sequence = get_object_or_404(deck.sequences, key=key)
    else:
        taken = {each.colour for each in deck.sequences.all()}
        colour = next((c for c in reversed(deck.free_colours()) if c not in taken), Colour.AZURE)
        position = next_position(deck.sequences)
        sequence = Sequence(deck=deck, key=new_key(), colour=colour, position=position)
    form = SequenceForm(request.POST or None, request.FILES or None, instance=sequence)
    form.is_valid()
    cards = {card.key: {"name": "", **card.frozen()} for card in form.stages}
    frozen = {"groups": {}, "sequences": {}, "cards": cards}
    faces = [replace(face_of(frozen, stage), colour=sequence.colour) for stage in cards]
    return _edit_family(request, form, faces, "sequences")


def _edit_family(
    request: HttpRequest, form: GroupForm | SequenceForm, faces: list[Face], parts: str
) -> HttpResponse:
    family = form.instance
    context = {"deck": family.deck, "faces": faces}
    if form.is_bound and request.headers.get("HX-Request"):
        return render(request, "decks/preview.html", context)

    def as_stored() -> Description:
        stored = getattr(family.deck, parts).filter(key=family.key).first()
        return described(type(form)(instance=stored)) if stored else {}

    version = Version(request, as_stored)
    if form.is_valid():
        with writing():
            if not version.clashes(described(form)) and not form.doubts.unanswered:
                form.save()
                family.deck.touch()
                return redirect(f"{family.deck.get_absolute_url()}#family-{family.key}")
    more = {"form": form, "part": family, "parts": parts, "version": version}
    context["trail"] = trail_to(family.deck)
    return render(request, "decks/edit_family.html", {**context, **more})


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
