import pytest
from playwright.sync_api import expect

from games.decks.models import Deck
from games.decks.removals import remove, restore_part
from tests.browser.screens import PHONE, assert_fits, resize
from vedaclass.database import writing


@pytest.mark.slow
def test_a_class_list_is_corrected_by_taps_and_saved_by_one(open_page, teacher):
    page = open_page("/classes/", teacher)
    page.get_by_label("Name of the class").fill("7B")
    page.get_by_label("Pupils’ names").fill("Class 7B\nLee, Ann\nFox, Tom\nMale\nSupply")
    page.get_by_label("One pupil").check()
    expect(page.locator("#review [role=status]")).to_have_text("3 pupils")
    page.get_by_label("Leave out: Supply").check()
    page.get_by_label("Take after all: Male").check()
    expect(page.locator("#review li.part")).to_have_text("Male")
    resize(page, PHONE)
    assert_fits(page)
    page.get_by_role("button", name="Create the class").click()
    expect(page.locator(".roll li")).to_have_text(["Fox Tom", "Lee Ann", "Male"])


@pytest.mark.slow
def test_a_file_goes_into_the_box_where_she_corrects_it(open_page, teacher):
    page = open_page("/decks/new/", teacher)
    file = {"name": "Pets.csv", "mimeType": "text/csv", "buffer": "cat;кошка\ndog;кошка".encode()}
    page.set_input_files("[name=table]", file)
    expect(page.locator(".left-out")).to_contain_text("dog | кошка")
    box = page.locator("[name=pasted]")
    box.fill(box.input_value().replace("dog\tкошка", "dog\tсобака"))
    expect(page.locator("#review [role=status]")).to_have_text("2 pairs")
    page.get_by_role("button", name="Make the cards").click()
    expect(page.locator(".card")).to_have_count(4)
    assert Deck.objects.get(owner=teacher).title == "Pets"


@pytest.mark.slow
def test_a_card_deleted_in_another_tab_keeps_what_she_typed(open_page, teacher):
    deck = Deck.objects.starter().get(key="veda-universe", language="en").copy_for(teacher)
    page = open_page(f"/decks/{deck.pk}/cards/mars/", teacher)
    with writing():
        removal = remove(deck.cards.get(key="mars"))
    page.locator("[name=line]").fill("It is rusty.")
    expect(page.locator("#notice")).to_contain_text("deleted in another tab")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("[name=line]")).to_have_value("It is rusty.")
    with writing():
        restore_part(removal)
    page.get_by_role("button", name="Save", exact=True).click()
    page.wait_for_url("**#card-mars")
    assert deck.cards.get(key="mars").line == "It is rusty."
