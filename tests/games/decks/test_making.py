import html
from io import BytesIO

import docx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.decks.board_fit import lacking
from games.decks.faces import different_faces
from games.decks.importer.draft import DeckDraft
from games.decks.importer.question_sets import add_questions
from games.decks.models import Deck
from quiz.questions import Kind, Option, Question
from tests.cast import make_set
from tests.pasting import look_and_save
from tests.photos import photo
from vedaclass.files import write_xlsx
from vedaclass.pictures.uploads import keep_upload


def looks(deck):
    frozen = deck.frozen()
    return [
        [(face.name, bool(face.picture)) for face in different_faces(frozen, key)]
        for key in frozen["cards"]
    ]


def text_of(answer):
    return html.unescape(answer.text)


def test_a_spreadsheet_and_photos_make_a_deck_in_one_step(make):
    rows = [
        ("Название", "Группа", "Очки", "Факт", "Картинка"),
        ("Ёж", "Звери", 4, "Зимой спит.", ""),
        ("Серый волк", "звери", 4, "", ""),
        ("Сова", "Птицы", 2, "", r"C:\Фото\IMG_7"),
    ]
    table = SimpleUploadedFile("Лесные_жители.xlsx", write_xlsx({"1": rows}))
    photos = [photo("еж.JPG"), photo("серыи\u0306_волк.jpg", "gray"), photo("img_7.jpeg", "red")]
    deck = make(table=table, photos=photos).deck
    assert deck.title == "Лесные жители"
    assert looks(deck) == [[("Ёж", True)], [("Серый волк", True)], [("Сова", True)]]
    groups = [(group.name, group.points, group.colour) for group in deck.groups.all()]
    assert groups == [("Звери", 4, "red"), ("Птицы", 2, "blue")]
    assert deck.cards.first().facts.get().text == "Зимой спит."


def test_pictures_alone_make_picture_and_word_pairs(make):
    deck = make(photos=[photo("Tree frog.jpg")], picture_and_word="on").deck
    assert looks(deck) == [[("", True), ("Tree frog", False)]]


def left_out(form):
    return [(part.text, part.reason) for part in form.plan.draft.left_out if not part.kept]


def pairs(form):
    return [(card["name"], card["twin_name"]) for card in form.plan.cards]


def carried(form):
    return {
        name: form[name].value() or "" for name in ("pasted", "kept", "from_file", "file_title")
    }


def test_nothing_is_saved_but_what_she_has_seen(owner_client, owner, look):
    for seen in ("", look("cat;кот").shown):
        sent = {"language": "en", "pasted": "cat;кошка", "seen": seen}
        assert "Not saved yet" in owner_client.post("/decks/new/", sent).text
    assert not Deck.objects.owned_by(owner)


def test_a_refused_photo_is_named_and_the_rest_is_kept(make, look):
    table = SimpleUploadedFile("pond.csv", b"frog;green\nnewt;brown")
    form = look(table=table, photos=[photo("frog.jpg"), SimpleUploadedFile("newt.heic", b"x")])
    assert "“newt.heic” cannot be read" in left_out(look(**carried(form)))[0][1]
    deck = make(**carried(form)).deck
    assert deck.title == "pond"
    assert looks(deck) == [[("frog", True), ("green", False)], [("newt", False), ("brown", False)]]


def test_a_corrected_file_replaces_the_first_but_never_what_she_typed(look):
    def file(text):
        return SimpleUploadedFile("sums.csv", text.encode())

    first = carried(look(table=file("a;b")))
    assert pairs(look(table=file("c;d"), **first)) == [("c", "d")]
    first["pasted"] += "e\tf"
    assert pairs(look(table=file("c;d"), **first)) == [("a", "b"), ("e", "f"), ("c", "d")]


def test_every_sheet_is_read_or_listed(look):
    sheets = {
        "Read me": [("Made on Monday",)],
        "Fish": [("Term", "Meaning"), ("pike", "щука")],
        "Birds": [("Перевод", "Слово"), ("сова", "owl")],
    }
    form = look(table=SimpleUploadedFile("a.xlsx", write_xlsx(sheets)))
    assert pairs(form) == [("pike", "щука"), ("owl", "сова")]
    notes, _, headings = form.plan.draft.left_out
    assert (notes.text, headings.place) == ("Read me: Made on Monday", "Birds, row 1")
    again = look(**carried(form), take=notes.key, drop=form.plan.draft.sheets[0].key)
    assert pairs(again) == [("Made on Monday", ""), ("owl", "сова")]


def test_a_word_files_tables_and_the_text_around_them(look):
    document, file = docx.Document(), BytesIO()
    document.add_paragraph("Lesson 5")
    for pair in (("pike", "щука"), ("owl", "сова")):
        for cell, text in zip(document.add_table(1, 2).rows[0].cells, pair, strict=True):
            cell.text = text
    document.save(file)
    form = look(table=SimpleUploadedFile("a.docx", file.getvalue()))
    assert pairs(form) == [("pike", "щука"), ("owl", "сова")]
    assert left_out(form) == [("Text outside the tables: Lesson 5", "This sheet has no pairs.")]


def test_she_can_take_the_headings_for_a_pair_and_say_what_a_column_holds(look):
    pasted = "Вопрос;Ответ;Среда\nowl;сова;лес"
    assert [text for text, _ in left_out(look(pasted))] == ["Вопрос | Ответ | Среда", "Среда: лес"]
    assert pairs(look(pasted, take="1:Вопрос | Ответ | Среда"))[0] == ("Вопрос", "Ответ")
    assert look(pasted, **{"column-0-2": "GROUP"}).plan.pairs[0][1].group == "лес"
    assert pairs(look(pasted, **{"column-0-1": "NAME"})) == [("сова", "owl")]


def test_two_pairs_never_share_a_face_and_she_chooses_which_stays(look):
    pasted = "3 × 4;12\n2 × 6;12"
    reason = "One of its copies would look like one of “3 × 4”."
    assert left_out(look(pasted)) == [("2 × 6 | 12", reason)]
    assert pairs(look(pasted, drop="1:3 × 4 | 12")) == [("2 × 6", "12")]


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("", "nothing to make cards from"),
        ("Term;Meaning", "nothing to make cards from"),
        ("a;" + "b" * 141, "its length is 141, and 140 will fit"),
        ("\n".join(f"word{n}" for n in range(1002)), "at most 1000 cards"),
        ("a\n" * 3001, "too much for a deck"),
        ("Name;Group\n" + "\n".join(f"a{n};g{n}" for n in range(11)), "No colour is free"),
        ("Name;Group;Points\na;g;1\nb;g;2", "have the same points"),
        ("Name;Picture\na;a.jpg", "“a.jpg” is not among the pictures"),
        ("Name;Source\na;Atlas", "A source needs a fact"),
        ("Name;Fact;Source\na;b;" + "c" * 201, "its length is 201"),
    ],
    ids=lambda text: text[:20],
)
def test_what_does_not_fit_is_said_before_anything_is_made(owner_client, pasted, said):
    sent = {"language": "en", "pasted": pasted}
    assert said in text_of(owner_client.post("/decks/new/", sent))


def test_an_unreadable_table_is_refused_by_name(look):
    assert "list.pdf: " in str(look(table=SimpleUploadedFile("list.pdf", b"%PDF-1.4")).errors)


def test_points_without_groups_make_groups(make):
    deck = make("Name;Points\na;1\nb;5\nc;1").deck
    assert [(g.name, g.cards.count()) for g in deck.groups.all()] == [
        ("1 point", 2),
        ("5 points", 1),
    ]


def test_a_question_set_makes_pairs(make, owner):
    red, blue = (keep_upload(photo("a", colour), "a") for colour in ("red", "blue"))
    questions = [
        Question(Kind.CHOICE, "Red planet?", (Option("Venus", False), Option("Mars"))),
        Question(Kind.MATCH, "Match", (Option("H", match="Hydrogen"), Option("", match="Iron"))),
        Question(Kind.TRUEFALSE, "Is it?", (Option("true"),)),
        Question(Kind.TEXT, "What is it?", (Option("Poppy"),), picture=red),
        Question(Kind.TEXT, "What is it?", (Option("Iris"),), picture=blue),
    ]
    deck = make(question_set=make_set(owner, "Mixed", "en", questions).pk).deck
    assert looks(deck) == [
        [("Mars", False), ("Red planet?", False)],
        [("H", False), ("Hydrogen", False)],
        [("", True), ("Poppy", False)],
        [("", True), ("Iris", False)],
    ]


def test_a_colleagues_private_set_cannot_be_used(make, colleague):
    hers = make_set(colleague, "Hers", "en", [Question(Kind.TEXT, "A?", (Option("B"),))])
    assert make(question_set=hers.pk).deck is None


def test_photos_and_rows_can_be_added_later(make, owner_client):
    deck = make("frog").deck
    sent = {"pasted": "newt", "photos": [photo("Frog.jpg")]}
    look_and_save(owner_client, f"/decks/{deck.pk}/add/", sent)
    assert looks(deck) == [[("frog", True)], [("newt", False)]]
    assert deck.groups.count() == 1


def test_play_opens_the_set_up_of_a_game_that_suits_the_deck(make, owner_client):
    deck = make("\n".join(f"{n} + 1;{n + 1}" for n in range(12))).deck
    address = f"/games/veda/new/?deck={deck.pk}"
    assert address in owner_client.get(deck.get_absolute_url()).text
    form = owner_client.get(address).context["form"]
    assert form.is_valid()
    assert [form.cleaned_data[name] for name in ("deck", "cards", "match")] == [deck, 24, "exact"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_small_starter_decks(db, language):
    words, sums = (
        Deck.objects.get(key=key, language=language) for key in ("first-words", "times-tables")
    )
    for deck, count in ((words, 40), (sums, 31)):
        faces = [face for pair in looks(deck) for face in pair]
        assert len(set(faces)) == len(faces) == count * 2
        assert lacking(deck.frozen(), 56) == []
    for card in sums.cards.all():
        a, b = map(int, card.name.split("×"))
        assert a * b == int(card.twin_name)


def test_a_deck_with_no_pictures_shows_its_words_in_the_list(make, owner_client):
    make("hedgehog - ёж\nbadger - барсук")
    assert "hedgehog" in owner_client.get("/admin/decks/deck/").text


def test_questions_that_make_no_pair_are_listed():
    asked = [Question(kind, "?", (Option("true"),)) for kind in (Kind.MULTI, Kind.TEXT, Kind.ORDER)]
    add_questions(draft := DeckDraft(), asked, "en")
    assert [part.place for part in draft.left_out] == [f"Question {n} of the set" for n in (1, 3)]
