"""The HTTP side of `refgen serve`."""

import mimetypes
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePath
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader

from refgen.addresses import url_of
from refgen.bundled import TEMPLATES
from refgen.model import Diagnostic, Severity
from refgen.pipeline.preview import Preview, Snapshot

HOST = "127.0.0.1"
_STAMP_PATH = "__refgen__/stamp"
_LONG_POLL_SECONDS = 20
_BLANK_PAGE = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>refgen</title><body></body></html>'
)


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.preview = preview
        templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
        self._overlay = templates.get_template("preview.html")

    def with_overlay(self, page: bytes, name: str, snapshot: Snapshot, reloading: bool) -> bytes:
        """Add the page's faults, and for a browser the script that reloads it."""
        findings = snapshot.findings
        faults = [d for d in findings.diagnostics if d.severity is not Severity.NOTE]
        stem, folder = PurePath(name).stem, snapshot.editions.get(name.partition("/")[0])

        def is_here(diagnostic: Diagnostic) -> bool:
            file = PurePath(diagnostic.file)
            return file.stem == stem and (file.is_relative_to(folder) if folder else not snapshot.editions)

        here = [d for d in faults if d in findings.unreadable or is_here(d)]
        notes = (
            d for d in findings.diagnostics if d.severity is Severity.NOTE and d.rule.startswith("formula/")
        )
        overlay = self._overlay.render(
            unchecked=list(filter(is_here, notes)),
            failure=snapshot.failure,
            here=here,
            elsewhere=[d for d in faults if d not in here],
            stamp=snapshot.stamp,
            stamp_url=f"/{_STAMP_PATH}" if reloading else None,
        )
        end = page.rfind(b"</body>") if b"</body>" in page else len(page)
        return page[:end] + overlay.strip().encode(errors="replace") + page[end:]


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        # Another site's script can reach loopback through a host name that its owner points here.
        if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only to localhost")
            return
        path, _, query = self.path.partition("?")
        name = unquote(path).removeprefix("/") or "index.html"
        if name == _STAMP_PATH:
            stamp = self.server.preview.wait_for_other_than(query, _LONG_POLL_SECONDS)
            self._send(HTTPStatus.OK, "text/plain", stamp.encode())
            return
        snapshot = self.server.preview.snapshot
        if (index := f"{name.removesuffix('/')}/index.html") in snapshot.files:
            self.send_response(HTTPStatus.FOUND)  # relative links need the folder in the address
            self.send_header("Location", f"/{url_of(index)}")
            self.end_headers()
            return
        if name in snapshot.files:
            status, content = HTTPStatus.OK, snapshot.files[name]
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        else:
            status, kind, content = (
                HTTPStatus.NOT_FOUND,
                "text/html",
                snapshot.files.get("404.html", _BLANK_PAGE),
            )
        if kind == "text/html":
            content = self.server.with_overlay(
                content, name, snapshot, "text/html" in self.headers.get("Accept", "")
            )
        self._send(status, kind, content)

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        with suppress(ConnectionError):  # the tab was closed or reloaded
            self.send_response(status)
            self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Requests would bury the findings."""
