"""The map editor, from an empty page to a game, a file and paper."""

import json

import pytest
from playwright.sync_api import expect

import kilowatt
from tests.browser.hands import hand_for
from tests.browser.harness import DESKTOP, PHONE, call
from tests.browser.powergrid_driver import control, take_turn
from tests.browser.shell_helpers import check_screen, table_of

TABLET = (820, 1180)
POLAND = """warsaw krakow lodz wroclaw poznan gdansk szczecin bydgoszcz lublin bialystok katowice czestochowa radom
torun kielce rzeszow olsztyn zielona opole koszalin plock"""


def open_editor(visit, size=DESKTOP):
    page = visit(size=size)
    hand_for(page).press(control("editor"))
    page.wait_for_selector(".editor-finder[data-ready]")
    return page


def settled(page):
    page.wait_for_selector(".editor-top[data-settled]")


def cities(page):
    return page.locator(".editor-canvas [data-city]")


def downloaded(page):
    settled(page)
    with page.expect_download() as download:
        hand_for(page).press(control("download"))
    return json.loads(download.value.path().read_bytes())


def start_from(page, board):
    page.click(control("new"))
    page.select_option("dialog select", board)
    page.wait_for_selector("dialog", state="detached")
    settled(page)


@pytest.mark.parametrize("size", [DESKTOP, TABLET], ids=["desktop", "tablet"])
def test_a_map_of_a_real_country_is_made_by_names_and_proposals_alone_and_played(visit, size):
    page = open_editor(visit, size)
    hand = hand_for(page)
    check_screen(page)
    for count, name in enumerate(POLAND.split(), 1):
        page.locator("[name=city]").press_sequentially(name)
        page.keyboard.press("Enter")
        expect(cities(page)).to_have_count(count)
    board = downloaded(page)
    assert {"Łódź", "Kraków", "Gdańsk"} <= board["cities"].keys()
    assert all(49 < city["lat"] < 55 and 14 < city["lon"] < 24 for city in board["cities"].values())
    assert [len(region) for region in board["regions"].values()] == [7, 7, 7]
    expect(page.locator(control("playable"))).to_contain_text("3")
    check_screen(page)

    hand.press(control("play"))
    page.wait_for_selector(f"{control('start')}:enabled")
    hand.press(control("start"))
    page.wait_for_selector(".frame")
    kinds = []
    while call(page, f"/api/tables/{table_of(page)}")["view"]["round"] == 1:
        kinds.append(take_turn(page))
    assert {"buy", "build"} <= set(kinds)
    assert page.locator("[data-place]").count() == 21
    check_screen(page)


def test_a_fault_is_marked_and_undone_and_a_draft_survives_a_reload(visit):
    page = open_editor(visit)
    start_from(page, "italy")
    whole = downloaded(page)
    page.click('[data-listed="Palermo"]')
    while (links := page.locator("[data-link-to] button")).count():
        before = links.count()
        hand_for(page).press(links.last)
        expect(links).to_have_count(before - 1)
    expect(page.locator(".editor-state")).to_contain_text("Palermo")
    expect(page.locator(control("play"))).to_be_disabled()
    check_screen(page)
    page.click(control("undo"))
    mended = downloaded(page)
    assert mended != whole
    page.reload()
    assert downloaded(page) == mended
    kilowatt.new_game("classic", players=4, board=mended)


def test_a_draft_of_the_first_format_opens(visit):
    towns = [{"name": name, "lat": 50, "lon": lon, "region": "All"} for name, lon in [("Aš", 12), ("Brno", 16)]]
    draft = {"name": "Kept", "game": "deluxe", "cities": towns, "links": [["Aš", "Brno", 9]], "regions": ["All"]}
    draft |= {"rules": [], "tables": {"start_fuel": {"oil": 5}}, "proposing": {"links": False, "regions": False}}
    page = visit()
    page.evaluate("(draft) => localStorage.setItem('kilowatt.map', draft)", json.dumps(draft))
    page.click(control("editor"))
    board = downloaded(page)
    assert (board["links"], board["regions"], board["start_fuel"]) == (
        draft["links"],
        {"All": ["Aš", "Brno"]},
        {"oil": 5},
    )


def test_a_city_is_placed_by_pointing_and_its_name_stays_text(visit):
    page = open_editor(visit)
    page.click("[data-tool=place]")
    page.click(".editor-canvas", position={"x": 300, "y": 200})
    page.fill("[name=name]", "<b>__proto__</b>")
    page.keyboard.press("Enter")
    expect(cities(page)).to_contain_text("<b>__proto__</b>")
    assert list(downloaded(page)["cities"]) == ["<b>__proto__</b>"]


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_rule_is_picked_bots_try_the_map_and_it_is_printed_on_sheets(visit, size):
    page = open_editor(visit, size)
    start_from(page, "france")
    page.click("[data-tab=regions]")
    check_screen(page)
    page.click("[data-tab=fuel]")
    check_screen(page)
    page.click("[data-tab=rules]")
    page.click(control("add-rule"))
    check_screen(page)
    page.click("[data-offer=rebate]")
    assert "rebate" in [rule["code"] for rule in downloaded(page)["rules"]]
    check_screen(page)

    page.click("[data-tab=test]")
    page.locator(".editor-panel select").last.select_option(index=0)
    page.click(control("try"))
    expect(page.locator(control("report"))).to_contain_text("Germany")
    check_screen(page)

    page.click(control("preview"))
    page.select_option("dialog select", label="2 × 2")
    expect(page.locator(".editor-sheets section")).to_have_count(4)
    check_screen(page)
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 4
