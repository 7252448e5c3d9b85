"""Long pages: their links, and how they read on a phone, on paper and in the preview."""

import threading

import pytest

from refgen.cli.server import PreviewServer
from refgen.model import Diagnostic, Severity
from refgen.pipeline.findings import Findings
from refgen.pipeline.preview import Preview, Snapshot
from tests.render.browser.helper import A4, DESKTOP, PHONE

# Each word of the page that is broken across lines or runs off the paper
BROKEN_WORDS = """const main = document.querySelector("main");
const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
const broken = [];
while (walker.nextNode()) {
  for (const word of walker.currentNode.data.matchAll(/\\w{4,}/g)) {
    const range = new Range();
    range.setStart(walker.currentNode, word.index);
    range.setEnd(walker.currentNode, word.index + word[0].length);
    const boxes = [...range.getClientRects()].filter(box => box.width);
    if (boxes.some(box => box.top > boxes[0].top + 2 || box.right > innerWidth + 1)) broken.push(word[0]);
  }
}
return broken"""

# For each line of a listing that wraps, how far its further rows start to the right of its first
HANGS = """return [...document.querySelectorAll("#description .listing .line")].flatMap(line => {
  const starts = new Map();
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/\\S+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + 1);
      const { top, left } = [...range.getClientRects()].at(-1);
      if (!starts.has(Math.round(top))) starts.set(Math.round(top), left);
    }
  }
  const [first, ...further] = starts.values();
  return further.map(left => left - first);
})"""


def links_in(reader, section, text):
    script = """return [...document.querySelectorAll(arguments[0] + " p code")]
        .filter(code => code.textContent === arguments[1])
        .map(code => code.closest("a")?.getAttribute("href") ?? "")"""
    return reader.js(script, section, text)


def test_a_word_in_a_guide_is_not_taken_for_a_function_of_that_name(reader):
    reader.open("vulkan.html")
    for name in ("texture2D", "textureCube"):
        (url,) = links_in(reader, "#separate-textures-and-samplers", name)
        assert reader.find(f"#separate-textures-and-samplers #{url.removeprefix('vulkan.html#')}")
    assert links_in(reader.open("preprocessor.html"), "main", "all") == [""]


@pytest.mark.parametrize(
    ("path", "text", "section"),
    [
        ("control-flow.html", "nonuniformEXT", "#indexing-arrays-of-resources"),
        ("preprocessor.html", "invariant", "#invariant"),
    ],
)
def test_a_link_to_a_term_of_a_guide_lands_on_its_section(reader, path, text, section):
    reader.open(path).follow(f'main a[href$="#{text}"]')
    assert reader.box(".bar")["bottom"] <= reader.box(f"{section} h2")["top"] < DESKTOP[1] / 2


@pytest.mark.parametrize(
    "path",
    [
        "subgroupAdd.html",
        "ray-tracing.html",
        "index.html",
        "ray-flags.html",
        "rayQueryGetIntersectionInstanceIdEXT.html",
    ],
)
def test_names_are_printed_whole(reader, path):
    reader.open(path, size=A4).as_printed()
    assert reader.js(BROKEN_WORDS) == []


def test_on_a_phone_a_formula_has_a_hanging_indent(reader):
    hangs = reader.open("texture.html", size=PHONE).js(HANGS)
    assert len(hangs) > 5
    assert min(hangs) > 5


@pytest.mark.parametrize("size", [PHONE, (1024, 700), DESKTOP])
def test_a_guide_shows_its_contents_once(reader, size):
    reader.open("vulkan.html", size=size)
    link = 'nav a[href="#push-constants"]'
    assert reader.texts(link) == ["Push constants"]
    assert reader.box(f"{'.outline' if size == DESKTOP else '.contents'} a")["bottom"] < size[1]
    if size == PHONE:
        assert reader.violations() == []


@pytest.mark.parametrize("title", ["GLSL reference", "The shader library of the harbour game"])
def test_on_a_phone_the_header_has_the_whole_title(reader, title):
    reader.open("mix.html", size=PHONE).js(
        "document.querySelector('.home b').textContent = arguments[0]", title
    )
    words, bar = reader.box(".home b"), reader.box(".bar")
    assert words["right"] <= reader.box(".home")["right"] + 1 <= reader.box(".bar input")["left"]
    assert bar["top"] <= words["top"] < words["bottom"] <= bar["bottom"]
    assert reader.box(".theme")["right"] <= PHONE[0]


def test_the_preview_s_findings_leave_the_end_of_the_page_in_sight(reader, site):
    files = {name: (site.folder / name).read_bytes() for name in ("mix.html", "assets/site.css")}
    found = [Diagnostic("mix.xml", line, Severity.ERROR, "link/broken", "a fault") for line in range(1, 30)]
    preview = Preview(site.folder)
    preview.snapshot = Snapshot("1", files, Findings(diagnostics=tuple(found)))
    with PreviewServer(preview, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            reader.open("mix.html", root=f"http://127.0.0.1:{server.server_port}/")
            assert reader.box("#refgen-faults")["top"] < DESKTOP[1] - 100
            reader.js("scrollTo(0, document.documentElement.scrollHeight)")
            assert 0 < reader.box("footer")["bottom"] <= reader.box("#refgen-faults")["top"] + 1
            assert reader.violations() == []
            reader.forget()
        finally:
            server.shutdown()
