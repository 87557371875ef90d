"""Plays Power Grid by the page's own controls, choosing as a person does: seldom the first entry of a list."""

from tests.browser.hands import Mouse, hand_for
from tests.browser.harness import call, open_table, version, wait_for_move, wait_for_turn

ALLOWED = ':not([aria-disabled="true"], :disabled)'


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


def put_news_away(page):
    while exists(page, control("announcement")):
        Mouse(page).press(f"{control('announcement')} button")


def sit_in(page, start, game="classic", **options):
    """Red sits down to move in a position whose other seats are bots. Gives a reader of the game's moves."""
    seats = [{"name": "Red"}] + [{"bot": "easy"}] * (len(start["players"]) - 1)
    table = open_table(page, game, seats, {"start": start, "seed": 1, **options})
    assert wait_for_turn(page)
    settle(page)
    return lambda: call(page, f"/api/tables/{table['id']}/record")["moves"]


def one_of(page, selector, turn=0):
    """One of the first three matches. Which, changes from move to move."""
    matches = page.locator(selector)
    return matches.nth((version(page) + turn) % min(3, matches.count()))


def _needs_a_plant(page):
    figures = page.locator(".pg-player[aria-current=true] .pg-holdings > .pg-figure").all_text_contents()
    cities, capacity = map(int, figures[:2])
    return capacity <= cities + 1


def _offer(page, hand):
    plants = page.locator(f"{control('on-sale')} button{ALLOWED}")
    if exists(page, control("pass")) and not (plants.count() and _needs_a_plant(page)):
        return control("pass")
    hand.press(plants.last)
    return control("offer")


def _bid(page, hand):
    return control("pass") if exists(page, control("pass")) else control("bid")


def _scrap(page, hand):
    hand.press(control("scrap"))
    return control("confirm-yes")


def _buy(page, hand):
    if exists(page, control("one-run") + ALLOWED):
        if not exists(page, control("cost")):  # a turn is one token, and needs no confirming
            return control("one-run")
        hand.press(control("one-run"))
        settle(page)
    return control("commit")


def _build(page, hand):
    while exists(page, "[data-city]" + ALLOWED):
        houses = page.locator(".pg-houses li").count()
        hand.press(one_of(page, "[data-city]" + ALLOWED, houses))
        page.wait_for_selector(f".pg-houses li:nth-child({houses + 1})")
        settle(page)
        assert page.locator(".pg-houses li").count() == houses + 1
    return control("commit")


def _trust(page, hand):
    hand.press(one_of(page, "[data-city]"))
    return control("commit")


# Each prepares a choice, and gives the control that makes the move.
CHOOSERS = {
    "offer": _offer,
    "bid": _bid,
    "scrap": _scrap,
    "dump": lambda page, hand: one_of(page, control("dump")),
    "buy": _buy,
    "build": _build,
    "run": lambda page, hand: control("commit"),
    "sell": lambda page, hand: control("sell"),
    "trust": _trust,
}


def take_turn(page, hand=None, look=None):
    """Wait for this page's turn and play it, going on past any warning. Gives the kind of move, or None once over.

    `look(page, kind)` is called just before the move is confirmed.
    """
    if not wait_for_turn(page):
        return None
    settle(page)
    hand, before, kind = hand or hand_for(page), version(page), asked(page)
    confirming = CHOOSERS[kind](page, hand)
    if look:
        look(page, kind)
    hand.press(confirming)
    if kind in ("buy", "build", "run"):
        page.wait_for_selector(f'{control("confirm-yes")}, .frame:not([data-version="{before}"])')
        if exists(page, control("confirm-yes")):
            hand.press(control("confirm-yes"))
    wait_for_move(page, before)
    return kind


def play_to_end(page, hand=None, look=None):
    """Play every turn of this page. Gives the kinds of move that it was asked for."""
    kinds = set()
    while kind := take_turn(page, hand, look):
        kinds.add(kind)
    return kinds


def pick_city(page, hand, city):
    """From the short list if it is there, and else from the long one."""
    settle(page)
    listed = f'[data-city="{city}"]:visible'
    if not exists(page, listed):
        hand.press(control("all-cities"))
    hand.press(listed)
    page.wait_for_selector(f'[data-house="{city}"]', state="attached")


def commit(page, hand=None):
    """Confirm the draft, going on past any warning."""
    settle(page)
    hand, before = hand or hand_for(page), version(page)
    hand.press(control("commit"))
    page.wait_for_selector(f'{control("confirm-yes")}, .frame:not([data-version="{before}"])')
    if exists(page, control("confirm-yes")):
        hand.press(control("confirm-yes"))
    wait_for_move(page, before)
