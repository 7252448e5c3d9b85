import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.render.browser.helper import NAMES, PHONE

PATHS = [*(f"{name}.html" for name in NAMES), "index.html", "new/essl-3.00.html", "404.html"]


def go(page, site, path):
    page.goto(site.url + path)
    page.wait_for_selector(".bar")  # an alias has none


@pytest.mark.parametrize(("theme", "device"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_nothing(visit, site, theme, device):
    page = visit("mod.html", color_scheme=theme, **device)
    for path in PATHS:
        go(page, site, path)
        results = Axe().run(page)
        assert results.violations_count == 0, f"{path}\n{results.generate_report()}"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_with_results_and_errors_showing(visit, theme):
    page = visit("mod.html", color_scheme=theme)
    page.locator("textarea").fill("#version 300 es\nfloat x = 1; // wrong")
    expect(page.locator(".faulty")).to_be_visible()
    page.fill("input[type=search]", "tex")
    expect(page.get_by_role("listbox")).to_be_visible()
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_phone_does_not_scroll_sideways(visit, site, scripts):
    page = visit("mod.html", java_script_enabled=scripts, viewport=PHONE["viewport"])
    for path in [*PATHS, "mod.html?q=gl_Max"]:
        go(page, site, path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_without_scripts_an_alias_leads_to_a_readable_page(visit):
    page = visit("texture2DProj.html", java_script_enabled=False, from_disk=True)
    expect(page.locator("#description")).to_be_visible()
    expect(page.locator("button")).to_have_count(0)
    assert page.url.endswith("/texture2D.html")


def test_the_theme_follows_the_system_until_the_reader_chooses(visit):
    page = visit("mod.html", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_print_is_light_and_has_no_controls(visit):
    page = visit("mod.html", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("button:visible, input:visible, nav:visible")).to_have_count(0)


def test_copy_takes_the_code_alone(visit):
    page = visit("mod.html", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#description .copy").click()
    expect(page.locator("#description .copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "mod(x, y) = x - y * floor(x / y)"


def test_a_heading_links_to_itself_clear_of_the_bar(visit):
    page = visit("mod.html")
    page.click("#examples h2 a")
    assert page.url.endswith("#examples")
    assert page.locator("#examples h2").bounding_box()["y"] >= page.locator(".bar").bounding_box()["height"]


def test_a_page_with_its_styles_and_scripts_is_under_60_kb(visit, site):
    visit("smoothstep.html")
    files = [site.folder / url.removeprefix(site.url) for url in visit.requests if not url.endswith(".png")]
    assert {"smoothstep.html", "site.css", "site.js", "live.js"} <= {file.name for file in files}
    assert sum(file.stat().st_size for file in files) < 60_000
