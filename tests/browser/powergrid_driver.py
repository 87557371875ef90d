"""Plays Power Grid by the page's own controls: with the mouse, by touch or by keyboard alone."""

from tests.browser.harness import version, wait_for_move, wait_for_turn

ALLOWED = ':not([aria-disabled="true"], :disabled)'
DOUBLE_TAP_MS = 450  # the page ignores the second half of a double tap
MOST_TABS = 120


def click(page, selector):
    page.locator(selector).first.click()


def tap(page, selector):
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.locator(selector).first.tap()


WAY_TO = """(target) => target === document.activeElement ? "Enter"
    : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab"
"""


def type_to(page, selector):
    """Tab to a control, and press Enter on it."""
    for _ in range(MOST_TABS):
        key = page.locator(selector).first.evaluate(WAY_TO)
        page.keyboard.press(key)
        if key == "Enter":
            return
    raise AssertionError(f"the keyboard does not reach {selector}")


def control(name):
    return f"[data-test={name}]"


def exists(page, selector):
    return page.locator(selector).count() > 0


def settle(page):
    """Wait until the server has priced the draft."""
    page.wait_for_selector(".pg-action:not([data-pending])", state="attached")


def asked(page):
    """The kind of move that this page is asked for, or None."""
    return page.get_attribute(".pg-action", "data-asked")


def figure(page, name):
    """One of the sums beside the controls. Of "3 / 5" it gives the 3."""
    return int(page.inner_text(f".pg-sums {control(name)}").split()[0])


def _needs_a_plant(page):
    cities, capacity = page.locator(".pg-player[aria-current=true] .pg-holdings > .pg-figure").all_text_contents()
    return int(capacity) <= int(cities) + 1


def _offer(page, press):
    plants = page.locator(f"{control('on-sale')} button{ALLOWED}")
    if not (plants.count() and _needs_a_plant(page)):
        return control("pass")
    press(page, f'{control("on-sale")} [data-plant="{plants.last.get_attribute("data-plant")}"]')
    return control("offer")


def _bid(page, press):
    return control("pass") if exists(page, control("pass")) else control("bid")


def _scrap(page, press):
    press(page, control("scrap"))
    return control("confirm-yes")


def _buy(page, press):
    if exists(page, control("one-run") + ALLOWED):
        press(page, control("one-run"))
        settle(page)
    return control("commit")


def _build(page, press):
    while exists(page, "[data-city]" + ALLOWED):
        houses = page.locator(".pg-houses li").count()
        press(page, "[data-city]" + ALLOWED)
        page.wait_for_selector(f".pg-houses li:nth-child({houses + 1})")
    return control("commit")


def _trust(page, press):
    press(page, "[data-city]")
    return control("commit")


# Each prepares a choice, and gives the control that makes the move.
CHOOSERS = {
    "offer": _offer,
    "bid": _bid,
    "scrap": _scrap,
    "dump": lambda page, press: control("dump"),
    "buy": _buy,
    "build": _build,
    "run": lambda page, press: control("commit"),
    "trust": _trust,
}


def take_turn(page, press=click, look=None):
    """Wait for this page's turn and play it, going on past any warning. Gives the kind of move, or None once over.

    `look(page, kind)` is called just before the move is confirmed.
    """
    if not wait_for_turn(page):
        return None
    settle(page)
    before, kind = version(page), asked(page)
    confirming = CHOOSERS[kind](page, press)
    if look:
        look(page, kind)
    press(page, confirming)
    if kind in ("buy", "build", "run"):
        page.wait_for_selector(f'{control("confirm-yes")}, .frame:not([data-version="{before}"])')
        if exists(page, control("confirm-yes")):
            press(page, control("confirm-yes"))
    wait_for_move(page, before)
    return kind


def play_to_end(page, press=click, look=None):
    """Play every turn of this page. Gives the kinds of move that it was asked for."""
    kinds = set()
    while kind := take_turn(page, press, look):
        kinds.add(kind)
    return kinds
