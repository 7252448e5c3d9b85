"""Chromium, and a part of the bundled site that is served on loopback under a sub-path."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from refgen.bundled import PAGES
from refgen.pipeline.emulation import emulate
from refgen.render import Renderer
from refgen.source import load
from tests.catalog import CATALOG
from tests.render.browser.helper import FLAGS, NAMES, Site


class _Handler(SimpleHTTPRequestHandler):
    def send_error(self, code, *_):
        """Answer as a static host does."""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(self.server.not_found)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    top = tmp_path_factory.mktemp("served")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=top))
    built = Site(top / "docs" / "glsl", f"http://127.0.0.1:{server.server_port}/docs/glsl/")
    reference = load(PAGES, CATALOG)
    renderer = Renderer(reference, CATALOG, base_url=built.url)
    files = renderer.shared_files()
    for page in (reference.pages_by_name[name] for name in NAMES):
        files |= renderer.page_files(page, emulate(page, CATALOG))
    for name, content in files.items():
        (built.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (built.folder / name).write_bytes(content)
    server.not_found = files["404.html"]
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield built
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="package")
def chromium(missing_tool):
    executable = shutil.which("chromium") or missing_tool("needs chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, site):
    """Opens a page of the site. The test fails on a console error or a request that leaves the site."""
    contexts, errors, requests = [], [], []

    def open_page(path, *, from_disk=False, before="", missing=False, **options):
        contexts.append(chromium.new_context(**options))
        page = contexts[-1].new_page()
        page.add_init_script(before)
        page.on("pageerror", lambda error: errors.append(str(error)))
        if not missing:
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((site.disk_url if from_disk else site.url) + path)
        return page

    open_page.requests = requests
    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith((site.url, site.disk_url))] == []
