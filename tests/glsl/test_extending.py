"""A stage, a scalar type and an extension's function are added by a `.def` file, with no code."""

import json

import numpy as np
import pytest

from refgen import export
from refgen.checks import check_alone
from refgen.glsl.emulator import compile_shader, evaluate
from refgen.glsl.errors import GlslError
from refgen.model import Evidence
from refgen.render.renderer import Renderer
from refgen.source import load
from refgen.tools.scan import scan
from tests.catalog import CATALOG

VENDOR = """
[extensions]
ACME_sifting | 4.50 | -

[stages]
sieve | ACME_sifting | - | suffixes sift

[scalars]
tiny_t | uint 8 | ACME_sifting | - | prefix t; generic genTType; widens uint

[builtins]
genTType siftACME(genTType grain) | ACME_sifting | - | in sieve
in uint gl_GrainACME              | ACME_sifting | - | in sieve
"""
SHADER = """#version 460
#extension GL_ACME_sifting : require
void main() { tvec2 kept = siftACME(tvec2(gl_GrainACME)); }
"""
PAGE = """<refentry id="siftACME">
<refnamediv><refname>siftACME</refname><refpurpose>keep the fine grains</refpurpose></refnamediv>
<refsynopsisdiv><funcsynopsis><funcprototype><funcdef>{} <function>siftACME</function></funcdef>
<paramdef>genTType <parameter>grain</parameter></paramdef></funcprototype></funcsynopsis></refsynopsisdiv>
</refentry>"""


@pytest.fixture
def catalog(tmp_path):
    (tmp_path / "vendor.def").write_text(VENDOR, encoding="utf-8")
    return CATALOG.overlaid(tmp_path / "vendor.def")


def reference_with(returns, folder, catalog):
    (folder / "siftACME.xml").write_text(PAGE.format(returns), encoding="utf-8")
    return load(folder, catalog)


def test_the_stage_has_only_what_names_it(catalog):
    in_sieve = {each.name for each in catalog.everything() for form in each.forms if "sieve" in form.stages}
    assert in_sieve == {"siftACME", "gl_GrainACME"}
    assert "sieve" not in CATALOG.stages


def test_the_scalar_computes_at_its_own_width(catalog):
    value = evaluate("tvec2(200, 3) + tiny_t(100)", catalog=catalog)
    assert (str(value.type), value.data.dtype, value.data.ravel().tolist()) == ("tvec2", np.uint8, [44, 103])


def test_the_checker_and_scan_know_the_function(catalog):
    result = scan(SHADER, catalog, "sieve", catalog.target("glsl:4.60"))
    assert {use.name for use in result.builtins} == {"siftACME", "gl_GrainACME"}
    assert (result.extensions, result.unavailable, result.unknown) == (["GL_ACME_sifting"], (), ())
    with pytest.raises(GlslError, match="only in sieve"):
        compile_shader(SHADER, "vertex", catalog=catalog)


def test_its_page_is_checked(catalog, tmp_path):
    def prototype_faults(returns):
        (page,) = reference_with(returns, tmp_path, catalog).pages
        return [found.rule for found in check_alone(page, catalog) if found.rule.startswith("prototype/")]

    assert prototype_faults("genTType") == []
    assert prototype_faults("genUType") == ["prototype/return-type"]


def test_its_page_is_rendered_and_exported(catalog, tmp_path):
    reference = reference_with("genTType", tmp_path, catalog)
    html = Renderer(reference, catalog).page_files(reference.pages[0], Evidence())["siftACME.html"].decode()
    assert "GL_ACME_sifting" in html
    assert json.loads(export.to_json(reference, catalog))["builtins"]["siftACME"]["stages"] == ["sieve"]
