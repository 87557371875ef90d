"""The review's story, "Try again", the analysis board and the puzzles."""

import pytest
from playwright.sync_api import expect

from kilowatt.analysis.puzzles import puzzles
from tests.browser.hands import hand_for
from tests.browser.harness import DESKTOP, PHONE, open_table, origin, version, wait_for_move
from tests.browser.powergrid_driver import commit, control, pick_city, take_turn
from tests.browser.shell_helpers import ALONE, check_screen, finished_record, seat_apart

SIZES = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
# As the first release with a board wrote it. Never edit this.
FIRST_LINK = (
    "eJw1jLEOgzAQQ3-l8nwDoHbJr6AMaThopMChS1BVIf69R1EnW_azdyhH0QFuxyg6hwrXEqYwMxxiDqWkCIKsNclSTmzN4cNqtiMbT1fc482lGsjhJ0W2-o"
    "K3oQ6s1jfU-uMg5LTwyfeQcWS93Q1-psHU0z97wPuLhGsIcdMi9tEdX3FBN3Y"
)


def empty_board(visit, game="classic", **device):
    page = visit(**device)
    page.goto(f"{origin(page)}/#/new/{game}/study")
    page.click(control("start"))
    page.wait_for_selector(".study[data-turn=mine]")
    return page


def show(page, tab):
    """A laptop shows all panes at once."""
    if page.viewport_size["width"] < 1000:
        page.click(f".frame-tabs [data-tab={tab}]")


def moved_by(page, selector):
    before = version(page)
    hand_for(page).press(selector)
    wait_for_move(page, before)


@SIZES
def test_a_review_gives_reasons_a_story_and_the_money_and_a_mistake_can_be_tried_again(visit, size):
    page = visit(size=size)
    open_table(page, record=finished_record(), seats=ALONE)
    page.click("dialog [data-test=review]")
    page.click(f"{control('mistakes')} button >> nth=0")
    expect(page.locator(f"{control('mistakes')} {control('reasons')} li").first).to_be_visible()
    check_screen(page)
    page.click(control("could-win"))
    expect(page.locator(control("could-win-answer"))).to_contain_text("No win was found")
    for part, words in [("swings", "Round"), ("spending", "the winner")]:
        page.click(f"[data-tab={part}]")
        expect(page.locator(".review")).to_contain_text(words)
        check_screen(page)

    page.click("[data-tab=decisions]")
    page.click(control("try-again"))
    page.wait_for_selector(control("solution"))
    check_screen(page)
    page.click(control("solution"))
    expect(page.locator(control("reasons"))).to_be_visible()
    check_screen(page)
    page.click(control("to-review"))
    page.wait_for_selector(".review[data-complete=true]")


@SIZES
def test_the_board_keeps_variations_thinks_longer_and_is_shared_by_its_link(visit, size):
    page = empty_board(visit, size=size)
    start = version(page)
    show(page, "analysis")
    page.wait_for_selector('[data-effort="1"]')
    check_screen(page)
    moved_by(page, control("play-plan"))
    moved_by(page, control("back"))
    assert version(page) == start
    page.click(f"{control('plans')} > li:last-child > button")
    moved_by(page, control("play-plan"))
    expect(page.locator(f"{control('lines')} li")).to_have_count(2)
    page.click(control("longer"))
    page.wait_for_selector('[data-effort="2"]')

    friend = visit(page.url)
    expect(friend.locator(f"{control('lines')} li")).to_have_count(2)
    assert version(friend) == version(page)
    friend.goto(page.url[:-40])
    expect(friend.locator("main")).to_contain_text("link")


def test_a_link_of_the_first_format_opens(visit):
    page = visit()
    page.goto(f"{origin(page)}/#/study/board/{FIRST_LINK}")
    expect(page.locator(f"{control('lines')} li")).to_have_count(2)
    assert version(page) == 2


def test_any_seat_is_moved_and_the_draws_are_chosen(visit):
    page = empty_board(visit)
    page.get_by_label("Choose the draws").check()
    while not page.locator(control("draws")).count():
        take_turn(page)
    check_screen(page)
    moved_by(page, '[data-move="draw 25"]')
    expect(page.locator(".frame-market")).to_contain_text("25")


@SIZES
def test_a_position_is_set_by_pointing_and_what_cannot_be_is_refused(visit, size):
    page = empty_board(visit, size=size)
    page.click(control("edit"))
    page.click('[data-owner="1"]')
    for plant in (25, 26, 27, 28):
        page.click(f'[data-plant="{plant}"]')
        page.click('[data-target="1"]')
    expect(page.locator(".toast.error")).to_contain_text("3")
    expect(page.locator('[data-place-of-plants="1"] [data-plant]')).to_have_count(3)
    page.fill("[name=money]", "123")
    page.keyboard.press("Enter")
    check_screen(page)
    show(page, "map")
    before = version(page)
    hand_for(page).press(page.locator("[data-place]").nth(9), force=True)
    wait_for_move(page, before)
    page.click(control("edit"))
    show(page, "players")
    expect(page.locator(".frame-players")).to_contain_text("123")
    check_screen(page)


def test_future_energy_has_a_board_too(visit):
    page = empty_board(visit, "future-energy")
    moved_by(page, control("play-plan"))
    page.wait_for_selector(control("reasons"))
    check_screen(page)


def test_a_live_game_among_people_offers_no_board(visit):
    _, (page, *_) = seat_apart(visit, 3)
    page.goto(f"{page.url}/move/1")
    page.wait_for_selector(control("replay-controls"))
    assert page.locator(control("analyse")).count() == 0
    alone = visit()
    open_table(alone, record=finished_record(), seats=ALONE)
    alone.click("dialog [data-test=replay]")
    alone.click(control("analyse"))
    alone.wait_for_selector(control("plans"))


@SIZES
def test_a_puzzle_is_failed_then_solved_and_ticked(visit, size):
    puzzle = next(
        each for each in puzzles() if each["tempting"]["moves"] == ["pass"] and each["solution"]["code"] == "build"
    )
    page = visit(size=size)
    page.click(control("puzzles"))
    expect(page.locator(".puzzles .study-grid a")).to_have_count(100)
    check_screen(page)
    page.click(f'a[href$="/{puzzle["id"]}"] >> nth=-1')
    page.wait_for_selector(control("solution"))
    check_screen(page)
    commit(page)
    moved_by(page, control("again"))
    for move in puzzle["solution"]["moves"][:-1]:
        pick_city(page, hand_for(page), move.removeprefix("build "))
    commit(page)
    expect(page.locator(control("next"))).to_be_visible()
    check_screen(page)
    page.goto(f"{origin(page)}/#/study/puzzles")
    expect(page.locator(".solved")).to_have_count(1)
