"""One server and one browser for the whole run, and a fresh visitor for each page."""

import os
from urllib.parse import urljoin, urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from svm_ui.hosts.command import commands
from tests.browser.serving import ChromiumNotFoundError, launch_chromium, serve

LAPTOP = {"width": 1366, "height": 768}

# Waits end as soon as they are met, so patience costs only when a test fails.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "45000"))
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server():
    """The URL of the running app, without a trailing slash."""
    with serve() as running:
        yield running.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except ChromiumNotFoundError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, request):
    """Open a path of the shared server, or the full URL of a server that the test started.

    The test fails if a page throws a JavaScript error or asks another origin for anything.
    `errors` is a word of those that the test provokes.
    """
    contexts, problems = [], []

    def open_(path="", theme="light", script="", errors=None, **context_options):
        url = path if urlsplit(path).scheme else urljoin(request.getfixturevalue("server"), path)
        options = {"viewport": LAPTOP, "color_scheme": theme} | context_options
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)

        def note_error(event):
            if not (errors and errors in str(event.error)):
                problems.append(f"JavaScript error: {event.error}")

        context.on("weberror", note_error)
        _confine(context, url, problems)
        context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


def _confine(context, home, problems):
    def leaves(url):
        return urlsplit(url).netloc not in {"", urlsplit(home).netloc}

    def block(route):
        problems.append(f"Outside request: {route.request.url}")
        route.abort()

    def note_socket(websocket):
        # Routing would put a mock in place of the app's own socket, so sockets are only watched.
        if leaves(websocket.url):
            problems.append(f"Outside WebSocket: {websocket.url}")

    context.route(leaves, block)
    context.on("page", lambda page: page.on("websocket", note_socket))


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """Of the browser edition. It is built once, for all the processes of a run."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root
    site = root / "www" / "course" / "svm"
    with FileLock(root / "site.lock"):
        if not site.exists():
            commands.run(["site", str(site), "--live"])
    return site
