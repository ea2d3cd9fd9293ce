"""Each picture's scene. It is played on the server's side, so that a page needs few clicks."""

from django.test import Client

from games.decks.models import STANDARD_DECK, Deck
from games.rules.veda.state import Step
from games.tables.session import GameSession
from games.tables.veda.phase import Phase, VedaStatus
from quiz.rounds.starting import start_quiz
from tests.cast import client_of, phone_in, phone_of
from tests.games.tables.seating import open_table, phone_at, play, redeal
from tests.screenshots.studio import held_still, picture_of
from tests.site.playing import play_until, take_steps
from vedaclass.rooms.members import add_class_list
from vedaclass.rooms.models import Room
from vedaclass.rooms.teams import split
from vedaclass.school.entry import class_key

GALAXIES_AND_NEBULAE = ("orion", "ring", "crab", "andromeda", "milky-way")
PLANETS = ("saturn", "jupiter", "earth", "mars")
TYPED_TEST = {
    "ru": "1. Какую планету называют красной?\nа) Венера\nб) Марс\nв) Юпитер\nОтвет: б\n\n"
    "2. Как называется наша галактика?\nа) Млечный Путь\nб) Андромеда\nОтвет: а",
    "en": "1. Which planet is red?\na) Venus\nb) Mars\nc) Jupiter\nAnswer: b\n\n"
    "2. What is our galaxy called?\na) The Milky Way\nb) Andromeda\nAnswer: a",
}


def home(studio):
    return studio.on_laptop("/", 800)


def setup(studio):
    return studio.on_laptop("/games/veda/new/", 800)


def veda(studio):
    """Well into the game, a team opens two of the handsomest cards that are no pair."""

    def is_ripe(sitting):
        state = sitting.position.state
        afresh = state.step is Step.FIRST and not state.face_up and not state.task
        return afresh and len(state.filled()) <= 57 and VedaStatus(sitting).phase is Phase.STEP

    table = play_until(_table(studio, "veda", teams=4, briefing=False), is_ripe)
    state = GameSession(table).position.state
    for handsomest in (GALAXIES_AND_NEBULAE, PLANETS):
        card = next(each for each in handsomest if each in state.field)
        table = play(table, f"{state.turn} open {state.field.index(card)}")
    return studio.on_board(table.room)


def uno(studio):
    table = play_until(_table(studio, "uno", teams=4), lambda sitting: sitting.position.moves >= 9)
    return studio.on_board(table.room)


def underwood(studio):
    def is_ripe(sitting):
        view = sitting.view(None)
        return view.in_round and view.words_left and len(view.words) >= 4

    table = _table(studio, "underwood", teams=3, target=100)
    return studio.on_board(play_until(table, is_ripe).room)


def quiz(studio):
    return studio.on_board(_asking(studio, Room.open(studio.teacher)).room)


def lobby(studio):
    page = studio.open(_gathered(studio).get_absolute_url())
    # It is fetched after the page has loaded.
    page.locator(".qr-code").wait_for()
    return picture_of(page)


def phones(studio):
    room = _gathered(studio)
    child = phone_in(room, studio.school_class.roll()[0].name, room.teams.first())
    _asking(studio, room)
    table = _table(studio, "uno", teams=3)
    player = phone_at(table, 0, child.member.name)
    return [
        studio.on_phone(f"/rooms/{held_still(table.room).pk}/hand/", player),
        studio.on_phone(f"/rooms/{room.pk}/hand/", child),
        studio.on_phone(f"/rooms/{room.pk}/desk/", client_of(studio.teacher)),
    ]


def questions(studio):
    page = studio.open("/questions/import/", 800)
    page.locator("main textarea").fill(TYPED_TEST[studio.language])
    with page.expect_navigation():
        page.locator("main button.primary").first.click()
    return picture_of(page)


def deck(studio):
    starter = Deck.objects.starter().get(key=STANDARD_DECK, language=studio.language)
    return studio.on_laptop(starter.get_absolute_url(), 800)


def practice(studio):
    pupil, assignment = studio.school_class.roll()[0], studio.school_class.assignments.get()
    door = f"/practice/class/{class_key(studio.school_class)}/{pupil.pk}/"
    return [
        studio.on_phone(door, Client()),
        studio.on_phone("/practice/", phone_of(pupil)),
        studio.on_phone(f"/practice/sets/{assignment.pk}/", phone_of(pupil)),
    ]


def report(studio):
    return studio.on_laptop(f"/reports/{studio.school_class.pk}/", 900)


def lesson(studio):
    return studio.on_laptop(f"/lessons/new/?school_class={studio.school_class.pk}", 900)


def _table(studio, game, **choices):
    return redeal(open_table(studio.teacher, game, studio.language, **choices))


def _gathered(studio):
    room = Room.open(studio.teacher, studio.school_class)
    for pupil in studio.school_class.roll()[1::3]:
        phone_in(room, pupil.name, pupil=pupil)
    with room.changing():
        add_class_list(room)
        split(room, 3)
    return room


def _asking(studio, room):
    choices = studio.astronomy.questions.filter(kind="choice")
    return take_steps(start_quiz(room, choices[:10], studio.astronomy.title, by_teams=True), "next")


# The home page is first, while it has no unfinished game to offer.
_IN_ORDER = (home, setup, lesson, report, practice, deck, questions)
SCENES = {each.__name__: each for each in (*_IN_ORDER, veda, uno, underwood, quiz, lobby, phones)}
