import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, call, open_table, wait_for_turn
from tests.browser.shell_helpers import ALONE, button, check_screen, finished_record, log_lines, table_of


def upload(page, name, content):
    page.set_input_files(f"input[name={name}]", {"name": "mine.json", "mimeType": "text/plain", "buffer": content})


def record_at(page):
    return call(page, f"/api/tables/{table_of(page)}/record")


def test_one_click_starts_a_game_that_the_start_page_then_lists(visit):
    page = visit()
    page.click("[data-family=powergrid] [data-test=play]")
    assert wait_for_turn(page)
    expect(page).to_have_title("● Your turn · Kilowatt")
    table = table_of(page)

    page.click(".logo")
    expect(page.locator(".my-game")).to_contain_text("Round 1: your turn")
    check_screen(page)
    with page.expect_download() as download:
        button(page, "Download the record").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8"))["game"] == "classic"
    page.click(".my-game a")
    assert wait_for_turn(page)
    assert table_of(page) == table

    page.click(".logo")
    button(page, "Remove from this list").click()
    page.click("[data-test=confirm-yes]")
    expect(page.locator(".my-game")).to_have_count(0)


def test_the_form_sets_up_the_game_that_it_shows(visit):
    page = visit(size=PHONE)
    page.click("[data-family=powergrid] [data-test=set-up]")
    page.get_by_label("Game", exact=True).select_option("recharged")
    button(page, "3").click()
    page.get_by_label("Name of seat 1").fill("Volt")
    page.get_by_label("Colour of seat 1").select_option("blue")
    page.get_by_label("Who plays seat 3").select_option("easy")
    page.get_by_label("Hidden money").check()
    for region in ["west", "south-west", "south"]:
        page.click(f"[data-region-button={region}]")
    expect(page.locator("[data-region-button=east]")).to_be_disabled()
    check_screen(page)
    page.click("[data-test=start]")
    page.wait_for_selector(".frame")

    view = call(page, f"/api/tables/{table_of(page)}")["view"]
    assert view["game"] == "recharged"
    assert sorted(view["regions"]) == ["south", "south-west", "west"]
    assert [(player["name"], player["money"]) for player in view["players"]] == [
        ("Volt", None),
        ("Red", None),
        ("Green", None),
    ]


def test_a_board_file_is_checked_drawn_and_played(visit):
    board = json.loads((files("kilowatt.powergrid") / "data/boards/germany.json").read_text(encoding="utf-8"))
    text = json.dumps({**board, "id": "mine"}, ensure_ascii=False)
    page = visit()
    page.click("[data-family=powergrid] [data-test=set-up]")

    upload(page, "board", text[:500].encode())
    expect(page.get_by_role("alert")).to_contain_text("JSON")
    upload(page, "board", text.replace('"Kiel"', '"Atlantis"', 1).encode())
    expect(page.get_by_role("alert")).to_contain_text("Atlantis")
    expect(page.locator("[data-test=start]")).to_be_disabled()

    upload(page, "board", text.replace("Kiel", "<i>Isle</i>").encode("utf-16"))
    expect(page.locator(".map-picker")).to_contain_text("<i>Isle</i>")
    check_screen(page)
    page.click("[data-test=start]")
    page.wait_for_selector(".frame")
    assert "<i>Isle</i>" in json.dumps(record_at(page))


def test_a_record_is_opened_and_played_on(visit):
    record = {**finished_record(), "moves": finished_record()["moves"][:40]}
    page = visit()
    upload(page, "record", json.dumps({**record, "moves": [*record["moves"], "offer 99"]}).encode())
    expect(page.locator(".toast.error")).to_contain_text("41")

    upload(page, "record", json.dumps(record).encode())
    page.get_by_label("Who plays seat 2").select_option("easy")
    check_screen(page)
    page.click("[data-test=start]")
    assert wait_for_turn(page)
    assert record_at(page)["moves"][:40] == record["moves"]

    page.click(".logo")
    upload(page, "record", json.dumps(finished_record()).encode())
    expect(page.locator("[data-test=end]")).to_be_visible()


def test_what_the_first_release_kept_in_a_browser_still_holds_the_seat(visit):
    page = visit()
    table = call(page, "/page/tables", {"game": "classic", "seats": ALONE, "pace": 0})
    kept = {
        "kilowatt.tables": [{"id": table["id"], "tokens": {"0": table["tokens"][0]}, "guide": []}],
        "kilowatt.settings": {"language": "nl", "theme": "dark", "calm": True, "name": "Green", "pace": 0},
    }
    page.evaluate("(kept) => Object.keys(kept).forEach((key) => localStorage[key] = JSON.stringify(kept[key]))", kept)
    page.reload()
    page.click("html[lang=nl][data-theme=dark] .my-game a")
    assert wait_for_turn(page)
    expect(page.locator("[data-test=guide]")).to_be_visible()

    page.click(".logo")
    page.click("[data-family=powergrid] [data-test=play]")  # under a name that a bot would have had
    assert wait_for_turn(page)
    assert table_of(page) != table["id"]


def test_a_link_to_no_table_says_so(visit, server):
    page = visit(f"{server.url}/#/t/nothing")
    expect(page.locator("h1")).to_have_text("There is no such table")
    check_screen(page)


def test_the_language_follows_the_browser_and_can_be_switched_in_mid_game(visit):
    page = visit(locale="hu-HU")
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    expect(page.locator("main")).to_contain_text("A fordítások géppel készültek.")
    open_table(page, record=finished_record(), seats=ALONE)
    expect(page.locator("[data-test=end]")).to_contain_text("nyert")
    hungarian = log_lines(page)
    page.keyboard.press("Escape")

    page.locator(".frame-bar button").last.click()
    page.click("[data-tab=settings]")
    page.get_by_label("Nyelv").select_option("sk")
    page.get_by_label("Vzhľad").select_option("dark")
    expect(page.locator(".frame h1")).to_contain_text("Vyhráva")
    assert set(log_lines(page)).isdisjoint(hungarian)
    page.reload()
    expect(page.locator("html[lang=sk][data-theme=dark] [data-test=end]")).to_be_visible()


@pytest.mark.parametrize("game", ["classic", "future-energy"])
def test_the_first_load_is_under_300_kb_with_the_board(server, visit, game):
    """In Hungarian, which needs the most fonts, from the start page to a whole table of the largest size."""
    page = visit()
    seats = [{"name": "Red"}, *[{"bot": "easy"}] * (5 if game == "classic" else 3)]
    table = call(page, "/page/tables", {"game": game, "seats": seats, "pace": 0})
    page = visit(locale="hu")
    page.evaluate("document.fonts.ready")
    page.goto(f"{server.url}/#/t/{table['id']}/seat/{table['tokens'][0]}")
    assert wait_for_turn(page)
    page.evaluate("document.fonts.ready")
    loads = page.evaluate("[...performance.getEntries()].filter((load) => load.transferSize).map((l) => l.toJSON())")
    assert any(load["name"].endswith("/board") for load in loads)
    assert all(load["name"].startswith(server.url) for load in loads)
    size = sum(load["transferSize"] for load in loads)
    print(f"{game}: {size / 1000:.0f} kB")
    assert size < 300_000
