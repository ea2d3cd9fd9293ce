from playwright.sync_api import expect

from games.tables.models import Table


def test_back_and_start_again_returns_to_the_same_game(open_page, teacher):
    page = open_page("/games/uno/new/", teacher)
    for _ in range(2):
        page.get_by_role("button", name="Start the game").click()
        expect(page.locator("#uno")).to_be_visible()
        page.go_back()
    assert Table.objects.filter(room__teacher=teacher).count() == 1
