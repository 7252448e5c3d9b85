"""A reader at a browser, and the two browsers."""

import shutil
from pathlib import Path
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests import oracles

DESKTOP, LAPTOP, PHONE, A4 = (1280, 900), (1366, 657), (360, 740), (718, 1040)

# The pages that are rendered for these tests: one of each shape.
NAMES = (
    "mod",
    "min",
    "mix",
    "fma",
    "dFdx",
    "smoothstep",
    "textureGather",
    "texture2D",
    "gl_WorkGroupID",
    "gl_InvocationID",
    "webgl1-to-webgl2",
)
# These are rendered without running their examples.
UNRUN_NAMES = (
    "texture",
    "subgroupAdd",
    "vulkan",
    "preprocessor",
    "precision",
    "control-flow",
    "ray-tracing",
    "ray-flags",
    "rayQueryGetIntersectionInstanceIdEXT",
)

FLAGS = [
    "--headless",
    "--no-sandbox",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-sync",
]


class Site(NamedTuple):
    folder: Path
    url: str
    scriptless_url: str  # the same files, sent with a policy that runs no script

    @property
    def disk_url(self):
        return self.folder.as_uri() + "/"


def _program(missing_tool, *names):
    paths = (shutil.which(name) or shutil.which(name, path=oracles.FOLDER / "bin") for name in names)
    return next(filter(None, paths), None) or missing_tool(f"needs {names[0]} on PATH")


def launch(engine, missing_tool, *, page_cache):
    """One without the cache that Back uses also has a dark system theme, to save a launch."""
    if engine == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location = _program(missing_tool, "chromium")
        uncached = ["--disable-features=BackForwardCache", "--force-dark-mode"]
        options.arguments.extend(FLAGS + ([] if page_cache else uncached))
        start, service = webdriver.Chrome, webdriver.ChromeService(_program(missing_tool, "chromedriver"))
    else:
        options = webdriver.FirefoxOptions()
        options.binary_location = _program(missing_tool, "firefox-esr", "firefox")
        options.add_argument("-headless")
        options.set_preference("browser.sessionhistory.max_total_viewers", 4 if page_cache else 0)
        options.set_preference("layout.css.prefers-color-scheme.content-override", 1 if page_cache else 0)
        start, service = webdriver.Firefox, webdriver.FirefoxService(_program(missing_tool, "geckodriver"))
    options.enable_bidi = True
    return start(options, service)


class Reader:
    def __init__(self, driver, site, page_cache):
        self.driver, self.site, self.page_cache = driver, site, page_cache
        self.errors = []
        self.js = driver.execute_script
        self._size = None
        driver.script.add_javascript_error_handler(lambda error: self.errors.append(error.text))

    def open(self, path, *, root=None, size=DESKTOP):
        if size != self._size:
            viewport = {"width": size[0], "height": size[1]}
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle, viewport=viewport
            )
            self._size = size
        self.driver.get((root or self.site.url) + path)
        return self

    def forget(self):
        """Clear what the site has stored, and leave it."""
        if self.address.startswith(("file:", "http:")):
            self.js("localStorage.clear()")
        self.driver.get("about:blank")

    @property
    def address(self):
        return self.until(lambda: self.js("return location.href"))  # Firefox gives nothing as a page unloads

    def until(self, condition):
        # Chromium reports a script that a navigation cuts short as timed out.
        wait = WebDriverWait(self.driver, 20, 0.05, [StaleElementReferenceException, TimeoutException])
        return wait.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def texts(self, selector):
        """The words of each such element that is shown."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter(each => each.checkVisibility()).map(each => each.innerText)"""
        return [" ".join(text.split()) for text in self.js(script, selector) or ()]

    def box(self, selector):
        return self.js("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def value(self, selector):
        return self.find(selector).get_property("value")

    def click(self, selector):
        element = self.find(selector)
        self.js("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def follow(self, selector):
        link, before = self.find(selector), self.driver.current_url
        if self.driver.name == "firefox":  # which caches no page that is left by WebDriver's own click
            self.js("const link = arguments[0]; setTimeout(() => link.click())", link)
        else:
            self.click(selector)
        # Nor does it cache one that is running WebDriver's script, and `current_url` runs none.
        self.until(lambda: self.driver.current_url != before)
        self.until(self._is_loaded)

    def _is_loaded(self):
        """Between two pages, Firefox has an about:blank that is complete at once."""
        return self.js("return location.protocol !== 'about:' && document.readyState === 'complete'")

    def fill(self, selector, text):
        """As if pasted over what is there."""
        script = """const [box, text] = arguments;
            box.focus(); box.select(); document.execCommand("insertText", false, text)"""
        self.js(script, self.find(selector), text)

    def press(self, *keys):
        for key in keys:
            self.driver.switch_to.active_element.send_keys(getattr(Keys, key) if key.isupper() else key)

    def choose(self, name, value):
        Select(self.find(f"select[name={name}]")).select_by_value(value)

    def back(self):
        before = self.address.partition("?")[0]
        self.js("setTimeout(() => history.back())")
        self.until(lambda: not self.address.startswith(before) and self._is_loaded())

    def violations(self):
        """What axe finds."""
        self.js(Axe().axe_script)
        found = self.driver.execute_async_script(
            "axe.run({resultTypes: ['violations']}).then(r => arguments[0](r.violations))"
        )
        return [(each["id"], [node["html"] for node in each["nodes"][:3]]) for each in found]

    def as_printed(self):
        """Apply the style sheets' rules for print."""
        self.js("""for (const sheet of document.styleSheets) for (const rule of sheet.cssRules)
            if (rule.media?.mediaText.startsWith("print")) rule.media.mediaText = "all";""")
