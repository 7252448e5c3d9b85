"""Live examples are edited in Chromium alone, which brings its own WebGL 2. Headless Firefox has none.

What stands in for the editor is tested in both browsers.
"""

import base64
import io
import re

import numpy as np
import pytest
from PIL import Image
from selenium.webdriver.common.keys import Keys

import refgen
from tests.render.browser.helper import PHONE

GREEN = """#version 300 es
precision highp float;
out vec4 color;
void main() {
    color = vec4(0, 1, 0, 1);
}"""
FAULTY = GREEN.replace("color =", "colour =")
LOSE_CONTEXT = """document.querySelector("canvas").getContext("webgl2")
    .getExtension("WEBGL_lose_context").loseContext()"""


@pytest.fixture
def editing(chromium_reader):
    """At a page with a live example."""
    chromium_reader.open("mod.html").find("textarea")
    return chromium_reader


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), dtype=int)


def drawn(reader):
    return pixels(
        base64.b64decode(reader.js("return document.querySelector('canvas').toDataURL()").partition(",")[2])
    )


def is_original(reader):
    return (
        np.abs(drawn(reader) - pixels((reader.site.folder / "pictures" / "mod-1.png").read_bytes())).max()
        <= 1
    )


def draws_green(reader, shader):
    reader.fill("textarea", shader)
    return reader.until(lambda: (drawn(reader) == (0, 255, 0, 255)).all())


def message_for(reader, shader):
    before = reader.texts(".errors p")
    reader.fill("textarea", shader)
    return reader.until(lambda: reader.texts(".errors p") != before and reader.texts(".errors p"))[0]


def test_an_edit_is_drawn_an_error_is_marked_and_reset_undoes_both(editing, site):
    reader = editing.open("mod.html", root=site.disk_url)
    assert is_original(reader)
    assert message_for(reader, FAULTY) == "Line 5: 'colour' : undeclared identifier"
    assert reader.texts(".faulty") == ["colour = vec4(0, 1, 0, 1);"]
    assert draws_green(reader, GREEN)
    assert reader.texts(".errors p, .live .verdict") == []
    reader.click(".hint button")
    assert is_original(reader)


def test_a_live_example_calls_the_library_in_the_browser(chromium_reader, tmp_path):
    shader = GREEN.replace("vec4(0, 1, 0, 1)", "paint(1.0)")
    (tmp_path / "shaders").mkdir()
    (tmp_path / "shaders/a.glsl").write_text(
        f"/*\n```glsl fragment live\n{shader}\n```\n*/\n"
        "vec4 paint(float red) { return vec4(red, 1, 0, 1); }"
    )
    refgen.build(tmp_path / "shaders", tmp_path / "site", strict=True)
    chromium_reader.open("paint.html", root=(tmp_path / "site").as_uri() + "/").find("textarea")
    assert draws_green(chromium_reader, shader.replace("paint(1.0)", "paint(0.0)"))


def test_a_blank_line_before_the_version_gives_one_message(editing):
    message = message_for(editing, "\n" + GREEN)
    assert editing.texts(".errors p") == [message]
    assert re.fullmatch(r"Line \d: #version [^']*first line[^']*", message)


def test_other_outputs_and_uniforms_give_a_picture_or_a_message(editing):
    assert draws_green(editing, GREEN.replace("vec4", "vec3").replace(", 1)", ")"))
    editing.click(".hint button")
    sized = GREEN.replace("out ", "uniform vec3 resolution; out ").replace(
        "0, 1, 0", "0, resolution.x / 256.0, 0"
    )
    assert draws_green(editing, sized)
    assert "uniform time is zero" in message_for(editing, sized.replace("resolution", "time"))
    assert "picture is blank" in message_for(editing, GREEN.replace("0, 1);", "0, 0);"))
    assert "needs one output" in message_for(editing, GREEN.replace("vec4", "ivec4"))


def test_an_edit_outlasts_a_reload_and_an_undone_reset(editing):
    editing.fill("textarea", GREEN)
    editing.driver.refresh()
    assert editing.value("textarea") == GREEN
    editing.click(".hint button")
    assert editing.value("textarea") != GREEN
    editing.find("textarea").send_keys(Keys.CONTROL, "z")
    assert editing.value("textarea") == GREEN


def test_when_webgl_stops_the_error_goes_and_reset_works(editing):
    message_for(editing, FAULTY)
    editing.js(LOSE_CONTEXT)
    editing.find(".live img")
    assert editing.texts(".errors p") == []
    editing.click(".hint button")
    assert is_original(editing)


def test_line_numbers_stay_as_the_editor_scrolls(editing):
    editing.open("mod.html", size=PHONE).js(
        "document.querySelector('.editor').scrollIntoView({block: 'center'})"
    )

    def gutter():
        box = editing.box(".editor")
        screen = Image.open(io.BytesIO(editing.driver.get_screenshot_as_png()))
        return screen.crop((box["left"] + 8, box["top"] + 12, box["left"] + 40, box["top"] + 200)).tobytes()

    before = gutter()
    assert (
        editing.js(
            "const box = document.querySelector('.editor'); box.scrollLeft = 120; return box.scrollLeft"
        )
        == 120
    )
    assert len(set(before)) > 10
    assert gutter() == before


def test_a_slash_typed_in_the_editor_stays_there(editing):
    editing.fill("textarea", "a")
    editing.press("/b")
    assert editing.value("textarea") == "a/b"


def test_without_scripts_the_picture_stands_in(reader, site):
    assert (
        reader.open("mod.html", root=site.scriptless_url).find(".live img").get_property("naturalWidth")
        == 256
    )
    assert "void main()" in reader.texts(".live pre")[0]


def test_without_webgl_the_picture_stands_in(reader):
    script = reader.driver.script.pin("() => { HTMLCanvasElement.prototype.getContext = () => null }")
    try:
        assert reader.open("mod.html").texts(".hint") == ["With WebGL 2, you could edit this shader here."]
        assert reader.texts("textarea, canvas") == []
    finally:
        reader.driver.script.unpin(script)
