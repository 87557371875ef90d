"""A phone follows a cardboard game: what it costs in taps, a slip set right, bots in empty seats, and the end."""

import json
from collections import Counter
from functools import cache

import pytest
from playwright.sync_api import expect

import kilowatt
from kilowatt.games.game import state_of
from kilowatt.games.history import position
from kilowatt.games.log import Log
from kilowatt.games.records import from_record, to_record
from tests.browser.hands import Finger
from tests.browser.harness import PHONE, version, wait_for_move
from tests.browser.powergrid_driver import commit, control, exists, pick_city, settle
from tests.browser.shell_helpers import button, check_screen

MOST_TAPS = 60
COUNT_TAPS = "() => { window.taps = 0; addEventListener('pointerdown', () => window.taps++, true) }"


@cache
def cardboard():
    """A game of four, and each of its moves with the view before it."""
    game = kilowatt.new_game("classic", players=4, seed=5)
    bots = [kilowatt.bot("normal", seed=seat) for seat in range(4)]
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    return game, [(str(move), position(game, length).view()) for length, move in enumerate(game.moves)]


def start_of(round_):
    moves = cardboard()[1]
    return next((n for n, (_, view) in enumerate(moves) if (view["round"], view["asked"]) == (round_, "offer")), None)


def follow_from(visit, round_):
    record = to_record(position(cardboard()[0], start_of(round_)))
    moves = record.pop("moves")
    record["options"].pop("seed", None)
    study = {"record": record, "lines": [moves], "line": 0, "cursor": len(moves), "entries": []}
    page = visit(size=PHONE)
    page.evaluate("(study) => localStorage.setItem('kilowatt.real', study)", json.dumps(study))
    page.tap(control("real"))
    page.wait_for_selector(control("sale"))
    return page


def followed(page):
    study = json.loads(page.evaluate("localStorage.getItem('kilowatt.real')"))
    return from_record({**study["record"], "moves": study["lines"][study["line"]]}, chance="manual")


def enter(page, *selectors):
    """Those that are not asked for, because they can have only one answer, are left out."""
    before = version(page)
    for selector in selectors:
        page.wait_for_selector(".frame:not([data-busy])")
        if version(page) == before and exists(page, selector):
            Finger(page).press(selector)
    wait_for_move(page, before)


def buy(page, game, tokens):
    """One tap fuels every plant. That is used where it saves taps."""
    hand, wanted = Finger(page), Counter(tokens)
    run = state_of(game).aids(game.to_move)["buy"]["one_run"]
    rest = wanted.copy()
    rest.subtract(move.removeprefix("buy ") for move in (run["moves"] if run else []))
    if 1 + sum(map(abs, rest.values())) < len(tokens):
        hand.press(control("one-run"))
        wanted = rest
    for fuel, count in sorted(wanted.items(), key=lambda item: item[1]):
        for _ in range(abs(count)):
            settle(page)
            hand.press(f"[data-buy={fuel}] {control('more' if count > 0 else 'less')}")
    commit(page)


def run(page, moves):
    """The page has chosen the plants that pay best."""
    settle(page)
    for plant in page.locator(control("run")).all():
        is_run = any(move.split()[:2] == ["run", plant.get_attribute("data-plant")] for move in moves)
        if is_run != (plant.get_attribute("aria-pressed") == "true"):
            Finger(page).press(plant)
            settle(page)
    for move in moves:
        if exists(page, f'[data-mix="{move}"][aria-pressed=false]'):
            Finger(page).press(f'[data-mix="{move}"]')
    commit(page)


def enter_round(page, round_):
    """Enter what happened on the cardboard, as the page asks for it."""
    whole, moves = cardboard()
    span = range(start_of(round_), start_of(round_ + 1) or len(moves))
    events = [event for entry in Log(whole).entries(None, span.start)[: len(span)] for event in entry["events"]]
    sales = [event for event in events if event["code"] == "bought_plant"]
    draws = [moves[n][0] for n in span if moves[n][0].startswith("draw")]
    drawn = sum(move.kind == "draw" for move in whole.moves[: span.start])
    while (view := (game := followed(page)).view())["round"] == round_ and game.to_move is not None:
        asked, seat = view["asked"], view["to_move"]
        made = [moves[n][0] for n in span if (moves[n][1]["asked"], moves[n][1]["to_move"]) == (asked, seat)]
        subjects = [move.split(" ", 1)[1] for move in made if move != "pass"]
        if exists(page, control("draws")):
            enter(page, f'[data-move="{draws[sum(move.kind == "draw" for move in game.moves) - drawn]}"]')
        elif asked == "offer" and sales:
            seat, plant, price = (sales[0][key] for key in ("seat", "plant", "price"))
            more = [control("more")] if sales.pop(0)["price"] >= plant + 20 else []
            taps = [f'.pg-sale [data-plant="{plant}"]', f'[data-buyer="{seat}"]', *more, f'[data-price="{price}"]']
            enter(page, *taps)
        elif asked == "offer":
            enter(page, control("nobody"), control("pass"))
        elif asked == "scrap":
            enter(page, f'{control("scrap")}[data-plant="{subjects[0]}"]', control("confirm-yes"))
        elif asked == "buy":
            buy(page, game, subjects)
        elif asked == "build":
            for city in subjects:
                pick_city(page, Finger(page), city)
            commit(page)
        else:
            run(page, made)
    assert view["players"] == position(whole, span.stop).view()["players"]


@pytest.mark.parametrize(
    "round_", [pytest.param(n, marks=[pytest.mark.long] * (n not in (1, 6))) for n in range(1, 10)]
)
def test_a_round_of_four_takes_at_most_sixty_taps(visit, round_):
    page = follow_from(visit, round_)
    page.evaluate(COUNT_TAPS)
    enter_round(page, round_)
    print(f"Round {round_} took {page.evaluate('taps')} taps.")
    assert 20 <= page.evaluate("taps") <= MOST_TAPS
    check_screen(page)


def test_a_slip_is_set_right_rounds_later_and_a_wrong_entry_is_undone(visit):
    page = follow_from(visit, 4)
    page.tap(control("edit"))
    page.tap('[data-owner="2"]')
    before = version(page)
    page.fill("[name=money]", "77")
    page.keyboard.press("Enter")
    wait_for_move(page, before)
    check_screen(page)
    page.tap(control("edit"))
    corrected = followed(page).moves
    enter(page, control("nobody"))
    assert followed(page).view()["phase"] != "auction" or exists(page, control("draws"))
    enter(page, control("undo"))
    page.reload()
    page.wait_for_selector(control("sale"))
    assert followed(page).moves == corrected
    assert followed(page).view()["players"][2]["money"] == 77


def test_a_table_is_begun_from_the_form_with_a_bot_in_an_empty_seat(visit):
    page = visit(size=PHONE)
    page.tap(control("real"))
    page.locator("select:has(option[value=easy])").first.select_option("easy")
    expect(page.locator(".set-up-start")).to_contain_text("Pick the regions")
    for region in ("North-west", "West", "East", "North-east"):
        button(page.locator(".set-up-map"), region).last.tap()
    check_screen(page)
    page.tap(control("start"))
    page.wait_for_selector(f"{control('sale')}, {control('draws')}")
    expect(page.locator(control("news"))).to_contain_text("offers")
    check_screen(page)
    page.tap('[data-buyer="2"]')
    check_screen(page)
    enter(page, "[data-price] >> nth=9")
    assert [len(player["plants"]) for player in followed(page).view()["players"]] == [0, 0, 1, 0]


def test_the_last_round_ends_in_a_record_with_a_review(visit):
    last = cardboard()[0].view()["round"]
    page = follow_from(visit, last)
    enter_round(page, last)
    page.wait_for_selector(control("real-end"))
    assert followed(page).view()["result"] == cardboard()[0].view()["result"]
    check_screen(page)
    page.tap(control("count"))
    check_screen(page)
    page.keyboard.press("Escape")
    page.tap(control("review"))
    page.tap("dialog [data-test=review]")
    page.wait_for_selector(".review[data-complete=true]")
