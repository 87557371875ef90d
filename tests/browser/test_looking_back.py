"""The end of a game, its replay and its review; and the hints and the guide that help during one."""

import re

import pytest
from playwright.sync_api import expect

import kilowatt
from kilowatt.games.records import to_record
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    call,
    open_table,
    origin,
    version,
    wait_for_move,
    wait_for_turn,
)
from tests.browser.shell_helpers import (
    ALONE,
    PEOPLE,
    button,
    check_screen,
    finished_record,
    log_lines,
    move_beside,
    open_menu,
    seat_apart,
    table_of,
)

NO_FINDINGS = {"chances": [[0.3, 0.3, 0.4]] * 2, "points": [{"move_number": 0, "round": 1}] * 2, "mistakes": []}
NO_FINDINGS |= {"best": [], "swings": [], "spending": []}


def shown_move(page, other_than=None):
    controls = page.locator(f'[data-test=replay-controls][data-shown]:not([data-shown="{other_than}"])')
    return int(controls.get_attribute("data-shown"))


def step(page, name):
    before = shown_move(page)
    button(page, name).click()
    return shown_move(page, other_than=before)


def test_a_replay_steps_by_move_phase_and_round_and_can_be_linked_and_played_on(visit):
    page = visit()
    moves = finished_record()["moves"]
    table = open_table(page, record=finished_record(), seats=ALONE)
    page.click("dialog [data-test=replay]")
    start = shown_move(page)
    assert moves[start].startswith("offer")
    assert step(page, "Step forward") == start + 1
    assert step(page, "Step back") == start

    button(page, "By phase").click()
    assert moves[step(page, "Step forward")].split()[0] in ("buy", "pass")
    button(page, "By round").click()
    second_round = step(page, "Step forward")
    expect(page.locator("[data-test=replay-controls]")).to_contain_text("Round 2")
    page.get_by_role("slider").press("End")
    assert shown_move(page, other_than=second_round) == len(moves)
    page.get_by_role("slider").fill("1")
    assert shown_move(page, other_than=len(moves)) == second_round
    expect(page).to_have_url(re.compile(f"/move/{second_round}$"))
    check_screen(page)

    button(page, "Link to this position").click()
    stranger = visit(page.locator("dialog input").input_value())
    assert shown_move(stranger) == second_round
    assert log_lines(stranger) == log_lines(page)
    button(stranger, "Play on from here").click()
    stranger.click("[data-test=start]")
    expect(stranger.locator(".frame")).to_have_attribute("data-turn", "mine")
    assert table_of(stranger) != table["id"]
    assert call(stranger, f"/api/tables/{table_of(stranger)}/record")["moves"] == moves[:second_round]


@pytest.mark.long
def test_the_review_draws_the_chances_and_shows_a_costly_decision_with_the_better_plan(visit):
    page = visit()
    table = open_table(page, record=finished_record(), seats=ALONE)
    expect(page.locator(".end-charts .chart")).to_have_count(3)
    check_screen(page)
    page.click("dialog [data-test=review]")
    expect(page.locator(".review .series")).to_have_count(3, timeout=300_000)
    page.get_by_label("Only mine").uncheck()
    page.wait_for_selector(".review[data-complete=true]", timeout=300_000)
    mistakes = call(page, f"/page/tables/{table['id']}/review")["review"]["mistakes"]
    listed = page.locator("[data-test=mistakes] .review-decision")
    expect(listed).to_have_count(len(mistakes))

    end = shown_move(page)
    listed.first.click()
    assert shown_move(page, other_than=end) == mistakes[0]["move_number"] - 1
    expect(page.locator(".review-plans .good")).not_to_be_empty()
    check_screen(page)


def test_a_rematch_seats_the_same_players(visit):
    page = visit()
    table = open_table(page, record=finished_record("future-energy"), seats=ALONE)
    page.click("dialog [data-test=rematch]")
    expect(page.locator(".frame")).to_have_attribute("data-turn", "mine")
    assert table_of(page) != table["id"]


def test_a_hint_gives_a_plan_with_its_chance_and_can_be_played(visit):
    page = visit()
    open_table(page, seats=ALONE, options={"seed": 1, "order": [0, 1, 2]})
    before = version(page)
    button(page, "Hint").click()
    expect(page.locator("[data-test=hint]")).to_contain_text(re.compile(r"chance of winning with this plan: \d+%"))
    check_screen(page)
    page.click("[data-test=hint-play]")
    wait_for_move(page, before)
    assert any(line.startswith("Red offers") for line in log_lines(page))


def test_a_guide_card_is_shown_once_and_the_rules_are_one_tap_away(visit):
    page = visit(size=PHONE)
    page.click("[data-family=powergrid] [data-test=learn]")
    assert wait_for_turn(page)
    title = page.locator("[data-test=guide] h2")
    first = title.inner_text()
    page.click("[data-test=guide-next]")
    page.reload()
    expect(title).not_to_have_text(first)
    button(page, "Rules and help").click()
    page.click("[data-help=this-page]")
    check_screen(page)


@pytest.mark.long
@pytest.mark.parametrize(("size", "locale"), [(PHONE, "hu"), (SIDEWAYS, "de")])
def test_the_shell_fits_a_phone_in_a_long_language(visit, size, locale):
    page = visit(size=size, locale=locale, theme="dark")
    check_screen(page)
    open_table(page, record=finished_record(), seats=ALONE)
    page.wait_for_selector("[data-test=end]")
    check_screen(page)
    page.click("dialog [data-test=replay]")
    shown_move(page)
    check_screen(page)
    page.click("[data-tab=log]")
    check_screen(page)
    for section in ["game", "settings"]:
        open_menu(page, section)
        check_screen(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_review_opens_from_the_chat_tab_and_outlives_a_reload(visit, size):
    page = visit(size=size)
    page.route("**/review", lambda route: route.fulfill(json={"review": NO_FINDINGS}))
    table = call(page, "/page/tables", {"record": finished_record(), "seats": PEOPLE})
    page.goto(f"{origin(page)}/#/t/{table['id']}/seat/{table['tokens'][1]}")
    button(page.locator("dialog"), "Close").click()
    page.click("[data-tab=chat]")
    if size == PHONE:
        button(open_menu(page, "game"), "Replay").click()
    button(page, "Review").click()
    expect(page.locator(".review")).to_be_in_viewport()
    expect(page).to_have_url(re.compile("/review$"))
    page.reload()
    expect(page.locator(".review")).to_be_in_viewport()


def test_the_trusts_lines_stand_under_its_own_colour(visit):
    game, bot = kilowatt.new_game("recharged", players=2, seed=1), kilowatt.bot("easy", seed=1)
    while game.view()["round"] < 3:
        game.play(bot.choose(game))
    page = visit()
    open_table(page, record=to_record(game), seats=PEOPLE[:2])
    own = page.locator(".log-turn[data-about=grey] p").all_inner_texts()
    assert own == [line for line in log_lines(page) if line.startswith("The Trust")] != []


def test_a_stand_ins_moves_are_logged_as_such_and_the_replay_says_who_held_the_seat_then(visit):
    table, (red, blue) = seat_apart(visit, 2, "future-energy")
    move_beside(red, table, lambda moves: moves[-1])
    call(red, f"/page/tables/{table['id']}/hand-over", {"seat": 0}, table["tokens"][0])
    assert wait_for_turn(blue)
    marked = blue.locator(".log-turn:has([data-by=stand_in])")
    expect(marked.first).to_have_attribute("data-about", "red")
    expect(marked.filter(has_text="collects")).to_have_count(0)
    expect(blue.locator(".frame-players")).to_contain_text("stand-in")

    button(open_menu(blue, "game"), "Replay").click()
    shown_move(blue)
    expect(blue.locator(".frame-players")).not_to_contain_text("stand-in")
