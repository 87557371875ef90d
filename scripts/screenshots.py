"""Remakes the pictures in docs/images from the real page. It needs Chromium: run `make screenshots`."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page

import kilowatt
from kilowatt.games.records import to_record
from tests.browser.harness import PHONE, chromium, new_page, open_table, wait_for_turn
from tests.browser.powergrid_driver import ALLOWED, control, settle
from tests.browser.test_editor import POLAND
from tests.server.running import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAP = 40  # between the phones
LEVELS = ["easy", "normal", "normal"]  # of the reviewed game
Json = dict[str, Any]


def record_until(reached: Callable[[Json], bool], name: str, **options: Any) -> Json:
    """A game of bots for four, stopped when the first seat is to move in such a view."""
    game = kilowatt.new_game(name, players=4, seed=7, **options)
    bot = kilowatt.bot("normal", seed=1)
    while game.to_move != 0 or not reached(game.view()):
        game.play(bot.choose(game))
    return to_record(game)


def power_grid(asked: str) -> Json:
    regions = ["north-west", "north-east", "west", "east"]
    return record_until(lambda view: view["step"] == 2 and view["asked"] == asked, "classic", regions=regions)


def sit_down(browser: Browser, url: str, record: Json, **device: Any) -> Page:
    page: Page = new_page(browser, url, **device)
    open_table(page, record=record, seats=[{"name": "Red"}] + [{"bot": "normal"}] * 3)
    wait_for_turn(page)
    if record["game"] == "classic":
        page.get_by_role("button", name="Got it").click()  # the notice that Step 2 has begun
    page.evaluate("document.fonts.ready")
    return page


def draft_a_house(page: Page) -> None:
    """Pick the cheapest city, and point at the next, so that its route shows."""
    page.click(f"[data-city]{ALLOWED}")
    page.wait_for_selector(".pg-houses")
    settle(page)
    page.hover("[data-city]")


def picture_of(page: Page) -> Image.Image:
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.context.close()
    return picture


def table(browser: Browser, url: str) -> Image.Image:
    page = sit_down(browser, url, power_grid("build"))
    draft_a_house(page)
    return picture_of(page)


def phone(browser: Browser, url: str) -> Image.Image:
    """An auction in the light and a building turn in the dark, side by side."""
    page = sit_down(browser, url, power_grid("offer"), size=PHONE, scale=2)
    page.locator(f"{control('on-sale')} button{ALLOWED}").last.click()
    auction = picture_of(page)
    page = sit_down(browser, url, power_grid("build"), size=PHONE, scale=2, theme="dark")
    draft_a_house(page)
    both = Image.new("RGB", (2 * auction.width + GAP, auction.height), "white")
    both.paste(auction)
    both.paste(picture_of(page), (auction.width + GAP, 0))
    return both


def future_energy(browser: Browser, url: str) -> Image.Image:
    record = record_until(lambda view: view["round"] >= 6, "future-energy")
    return picture_of(sit_down(browser, url, record))


def review(browser: Browser, url: str) -> Image.Image:
    game, bots = kilowatt.new_game("classic", players=3, seed=71), [kilowatt.bot(level, seed=1) for level in LEVELS]
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    page = new_page(browser, url, size=(1366, 900))
    open_table(page, record=to_record(game), seats=[{"name": "Red"}, *({"bot": level} for level in LEVELS[1:])])
    page.click(f"dialog {control('review')}")
    page.click(f"{control('mistakes')} button >> nth=0")
    page.locator(control("try-again")).scroll_into_view_if_needed()
    page.wait_for_selector(".frame:not([data-busy])")
    page.wait_for_timeout(1000)
    return picture_of(page)


def editor(browser: Browser, url: str) -> Image.Image:
    page = new_page(browser, f"{url}/#/editor", size=(1366, 900))
    page.wait_for_selector(".editor-finder[data-ready]")
    page.fill("[name=map]", "Poland")
    for name in POLAND.split():
        page.locator("[name=city]").press_sequentially(f"{name}\n")
    page.wait_for_selector(f".editor-top[data-settled] ~ * {control('playable')}")
    page.wait_for_timeout(1000)
    return picture_of(page)


PICTURES = {"table": table, "phone": phone, "future-energy": future_energy, "review": review, "editor": editor}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for name, take in PICTURES.items():
            path = IMAGES / f"{name}.png"
            picture = take(browser, server.url).quantize(
                method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE, kmeans=2
            )
            picture.save(path, optimize=True)
            print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
