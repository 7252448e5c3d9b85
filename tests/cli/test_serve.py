import http.client
import re
import shutil
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pipeline.pages import files_in, write_editions, write_page
from tests.render.browser.helper import FLAGS

PATIENCE_SECONDS = 60


@pytest.fixture
def port(small_source):
    yield from serving(small_source)


@pytest.fixture
def editions_port(tmp_path):
    yield from serving(write_editions(tmp_path))


def serving(source):
    command = [sys.executable, "-m", "refgen", "serve", source, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
        server.terminate()
        assert "Traceback" not in server.stderr.read()


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    connection.request("GET", path, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.read()


def page_once_it_has(port, path, text):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while text not in (page := get(port, path)[1]):
        assert time.monotonic() < deadline, f"{path} never showed {text}"
        time.sleep(0.05)
    return page


def test_after_a_save_it_serves_the_bytes_of_a_cold_build(cli, port, small_source, tmp_path):
    write_page(small_source, "ceil", summary="go upward")
    page_once_it_has(port, "/ceil.html", b"upward")
    cli("build", small_source, "-o", tmp_path / "site")
    for name, content in files_in(tmp_path / "site").items():
        assert name.startswith(".") or get(port, f"/{name}") == (200, content)


def test_a_save_in_one_edition_shows_in_the_others_and_its_faults_stay_its_own(editions_port, tmp_path):
    write_page(tmp_path / "xml/es3.1", "floor", formula="x")
    page = page_once_it_has(editions_port, "/gl4/floor.html", b"../es3.1/floor.html")
    assert b"on other pages" in page and b'role="alert"' not in page
    assert b'role="alert"' in get(editions_port, "/es3.1/floor.html")[1]
    assert [get(editions_port, path)[0] for path in ("/", "/gl4", "/gl4/", "/gl5/")] == [200, 302, 302, 404]


def test_faults_show_in_the_page_as_text(port, small_source):
    write_page(small_source, "ceil", see="&lt;img&gt;")
    assert b"<img>" not in page_once_it_has(port, "/ceil.html", b"link/")
    (small_source / "ceil.xml").write_text("<refentry>")
    assert b"A number." in page_once_it_has(port, "/ceil.html", b"error xml/")
    (small_source / "refgen.toml").write_text("[")
    page_once_it_has(port, "/", b"not valid TOML")


def test_the_page_and_the_preview_say_why_a_formula_was_not_checked(port, small_source):
    write_page(
        small_source, "ceil", formula="-floor(-x)</programlisting><para>Not $x^2 + 1$.</para><programlisting>"
    )
    page, _, overlay = page_once_it_has(port, "/ceil.html", b"not checked here").partition(b"refgen-faults")
    assert re.search(rb"could not check [^:]+: \w", page)
    assert b"ceil.xml:12: note formula/unread" in overlay


def test_it_serves_nothing_but_the_site_and_only_to_localhost(port):
    assert get(port, "/../pages/ceil.xml")[0] == 404
    assert get(port, "/ceil.html", Host="example.org")[0] == 403
    assert get(port, "/ceil.html", Host=f"localhost:{port}")[0] == 200


def test_a_busy_port(cli, small_source):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = cli("serve", small_source, "--port", busy.getsockname()[1], timeout=PATIENCE_SECONDS)
    assert (result.returncode, "--port" in result.stderr) == (2, True)


def test_the_browser_reloads(port, small_source, missing_tool):
    timeout = PATIENCE_SECONDS * 1000
    executable = shutil.which("chromium") or missing_tool("needs chromium on PATH")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=executable, args=FLAGS).new_page()
        page.goto(f"http://127.0.0.1:{port}/fract.html")
        write_page(small_source, "fract", formula="x - ceil(x)")
        expect(page.locator("#refgen-faults")).to_contain_text("formula/mismatch", timeout=timeout)
        write_page(small_source, "fract")
        expect(page.locator("#refgen-faults")).to_have_count(0, timeout=timeout)
