import pytest

from tests.browser.harness import CHROMIUM, chromium, new_page
from tests.server.running import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """One for each module: while Playwright runs, its event loop keeps other tests from starting theirs."""
    if CHROMIUM is None:
        pytest.skip("the browser tests need Chromium on the PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, server):
    """Opens the start page, or `url`, as a new person. An error in any of their consoles fails the test."""
    pages = []

    def open_page(url=None, **device):
        pages.append(new_page(browser, url or server.url, **device))
        return pages[-1]

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors, "\n".join(errors)
