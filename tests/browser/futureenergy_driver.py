"""Plays Future Energy by the page's own controls, with a mouse, a finger or the keyboard."""

from tests.browser.harness import version, wait_for_move, wait_for_turn

CONFIRM = ".fe-turn [data-test=confirm]"
PASS = ".fe-turn [data-test=pass]"
MOST_TABS = 80

CONTROLS = """() => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return {
        task: document.querySelector(".fe-turn").dataset.task,
        cards: all(".fe-legal", (card) => card.dataset.move),
        ways: all("[data-way]", (way) => way.dataset.way),
        lists: all(".fe-turn select", () => true).length,
        ready: all("[data-test=confirm]:enabled", () => true).length > 0,
        warned: all(".fe-turn .fe-warning", () => true).length > 0,
    };
}"""


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, selector):
        self.page.click(selector)

    def pick_site(self, site):
        """The map picks by where a click lands, whatever is drawn on top."""
        self.page.click(f'[data-place="{site}"]', force=True)

    def pick_from_list(self, number):
        self.page.locator(".fe-turn select").nth(number).select_option(index=1)


class Finger(Mouse):
    def press(self, selector):
        self.page.tap(selector)

    def pick_site(self, site):
        """A phone shows only a part of the map, but the whole list."""
        self.press(f'[data-way="{site}"]')


class Keyboard(Mouse):
    def reach(self, selector):
        """Tab forwards or backwards, whichever way the control lies."""
        self.page.wait_for_selector(selector)
        way = """(selector) => {
            const [here, goal] = [document.activeElement, document.querySelector(selector)];
            const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
            return here === goal ? null : ahead ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(MOST_TABS):
            if (key := self.page.evaluate(way, selector)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard does not reach {selector}")

    def press(self, selector):
        self.reach(selector)
        self.page.keyboard.press("Enter")

    def pick_site(self, site):
        self.press(f'[data-way="{site}"]')

    def pick_from_list(self, number):
        self.reach(f".fe-turn .field:nth-child({number + 1}) select")
        self.page.keyboard.press("ArrowDown")


def settled(page):
    """What the controls offer, once the last choice has been priced."""
    page.wait_for_selector(".fe-turn:not([data-waiting])")
    return page.evaluate(CONTROLS)


def choose(hand, controls):
    """Make one choice towards a whole decision, or give False if there is none. Cards come first, to be done soon."""
    if controls["cards"]:
        orders = [card for card in controls["cards"] if card.startswith("order")]
        hand.press(f'.fe-slot[data-move="{(orders or controls["cards"])[0]}"]')
    elif controls["ways"]:
        hand.pick_site(controls["ways"][0])
    elif controls["lists"]:
        hand.pick_from_list(controls["lists"] - 1)
    else:
        return False
    return True


def take_turn(page, hand=None):
    """Make one decision, and give the name of its task."""
    hand = hand or (Finger if page.viewport_size["width"] < 1000 else Mouse)(page)
    before = version(page)
    controls = settled(page)
    while not controls["ready"] and choose(hand, controls):
        controls = settled(page)
    hand.press(CONFIRM if controls["ready"] else PASS)
    if controls["ready"] and controls["warned"]:
        hand.press("[data-test=confirm-yes]")
    wait_for_move(page, before)
    return controls["task"]


def play_to_end(page, hand=None):
    """Give the tasks that came up."""
    tasks = []
    while wait_for_turn(page):
        tasks.append(take_turn(page, hand))
    return tasks
