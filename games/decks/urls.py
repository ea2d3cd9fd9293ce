from django.urls import path
from django.views.generic import RedirectView

from games.decks.views import atlas, editors, material

app_name = "decks"
urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:decks_deck_changelist"), name="list"),
    path("new/", material.add_cards, name="new"),
    path("picture/<slug:field>/", editors.picture, name="picture"),
    path("atlas/", atlas.standard, name="standard_atlas"),
    path("<int:pk>/atlas/", atlas.contents, name="atlas"),
    path("<int:pk>/atlas/sizes/", atlas.sizes, name="sizes"),
    path("<int:pk>/atlas/cards/<slug:key>/", atlas.card, name="atlas_card"),
    path("<int:pk>/add/", material.add_cards, name="add"),
    path("<int:pk>/questions/", material.make_questions, name="questions"),
    path("<int:pk>/groups/new/", editors.group, name="new_group"),
    path("<int:pk>/groups/<slug:key>/", editors.group, name="group"),
    path("<int:pk>/groups/<slug:key>/add/", editors.new_pair, name="new_pair"),
    path("<int:pk>/sequences/new/", editors.sequence, name="new_sequence"),
    path("<int:pk>/sequences/<slug:key>/", editors.sequence, name="sequence"),
    path("<int:pk>/actions/<slug:key>/add/", editors.new_action, name="new_action"),
    path("<int:pk>/cards/<slug:key>/", editors.card, name="card"),
    path("<int:pk>/<slug:parts>/<slug:key>/delete/", editors.delete, name="delete"),
    path("<int:pk>/deleted/<int:removal>/", editors.restore, name="restore"),
]
