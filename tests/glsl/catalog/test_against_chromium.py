"""Chromium's compiler is the witness for what WebGL 1 and 2 have."""

import itertools
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from refgen.glsl.catalog.availability import VULKAN, availability_of
from tests.catalog import CATALOG
from tests.glsl.catalog.probe_shaders import source_for
from tests.render.browser.helper import FLAGS

CONTEXTS = {"webgl1": "webgl", "webgl2": "webgl2"}
NOT_IN_SOFTWARE = {"GL_EXT_blend_func_extended"}  # WebGL has it, and Chromium's software renderer may not
# Chromium's compiler has these, though no extension of WebGL gives them. docs/catalog.md lists them too.
DEPARTURES = re.compile(
    r"\w+ lacks vec4 texture2D(Proj)?\(samplerExternalOES .*|vertex lacks uniform int gl_NumSamples"
)
UNREGISTERED = {"GL_OES_EGL_image_external", "GL_OES_EGL_image_external_essl3", "GL_OVR_multiview"}
COMPILE = """([context, shaders]) => {
    const gl = document.createElement("canvas").getContext(context);
    const supported = gl.getSupportedExtensions().filter(name => gl.getExtension(name));
    const compiled = shaders.map(([stage, source]) => {
        const shader = gl.createShader(stage === "vertex" ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        return shader;
    });
    return [supported, compiled.map(shader => gl.getShaderParameter(shader, gl.COMPILE_STATUS))];
}"""


@pytest.fixture(scope="module")
def page(missing_tool):
    executable = shutil.which("chromium") or missing_tool("needs chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        yield browser.new_page()
        browser.close()


def claims(target):
    """A form, a stage, the extensions to enable, and whether that compiles."""
    # Where the catalog says no, not even all the extensions of ESSL may help.
    every = tuple(name for name, extension in CATALOG.extensions.items() if "essl" in extension.since)
    for builtin in CATALOG.everything():
        for stage in ("vertex", "fragment"):
            answers = {form: availability_of([form], target, stage) for form in builtin.forms}
            here = [form for form in builtin.forms if stage in form.stages] or builtin.forms
            for answer, form in {answers[form]: form for form in reversed(here)}.items():
                if answer.available == "no":
                    # In ESSL a call that fits no overload is not converted, so this cannot find another.
                    yield form, stage, every, False
                else:
                    yield form, stage, answer.extensions, True
                    if answer.extensions:
                        yield form, stage, (), False


def source(form, stage, extensions, target):
    text = source_for([form], target.language, target.version, stage, extensions)
    return text.replace(": require", ": enable")  # which only warns of one that the browser lacks


def compile_all(page, target, shaders):
    """Whether each shader compiles, and the target's extensions that this browser lacks."""
    supported, outcomes = page.evaluate(COMPILE, [CONTEXTS[target.api], shaders])
    absent = {
        each for each in CATALOG.extensions_in(target) if CATALOG.extensions[each].webgl_name not in supported
    }
    assert absent <= NOT_IN_SOFTWARE
    return outcomes, absent


@pytest.mark.parametrize("name", CONTEXTS)
def test_chromium_has_the_built_ins_that_the_catalog_says(page, name):
    target = CATALOG.target(name)
    tried = list(claims(target))
    shaders = [(stage, source(form, stage, extensions, target)) for form, stage, extensions, _ in tried]
    outcomes, absent = compile_all(page, target, shaders)
    disputed = [
        f"{stage} {'has' if expected else 'lacks'} {form}"
        for (form, stage, extensions, expected), compiles in zip(tried, outcomes, strict=True)
        if compiles != expected and not (expected and absent.intersection(extensions))
    ]
    assert [claim for claim in disputed if not DEPARTURES.fullmatch(claim)] == []
    assert {form.name for form, *_ in tried} == set(CATALOG.names)


@pytest.mark.parametrize("name", CONTEXTS)
def test_chromium_takes_the_extensions_that_the_catalog_says(page, name):
    target = CATALOG.target(name)
    shaders = [
        ("fragment", source_for([], "essl", target.version, "fragment", [each]))
        for each in CATALOG.extensions
    ]
    outcomes, absent = compile_all(page, target, shaders)
    taken = set(itertools.compress(CATALOG.extensions, outcomes))
    assert (taken | absent) - UNREGISTERED - {VULKAN} == CATALOG.extensions_in(target)
