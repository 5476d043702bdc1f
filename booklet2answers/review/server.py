"""The web server. It is for one person on one machine, and answers nobody else."""

import contextlib
import logging
import mimetypes
import os
import re
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, g, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from booklet2answers.options import DEFAULT_TIMEOUT
from booklet2answers.review.routes import Routes
from booklet2answers.review.session import Session
from booklet2answers.wording import sentence
from ingest.source import Source
from puzzle_model.errors import BookletError
from puzzle_model.result import Booklet

_LOOPBACK = "127.0.0.1"
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_LARGEST_REQUEST = 2**20  # in bytes
_LONGEST_WAIT = 10  # in seconds, for the last request when the server stops
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def serve(
    input_path: str | os.PathLike[str],
    booklet: Booklet,
    source: Source,
    corrections_path: Path,
    timeout: float = DEFAULT_TIMEOUT,
    port: int = 0,
    open_browser: bool = True,
    solutions: bool = True,
) -> None:
    """Runs until Ctrl-C. Port 0 takes a free one."""
    app = create_app(input_path, booklet, source, corrections_path, timeout, solutions)
    server = listen(app, port)
    url = f"http://{_LOOPBACK}:{server.port}/"
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()  # some browsers do not return
    with contextlib.suppress(KeyboardInterrupt):
        print(f"Review at {url} (Ctrl-C stops). Corrections are saved in {corrections_path}", file=sys.stderr)
        server.serve_forever()
    # Python aborts if it ends while a request is inside OpenCV. A second Ctrl-C does not wait.
    app.extensions["turn"].acquire(timeout=_LONGEST_WAIT)


def listen(app: Flask, port: int = 0) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        # Our own socket, since Werkzeug ends the process where it cannot bind one.
        with socket.create_server((_LOOPBACK, port)) as listener:
            return make_server(_LOOPBACK, port, app, threaded=True, fd=listener.fileno())
    except (OSError, OverflowError):
        raise BookletError(f"port {port} is in use or not allowed: choose another with --port") from None


def create_app(
    input_path: str | os.PathLike[str],
    booklet: Booklet,
    source: Source,
    corrections_path: Path,
    timeout: float = DEFAULT_TIMEOUT,
    solutions: bool = True,
) -> Flask:
    """Without `solutions`, none is ever sent to the page, nor any key."""
    # Windows takes these from its registry, which may say text/plain; a browser then refuses the files.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask("booklet2answers.review")
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    session = Session(Path(input_path).name, booklet, source, corrections_path, timeout)
    app.register_blueprint(Routes(session, solutions).blueprint())
    turn = app.extensions["turn"] = threading.Lock()  # neither the session nor PyMuPDF may serve two threads at once

    @app.before_request
    def admit() -> None:
        _refuse_strangers()
        g.has_turn = turn.acquire()

    @app.teardown_request
    def release(_: BaseException | None) -> None:
        if g.pop("has_turn", False):
            turn.release()

    app.after_request(_with_headers)
    app.register_error_handler(BookletError, lambda error: ({"error": sentence(str(error))}, 400))
    app.register_error_handler(HTTPException, _as_json)
    return app


def _refuse_strangers() -> None:
    """Any site can make a browser call this port, under its own name or with a form or a script."""
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host) or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "The review page answers only to itself.")
    if request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(403, "The review page answers only to itself.")
    if request.method == "POST" and not request.is_json:
        abort(415)


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _as_json(error: HTTPException) -> tuple[dict[str, Any], int]:
    return {"error": error.description}, error.code or 500
