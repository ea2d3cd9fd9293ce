import pytest

from games.decks.board_fit import left_out
from games.decks.models import Deck
from games.rules.veda.cards import STANDARD, read_deck
from quiz.questions import Kind, Option, Question
from tests.photos import photo
from vedaclass.system.starter import load_starter_content


@pytest.fixture
def edit(owner_client):
    """Opens an editor and sends it back with some fields changed.

    `still` answers every question about old texts, and `meanwhile` is done in another tab.
    """

    def edit(deck, path, headers=None, still="keep", meanwhile=None, **changes):
        address = f"/decks/{deck.pk}/{path}/"
        page = owner_client.get(address).context
        facts = page.get("facts")
        sent = {"version": page["version"].seen}
        for form in [page["form"], *([facts.management_form, *facts] if facts else [])]:
            for field in form:
                name = field.html_name + ("-kept" if field.widget_type == "picture" else "")
                if field.value() is not None and field.value() is not False:
                    sent[name] = field.value()
        changes = {name.replace("__", "-"): value for name, value in changes.items()}
        if meanwhile:
            edit(deck, path, **meanwhile)
        answer = owner_client.post(address, sent | changes, headers=headers)
        if still and "Still true" in answer.text:
            changes |= dict.fromkeys(answer.context["form"].doubts.asked, still)
            return owner_client.post(address, sent | changes)
        return answer

    return edit


def facts_of(card):
    return list(card.facts.values("text", "measure", "value", "unit", "about", "as_of", "source"))


def test_a_copy_is_whole_and_has_its_own_questions(standard, her_copy, owner):
    assert her_copy.frozen() | {"title": ""} == standard.frozen() | {"title": ""}
    assert read_deck(her_copy.frozen()) == STANDARD
    assert her_copy.question_set.owner == owner and her_copy.question_set.questions.count() == 14
    hers, ours = (deck.cards.get(key="hole").term_question for deck in (her_copy, standard))
    assert hers != ours and hers.plain() == ours.plain()


def test_an_upgrade_never_overwrites_her_work(standard, her_copy, edit):
    edit(her_copy, "cards/mars", name="Red planet", facts__0__text="Mine.")
    edit(her_copy, "cards/hole", term_answers="A trap for light")
    before = her_copy.frozen()
    load_starter_content()
    assert her_copy.frozen() == before and before["cards"]["mars"]["facts"][0] == "Mine."
    assert her_copy.cards.get(key="hole").term_question.plain().right == ["A trap for light"]
    assert standard.cards.get(key="mars").name == "Mars"
    assert "trap" not in standard.cards.get(key="hole").term_question.plain().right[0]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_saving_untouched_changes_nothing(standard, her_copy, edit, owner_client, language):
    owner_client.cookies["django_language"] = language
    for path in ("cards/saturn", "cards/hole", "cards/gravity", "groups/star", "sequences/azure"):
        assert edit(her_copy, path).status_code == 302
    assert her_copy.frozen() | {"title": ""} == standard.frozen() | {"title": ""}
    hers, ours = (facts_of(deck.cards.get(key="saturn")) for deck in (her_copy, standard))
    assert hers == ours


def test_only_the_owner_edits(standard, her_copy, colleague_client, owner_client, client):
    paths = ["add", "cards/mars", "groups/star", "groups/new", "groups/star/add", "sequences/azure"]
    paths += ["actions/hole/add", "cards/mars/delete", "deleted/1"]
    assert colleague_client.get(her_copy.get_absolute_url()).status_code == 404
    Deck.objects.filter(pk=her_copy.pk).update(shared=True)
    assert "Make my own copy" in colleague_client.get(her_copy.get_absolute_url()).text
    assert her_copy.title in colleague_client.get("/decks/", follow=True).text
    for path in paths:
        assert colleague_client.post(f"/decks/{her_copy.pk}/{path}/").status_code == 404
        assert owner_client.post(f"/decks/{standard.pk}/{path}/").status_code == 404
        assert "/sign-in/" in client.post(f"/decks/{her_copy.pk}/{path}/").url


def test_the_page_says_that_the_pictures_are_illustrations(her_copy, make, owner_client):
    said = "not to scale, and their colours are strengthened"
    assert said in owner_client.get(her_copy.get_absolute_url()).text
    assert said not in owner_client.get(make("frog", title="Z").deck.get_absolute_url()).text


def test_the_preview_saves_nothing_and_keeps_text_as_text(her_copy, edit):
    preview = edit(her_copy, "cards/mars", {"HX-Request": "true"}, twin_name="<b>Red</b>")
    assert "&lt;b&gt;Red" in preview.text
    assert her_copy.cards.get(key="mars").twin_name == ""


def test_the_word_of_a_picture_follows_its_name(her_copy, edit):
    edit(her_copy, "groups/moon/add", name="Phobos", picture=photo("a.jpg"), picture_only="on")
    edit(her_copy, f"cards/{her_copy.cards.last().key}", name="Deimos")
    card = her_copy.cards.last()
    assert (card.name, card.twin_name, card.picture_only) == ("Deimos", "Deimos", True)


def test_a_card_may_not_look_like_another(her_copy, edit):
    assert "“Venus”" in edit(her_copy, "cards/mars", twin_name="venus").text


@pytest.mark.parametrize(("language", "value"), [("en", 1500), ("ru", 1.5)])
def test_a_new_fact_with_a_number(make, edit, owner_client, language, value):
    deck = make("Whale").deck
    owner_client.cookies["django_language"] = language
    fact = {"text": "Big.", "measure": "Диаметр", "value": "1,500", "unit": "км"}
    edit(deck, f"cards/{deck.cards.get().key}", **{f"facts-0-{k}": v for k, v in fact.items()})
    stored = deck.cards.get().facts.get()
    assert (stored.measure, stored.value, stored.unit) == ("diameter", value, "km")
    edit(deck, f"cards/{deck.cards.get().key}", facts__0__text="")
    assert not deck.cards.get().facts.exists()


def test_groups_swap_colours_and_take_roles(her_copy, edit):
    edit(her_copy, "groups/nebula", colour="red", role="star", points=9)
    groups = her_copy.frozen()["groups"]
    assert (groups["nebula"]["colour"], groups["star"]["colour"]) == ("red", "violet")
    assert read_deck(her_copy.frozen())["crab"].points == 9


def test_her_own_sequence_and_action_cards_reach_the_rules(make, edit):
    deck = make("frog").deck
    edit(deck, "sequences/new", name="Butterfly", name_1="Egg", name_2="Larva", name_3="Adult")
    edit(deck, "actions/gravity/add", name="Hunger")
    edit(deck, "actions/light/add", name="Cell", term_answers="The unit of life\nUnit of life")
    assert left_out(deck.frozen(), 36) == "Pairs stand in for: some action cards."
    edit(deck, "cards/light", name="A cell")
    card = deck.cards.get(key="light")
    assert card.term_question.text == "What does “A cell” mean?"
    assert card.term_question.plain().right == ["The unit of life", "Unit of life"]
    assert card.meaning_question.text == "Name the term: “The unit of life”."
    assert card.meaning_question.plain().right == ["A cell"] and card.meaning_question.verbatim


def test_an_action_card_may_have_no_questions(her_copy, edit):
    assert "clear the questions too" in edit(her_copy, "cards/hole", term_answers="").text
    edit(her_copy, "cards/hole", term_answers="", term_text="", meaning_text="", meaning_answers="")
    card = her_copy.cards.get(key="hole")
    assert (card.term_question, card.meaning_question) == (None, None)
    assert her_copy.question_set.questions.count() == 12


@pytest.mark.parametrize(
    "path", ["groups/new", "sequences/new", "groups/star/add", "actions/light/add", "cards/azure-1"]
)
def test_an_empty_form_is_previewed_and_refused(her_copy, owner_client, path):
    address, before = f"/decks/{her_copy.pk}/{path}/", her_copy.frozen()
    assert "card" in owner_client.post(address, {"name": ""}, headers={"HX-Request": "1"}).text
    assert "required" in owner_client.post(address, {"name": ""}).text
    assert her_copy.frozen() == before


def doubted(answer):
    return [doubt.text for doubt in answer.context["form"].doubts.asked.values()]


def make_question(deck, kind, *options):
    question = deck.cards.get(key="hole").term_question
    question.kind, question.options = kind, Question(kind, "", options).to_json()["options"]
    question.save()
    return question


def test_rewording_an_action_cards_question_keeps_its_options(her_copy, edit):
    options = (Option("A star", False), Option("A trap"), Option("A comet", False))
    question = make_question(her_copy, Kind.CHOICE, *options)
    edit(her_copy, "cards/hole", term_text="Which is it?")
    question.refresh_from_db()
    assert (question.text, question.kind) == ("Which is it?", Kind.CHOICE)
    assert question.plain().options == options
    edit(her_copy, "cards/hole", term_answers="A well")
    question.refresh_from_db()
    assert question.plain().options == (options[0], Option("A well"), options[2])
    assert "needs wrong ones" in edit(her_copy, "cards/hole", term_wrong="").text


def test_an_answer_of_another_kind_is_left_alone(her_copy, edit):
    question = make_question(her_copy, Kind.ORDER, Option("star"), Option("hole"))
    edit(her_copy, "cards/hole", term_text="In order?", term_answers="")
    question.refresh_from_db()
    assert (question.text, question.kind) == ("In order?", Kind.ORDER)
    assert question.plain().right == ["star", "hole"]


@pytest.mark.parametrize("still", ["keep", "remove"])
def test_a_reworded_question_asks_about_its_explanation_and_source(her_copy, edit, still):
    old = her_copy.cards.get(key="hole").term_question
    asked = edit(her_copy, "cards/hole", still="", term_text="What is a cell?")
    assert doubted(asked) == [old.explanation, old.source]
    assert her_copy.cards.get(key="hole").term_question.text == old.text
    edit(her_copy, "cards/hole", still=still, term_text="What is a cell?")
    card = her_copy.cards.get(key="hole")
    kept = (old.explanation, old.source) if still == "keep" else ("", "")
    assert (card.term_question.explanation, card.term_question.source) == kept
    assert card.meaning_question.explanation == old.explanation


def test_a_new_term_does_not_keep_the_old_ones_key(her_copy, edit):
    edit(her_copy, "cards/hole", still="remove", name="Cell", term_answers="The unit of life")
    card = her_copy.cards.get(key="hole")
    assert (card.line, card.term_question.text) == ("", "What does “Cell” mean?")
    assert card.meaning_question.text == "Name the term: “The unit of life”."
    assert card.meaning_question.plain().right == ["Cell"]


def test_a_rewritten_fact_asks_about_its_number_and_source(her_copy, edit):
    old, *others = facts_of(her_copy.cards.get(key="milky-way"))
    path = "cards/milky-way"
    assert edit(her_copy, path, still="", facts__0__text=old["text"].upper()).status_code == 302
    assert doubted(edit(her_copy, path, still="", facts__0__value="5")) == [old["source"]]
    asked = edit(her_copy, path, still="", facts__0__text="It is our home.")
    assert doubted(asked) == ["width 100000 light-years", old["source"]]
    edit(her_copy, path, still="remove", facts__0__text="It is our home.")
    new, *rest = facts_of(her_copy.cards.get(key="milky-way"))
    assert ([*filter(None, new.values())], rest) == (["It is our home."], others)


def test_a_new_name_or_picture_asks_about_what_was_said_of_the_old(her_copy, edit):
    mars = her_copy.cards.get(key="mars")
    asked = edit(her_copy, "cards/mars", still="", picture=photo("a.jpg"))
    assert doubted(asked) == [mars.picture_description]
    edit(her_copy, "cards/mars", still="remove", name="Ceres")
    ceres = her_copy.cards.get(key="mars")
    assert (ceres.name, ceres.line, ceres.facts.count()) == ("Ceres", "", 0)


def test_a_sequence_changes_only_what_she_changed(her_copy, edit):
    edit(her_copy, "cards/azure-2", points=9, line="A disc.")
    edit(her_copy, "sequences/azure", still="remove", name_2="Larva")
    assert her_copy.cards.values_list("points", "line").get(key="azure-2") == (9, "")


def test_a_group_named_by_its_points_follows_them(make, edit):
    deck = make("Name;Points\na;1\nb;5").deck
    edit(deck, f"groups/{deck.groups.first().key}", points=2)
    assert deck.groups.first().name == "2 points"


@pytest.mark.parametrize(
    ("path", "first"),
    [
        ("cards/mars", {"facts__0__text": "First"}),
        ("cards/hole", {"term_text": "First"}),
        ("groups/star", {"name": "First"}),
        ("sequences/azure", {"name_1": "First"}),
    ],
)
def test_a_second_tab_does_not_undo_the_first(her_copy, edit, owner_client, path, first):
    page = edit(her_copy, path, still="", meanwhile=first, name="Second").text
    assert "another tab" in page and "First" in page and 'value="Second"' in page
    stored = owner_client.get(f"/decks/{her_copy.pk}/{path}/").text
    assert "First" in stored and "Second" not in stored


def test_two_tabs_that_add_one_action_card(make, edit):
    deck = make("frog").deck
    page = edit(deck, "actions/gravity/add", meanwhile={"name": "First"}, name="Second")
    assert "another tab" in page.text and deck.cards.get(key="gravity").name == "First"
