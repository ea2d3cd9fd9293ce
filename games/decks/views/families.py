"""The editors of groups and sequences."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from games.decks.faces import Face, different_faces, face_of
from games.decks.forms.families import GroupForm, SequenceForm
from games.decks.models import Deck, Group, Sequence, new_key, next_position
from games.rules.veda.cards import CardKind
from vedaclass.admin.access import owned_or_404, trail_to
from vedaclass.database import writing
from vedaclass.school.access import teachers_only
from vedaclass.ui.colours import Colour
from vedaclass.ui.versions import Description, Version, described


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
    return _answer(request, form, faces, "groups")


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
    return _answer(request, form, faces, "sequences")


def _answer(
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
    more = {"form": form, "family": family, "parts": parts, "version": version}
    context["trail"] = trail_to(family.deck)
    return render(request, "decks/edit_family.html", {**context, **more})
