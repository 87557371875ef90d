"""House rules, generated maps and the fair start, in the form and at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, call, origin, wait_for_turn
from tests.browser.powergrid_driver import control
from tests.browser.shell_helpers import check_screen, table_of


def open_form(visit, game="classic", **device):
    page = visit(**device)
    page.goto(f"{origin(page)}/#/new/{game}")
    return page


def started_options(page):
    page.click(control("start"))
    page.wait_for_selector(".frame")
    return call(page, f"/api/tables/{table_of(page)}/record")["options"]


def enter(page, name, text):
    page.fill(f"[name={name}]", text)
    page.keyboard.press("Tab")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_short_game_with_another_deck_is_set_up_and_shown_at_the_table(visit, size):
    page = open_form(visit, size=size)
    page.click(f"{control('house-rules')} summary")
    page.click(control("short-game"))
    enter(page, "without", "50, 46")
    page.click(control("add-plant"))
    enter(page, "number", "13")
    enter(page, "powers", "2")
    check_screen(page)
    rules = started_options(page)["house_rules"]
    assert (rules["end_at"], rules["without_plants"], rules["plants"][0]["powers"]) == (12, [46, 50], 2)
    wait_for_turn(page)
    expect(page.locator(".frame")).to_contain_text("House rules")
    check_screen(page)


def test_a_house_rule_that_cannot_work_says_why(visit):
    page = open_form(visit)
    page.click(f"{control('house-rules')} summary")
    enter(page, "end_at", "8")
    enter(page, "step2_at", "11")
    page.click(control("start"))
    expect(page.get_by_role("alert")).to_contain_text("Step 2")
    expect(page.locator("[name=end_at]")).to_have_value("8")
    check_screen(page)


def test_a_generated_map_is_rolled_again_and_the_one_shown_is_played(visit):
    page = open_form(visit)
    page.select_option("select:has(option[value=random])", "random")
    name = page.locator(control("map-name"))
    first = name.inner_text()
    check_screen(page)
    page.click(control("roll"))
    expect(name).not_to_have_text(first)
    shown = name.inner_text()
    assert started_options(page)["board"]["name"] == shown
    check_screen(page)


def test_future_energy_starts_fair_unless_that_is_turned_off(visit):
    assert started_options(open_form(visit, "future-energy"))["fair_start"] is True
    page = open_form(visit, "future-energy")
    page.get_by_label("Fair start").uncheck()
    check_screen(page)
    assert "fair_start" not in started_options(page)
