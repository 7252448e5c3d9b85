"""Chromium and Firefox, and a part of the bundled site that is served on loopback under a sub-path."""

import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from refgen.bundled import PAGES
from refgen.model import Evidence, ExampleResult
from refgen.pipeline.checking import emulate
from refgen.render.renderer import Renderer
from refgen.source import load
from tests.catalog import CATALOG
from tests.render.browser.helper import NAMES, UNRUN_NAMES, Reader, Site, launch

ENGINES = ("chromium", "firefox")
_SCRIPTLESS = "/scriptless"


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        self.is_scriptless = self.path.startswith(_SCRIPTLESS)
        self.path = self.path.removeprefix(_SCRIPTLESS)
        return super().send_head()

    def end_headers(self):
        if self.is_scriptless:
            self.send_header("Content-Security-Policy", "script-src 'none'")
        super().end_headers()

    def send_error(self, code, *_):
        """Answer as a static host does, with the 404.html at the top of the site that was asked for."""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET":
            top = self.server.folder / ("all" if "/all/" in self.path else "")
            self.wfile.write((top / "404.html").read_bytes())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    top = tmp_path_factory.mktemp("served")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=top))
    origin = f"http://127.0.0.1:{server.server_port}"
    built = Site(top / "docs" / "glsl", f"{origin}/docs/glsl/", f"{origin}{_SCRIPTLESS}/docs/glsl/")
    reference = load(PAGES, CATALOG)
    renderer = Renderer(reference, CATALOG)
    files = renderer.shared_files()
    for page in (reference.pages_by_name[name] for name in NAMES):
        files |= renderer.page_files(page, emulate(page, CATALOG))
    for name in UNRUN_NAMES:
        page = reference.pages_by_name[name]
        unrun = {each: ExampleResult(each.code, False, "") for each in page.examples}
        files |= renderer.page_files(page, Evidence(examples=unrun))
    for name, content in files.items():
        (built.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (built.folder / name).write_bytes(content)
    server.folder = built.folder
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield built
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="package")
def readers(site, missing_tool):
    """Gives the reader at a browser, which is launched when it is first asked for."""
    drivers = []

    @cache
    def reader_at(engine, page_cache):
        drivers.append(launch(engine, missing_tool, page_cache=page_cache))
        return Reader(drivers[-1], site, page_cache)

    yield reader_at
    for driver in drivers:
        driver.quit()


def _session(reader):
    """The test fails if a script throws."""
    reader.errors.clear()
    yield reader
    reader.forget()
    assert [text for text in reader.errors if "script-src 'none'" not in text] == []


@pytest.fixture(params=ENGINES)
def reader(request, readers):
    yield from _session(readers(request.param, True))


@pytest.fixture
def chromium_reader(readers):
    yield from _session(readers("chromium", True))


@pytest.fixture(params=[f"{engine} {cache}" for engine in ENGINES for cache in ("cached", "uncached")])
def returning_reader(request, readers):
    """For tests of Back: each browser with its page cache, and without."""
    engine, cache = request.param.split()
    yield from _session(readers(engine, cache == "cached"))
