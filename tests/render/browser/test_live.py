import base64
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

GREEN = """#version 300 es
precision highp float;
out vec4 color;
void main() {
    color = vec4(0, 1, 0, 1);
}"""


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)


def drawn(page):
    url = page.locator("canvas").first.evaluate("canvas => canvas.toDataURL()")
    return pixels(base64.b64decode(url.partition(",")[2]))


@pytest.mark.parametrize("from_disk", [False, True])
def test_an_edit_is_drawn_an_error_is_marked_and_reset_undoes_both(visit, site, from_disk):
    page = visit("mod.html", from_disk=from_disk)
    emulated = pixels((site.folder / "pictures" / "mod-1.png").read_bytes())
    assert np.abs(drawn(page) - emulated).max() <= 1
    editor = page.locator("textarea")

    editor.fill(GREEN.replace("color =", "colour ="))
    expect(page.locator(".errors p").first).to_have_text("Line 5: 'colour' : undeclared identifier")
    expect(page.locator(".faulty")).to_have_text("colour = vec4(0, 1, 0, 1);")

    editor.fill(GREEN)
    expect(page.locator(".errors")).to_be_empty()
    assert (drawn(page) == (0, 255, 0)).all()
    expect(page.locator(".live .verdict")).to_be_hidden()

    page.get_by_role("button", name="Reset").click()
    assert np.abs(drawn(page) - emulated).max() <= 1


def test_a_slash_typed_in_the_editor_stays_there(visit):
    editor = visit("mod.html").locator("textarea")
    editor.fill("")
    editor.press_sequentially("a/b")
    expect(editor).to_have_value("a/b")


@pytest.mark.parametrize(
    "options",
    [{"java_script_enabled": False}, {"before": "HTMLCanvasElement.prototype.getContext = () => null"}],
)
def test_without_webgl_or_scripts_the_picture_stands_in(visit, options):
    page = visit("mod.html", **options)
    expect(page.locator(".live img")).to_have_js_property("naturalWidth", 256)
    expect(page.locator(".live pre")).to_contain_text("void main()")
    expect(page.locator("textarea, canvas")).to_have_count(0)


def test_the_picture_comes_back_when_webgl_stops(visit):
    page = visit("mod.html")
    page.locator("canvas").evaluate(
        "c => c.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    expect(page.locator(".live img")).to_be_visible()
