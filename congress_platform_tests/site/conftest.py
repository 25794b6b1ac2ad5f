import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = "--disable-quic --disable-background-networking --disable-component-update --disable-sync".split()


@pytest.fixture(scope="session")
def site(demo):
    return demo.report.parent.resolve()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """A new visitor. A script's error, or a request to anywhere else, fails the test."""
    context, faults = browser.new_context(), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    own = ("file:", "data:", "blob:", "http://127.0.0.1:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def visit(page, site):
    """Opens an address from disk, and waits until its scripts have drawn it."""

    def go(address, root=None):
        page.goto(f"{root or site.as_uri()}/{address}")
        expect(page.get_by_text("Loading. If this line stays")).to_have_count(0)
        return page.locator("main")

    return go


@pytest.fixture
def served(site):
    """The site under a path of a plain web server."""
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}"
        server.shutdown()
