"""Power Grid's turns on the page: the sums, the warnings and the reasons."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import call, check_accessible, open_table, version, wait_for_move, wait_for_turn
from tests.browser.powergrid_driver import control, settle
from tests.powergrid.helpers import GERMANY, RUHR, start_of

CHEAP_COAL = {"coal": 20, "oil": 3, "garbage": 6, "uranium": 2}


def sit_at(visit, phase, own, rival=None, options=None, **changes):
    """Red is to move, in a position whose other seats are bots. Gives the page, and a reader of Red's moves."""
    order = [1, 2, 0] if phase in ("fuel", "build") else [0, 1, 2]
    start = start_of([own, rival or {}, {}], phase=phase, order=order, **changes)
    page = visit()
    seats = [{"name": "Red"}, {"bot": "easy"}, {"bot": "easy"}]
    table = open_table(page, "classic", seats, {"regions": GERMANY[:3], "start": start, "seed": 1, **(options or {})})
    assert wait_for_turn(page)
    settle(page)
    return page, lambda: call(page, f"/api/tables/{table['id']}/record")["moves"]


def shown(page, name):
    return expect(page.locator(control(name)))


def press_to_move(page, name):
    before = version(page)
    page.click(control(name))
    wait_for_move(page, before)


def warning(page):
    """Confirm the turn, and give the question that this brings up."""
    page.click(control("commit"))
    return expect(page.locator("dialog"))


def test_the_bid_box_starts_at_the_lowest_bid_and_shows_what_is_left(visit):
    page, moves = sit_at(visit, "auction", {"money": 21})
    page.click("[data-plant='22']", force=True)  # it looks disabled, and still says why
    expect(page.locator(".toast")).to_have_text("Plant 22 costs at least 22, and you have 21.")
    page.click("[data-plant='19']")
    page.click(control("bid-more"))
    shown(page, "left").to_have_text("1")
    page.click("[data-plant='20']")
    shown(page, "amount").to_have_value("20")
    page.fill(control("amount"), "22")
    page.keyboard.press("Enter")
    expect(page.locator(".toast").last).to_have_text("You cannot bid 22: you have 21.")
    assert moves() == []
    page.fill(control("amount"), "21")
    press_to_move(page, "offer")
    assert moves()[:2] == ["offer 20", "bid 21"]


@pytest.mark.long
def test_scrapping_is_asked_about_and_a_real_choice_of_fuel_is_offered(visit):
    own = {"plants": [5, 12, 13], "fuel": {"coal": 3, "oil": 3}}
    page, moves = sit_at(visit, "auction", own, {"money": 0})
    page.click("[data-plant='19']")
    page.fill(control("amount"), "50")
    press_to_move(page, "offer")
    page.click(f"{control('scrap')}[data-plant='5']")
    expect(page.locator("dialog")).to_contain_text("Your capacity will be 6. 2 tokens of fuel no longer fit")
    press_to_move(page, "confirm-yes")
    check_accessible(page)
    page.get_by_role("button", name="Return 1 oil of 3").click()
    page.get_by_role("button", name="Return 1 oil of 2").wait_for()
    assert moves()[-2:] == ["scrap 5", "dump oil"]


def test_fuel_is_a_draft_with_a_running_total_until_it_is_confirmed(visit):
    page, moves = sit_at(visit, "fuel", {"plants": [10, 11]})
    page.locator(f"[data-buy=coal] {control('more')}").click(click_count=5)
    expect(page.locator(".toast")).to_contain_text("no room for more coal")
    shown(page, "cost").to_have_text("21")
    expect(page.locator("[data-fuel=coal] [data-slot=drafted]")).to_have_count(4)
    page.click(f"[data-buy=coal] {control('less')}")
    shown(page, "left").to_have_text("35")
    warning(page).to_contain_text("Plant 11 cannot run this round. Your fuel is enough for 2 cities; for 14 more")
    page.click(control("confirm-no"))
    page.click(control("one-run"))
    shown(page, "cost").to_have_text("29")
    assert moves() == []
    press_to_move(page, "commit")
    assert moves()[:5] == ["buy coal"] * 3 + ["buy uranium", "pass"]


def test_fuel_that_cannot_be_had_brings_no_warning(visit):
    page, moves = sit_at(visit, "fuel", {"plants": [11], "money": 13})
    press_to_move(page, "commit")
    assert moves()[0] == "pass"


def test_houses_show_their_price_and_route_and_can_be_taken_back(visit):
    page, moves = sit_at(visit, "build", {"cities": ["Duisburg"], "plants": [13]}, {"cities": ["Essen"]})
    expect(page.locator("[data-place=Osnabrück] [data-price]")).to_have_text("23")
    page.hover("[data-place=Osnabrück]")
    expect(page.locator(".map-cost.map-lit")).to_have_count(3)
    page.click("[data-place=Essen]")
    expect(page.locator(".toast")).to_have_text("Essen has no open slot in Step 1.")
    page.click("[data-place=Münster]")
    page.click("[data-place=Osnabrück]")
    expect(page.locator(".pg-houses li")).to_have_text(["Münster 16", "Osnabrück 17"])
    page.click("[data-place=Münster]")
    expect(page.locator(".pg-houses li")).to_have_text(["Osnabrück 23"])
    shown(page, "cities").to_have_text("2 / 1")
    press_to_move(page, "commit")
    assert moves()[:2] == ["build Osnabrück", "pass"]


def test_ending_the_game_while_behind_is_asked_about(visit):
    rival = {"cities": ["Köln", "Aachen", "Trier"], "plants": [33]}
    page, moves = sit_at(visit, "build", {"cities": RUHR[:6], "plants": [13]}, rival, {"first_game": True})
    page.click("[data-place=Kassel]")
    warning(page).to_contain_text("You would power 1 city and finish behind Blue.")
    check_accessible(page)
    page.click(control("confirm-no"))
    page.click(control("clear"))
    press_to_move(page, "commit")
    assert moves()[0] == "pass"


def test_the_best_run_is_proposed_and_can_be_changed(visit):
    own = {"plants": [12, 13], "fuel": {"coal": 2, "oil": 2}, "cities": RUHR[:3]}
    page, moves = sit_at(visit, "power", own, fuel_market=CHEAP_COAL)
    shown(page, "income").to_have_text("44")
    expect(page.locator("[data-mix][aria-pressed=true]")).to_have_attribute("data-mix", "run 12 coal coal")
    page.click("[data-mix='run 12 coal oil']")
    page.click(f"{control('run')}[data-plant='13']")
    warning(page).to_contain_text("This earns 33. Your plants could earn 44.")
    press_to_move(page, "confirm-yes")
    assert moves()[:2] == ["run 12 coal oil", "pass"]


@pytest.mark.long
def test_a_hint_is_drawn_on_the_board(visit):
    page, _ = sit_at(visit, "build", {"plants": [33], "money": 60})
    page.click(".hint-button")
    advice = page.locator(f"{control('hint')} h2").inner_text()
    marked = page.locator("[data-place]:has(.map-draft)").evaluate_all("all => all.map(city => city.dataset.place)")
    assert marked
    assert all(city in advice for city in marked)


def test_the_help_has_the_phase_the_tables_and_the_boards_own_rules(visit):
    page = visit()
    regions = ["austria", "czechia", "slovakia"]
    open_table(page, options={"board": "central-europe", "regions": regions, "order": [0, 1]})
    expect(page.get_by_role("list", name="Cities, houses and links")).to_contain_text(
        "With a house in Wien you pay 1 less"
    )
    page.get_by_role("button", name="Rules and help").click()
    expect(page.locator(".help-page")).to_contain_text("own at most 4")
    page.click("[data-help=tables]")
    expect(page.locator(f"{control('income-table')} dd").last).to_have_text("150")
    expect(page.locator(".pg-resupply tbody tr").first.locator("td")).to_have_text(["4", "5", "3"])
    check_accessible(page)
    page.click("[data-help=special]")
    expect(page.locator(".help-page")).to_contain_text("you need a city in Czechia, Slovakia or Hungary")
