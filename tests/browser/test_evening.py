"""An evening's game among friends on a home network, where things go wrong."""

from playwright.sync_api import expect

from tests.browser.harness import INSECURE_HOST, call, version
from tests.browser.powergrid_driver import take_turn
from tests.browser.shell_helpers import button, log_lines, table_of
from tests.server.running import Server

OUTAGE = r"net::ERR_|WebSocket connection to .* failed"

# Closes the socket as the page next uses it, which it does on waking.
CUT_SOCKET = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function () {
        WebSocket.prototype.send = send;
        this.close();
    };
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def gather(visit, server):
    """The host opens a table with a bot, and two friends come by the link that the lobby shows."""
    host = visit(f"http://{INSECURE_HOST}:{server.port}")
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.click("[data-family=powergrid] [data-test=friends]")
    host.get_by_label("Who plays seat 4").select_option("easy")
    host.get_by_label("First game").check()
    host.get_by_label("Speed of the bots").select_option(label="Instant")
    host.click("[data-test=start]")
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()
    expect(host.get_by_label("QR code of the link")).to_be_visible()
    link = (
        host.get_by_label("Invite your friends").input_value().replace(INSECURE_HOST, f"{INSECURE_HOST}:{server.port}")
    )

    pages = [host]
    for name in ["Volt", "Watt"]:
        pages.append(visit(link))
        pages[-1].get_by_label("Your name").fill(name)
        button(pages[-1], "Take a seat").click()
        expect(host.locator(".seat-list")).to_contain_text(name)
    host.click("[data-test=start]")
    for page in pages:
        page.allowed.append(OUTAGE)
        page.wait_for_selector(".frame")
    return pages


def next_person(pages):
    """The page of the next person to move, or None once the game is over."""
    while (seat := call(pages[0], f"/api/tables/{table_of(pages[0])}")["view"]["to_move"]) == len(pages):
        pages[0].wait_for_timeout(20)
    return None if seat is None else pages[seat]


def play(pages, turns):
    for _ in range(turns):
        take_turn(next_person(pages))


def miss_a_turn(pages):
    """One who is not to move loses the network, and the game goes on without them."""
    mover = next_person(pages)
    absent = next(page for page in pages[1:] if page is not mover)
    absent.context.set_offline(True)
    absent.evaluate(CUT_SOCKET)
    expect(absent.locator(".frame h1")).to_contain_text("The connection is lost")
    take_turn(mover)
    assert version(absent) < version(mover)
    absent.context.set_offline(False)


def test_three_people_and_a_bot_finish_a_game_through_a_refresh_a_dropped_socket_and_a_restart(visit, tmp_path):
    with Server(tmp_path, "--public-url", f"http://{INSECURE_HOST}") as server:
        pages = gather(visit, server)
        play(pages, 5)
        next_person(pages).reload()
        play(pages, 5)
        miss_a_turn(pages)
        play(pages, 5)

        server.kill()
        for page in pages:
            expect(page.locator(".frame h1")).to_contain_text("The connection is lost")
        server.start()
        while page := next_person(pages):
            take_turn(page)

        latecomer = visit(pages[0].url)
        for page in [latecomer, *pages]:
            expect(page.locator("[data-test=end]")).to_contain_text("win")
            assert log_lines(page) == log_lines(latecomer)  # nothing was missed, and nothing came twice
