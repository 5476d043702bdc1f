import threading

import pytest

from booklet2answers import corrections
from booklet2answers.review import create_app
from booklet2answers.review.server import listen
from ingest.source import open_source
from puzzle_model.result import Booklet
from tests.typeset import typeset
from tests.typeset.browser import chromium, settle, visit
from tests.typeset.specimens import result_of


class Server:
    """The review of a file, which can be started again on the same port with other results."""

    def __init__(self, path):
        self.path, self.port, self._running = path, 0, None

    def start(self, results, **options):
        self.stop()
        booklet, saved = Booklet(str(self.path), tuple(results)), corrections.default_path(self.path)
        self._running = listen(create_app(self.path, booklet, open_source(self.path), saved, **options), self.port)
        self.port = self._running.port
        threading.Thread(target=self._running.serve_forever, args=(0.05,), daemon=True).start()
        return f"http://127.0.0.1:{self.port}/"

    def stop(self):
        if self._running:
            self._running.shutdown()
            self._running.server_close()

    def saved(self):
        with open_source(self.path) as source:
            return [item.reading for item in corrections.load(corrections.default_path(self.path), source.sha256).items]


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def tab(browser):
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.type), dialog.accept()))
    page.on("request", lambda request: request.url.startswith(("http://127.0.0.1:", "file:")) or faults.append(request))
    yield page
    page.close()
    assert not faults


@pytest.fixture
def server(tmp_path):
    started = Server(tmp_path / "round.pdf")
    yield started
    started.stop()


@pytest.fixture
def review(tab, server):
    """Opens the page on one typeset puzzle, with any changes to its reading. Gives where its grid lies."""

    def start(printed, **changes):
        page = typeset([printed])
        page.save(server.path)
        visit(tab, server.start([result_of(page.puzzles[0], **changes)]))
        return page.puzzles[0].lattice

    return start


@pytest.fixture
def saved(tab, server):
    def puzzle():
        settle(tab)
        return server.saved()[-1].puzzle

    return puzzle
