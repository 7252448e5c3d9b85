"""glslang is the witness for every version, removal, stage and extension in the catalog."""

import re
from dataclasses import replace
from operator import attrgetter

import pytest

from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.entries import OverloadParameter
from refgen.glsl.catalog.types import DOUBLE, INT, Basic
from tests.catalog import CATALOG
from tests.glsl import glslang
from tests.glsl.catalog.glslang_exceptions import DEPARTURES, GLSLANG_VERSION, NOT_BUILT_INS
from tests.glsl.catalog.probes import Probe, all_probes

BATCH = 20
# Enough for every overload of a type that the catalog has
DOCUMENTED = tuple(
    f"GL_{name}"
    for name in (
        "EXT_shader_explicit_arithmetic_types",
        "KHR_memory_scope_semantics",
        "EXT_shader_image_int64",
        "EXT_samplerless_texture_functions",
        "ARB_sparse_texture2",
        "ARB_sparse_texture_clamp",
    )
)
EMPTY = "#version 460\nvoid main() {}\n"


@pytest.fixture(scope="module", autouse=True)
def _glslang(missing_tool):
    glslang.require(missing_tool)


def compiles(result):
    return (
        result.ok and "Convert " not in result.tree
    )  # a call that needs a conversion found another overload


def refuted(probes):
    """The claims that glslang disputes. Those that should compile share shaders, unless one of them fails."""
    probes = list(dict.fromkeys(probes))
    alike = {}
    for probe in filter(attrgetter("expected"), probes):
        alike.setdefault(replace(probe, form=None), []).append(probe)
    batches = [each[start : start + BATCH] for each in alike.values() for start in range(0, len(each), BATCH)]
    results = glslang.compile_all(batch[0].shader_for([each.form for each in batch]) for batch in batches)
    held = {
        probe for batch, result in zip(batches, results, strict=True) if compiles(result) for probe in batch
    }
    rest = [probe for probe in probes if probe not in held]
    results = glslang.compile_all(probe.shader for probe in rest)
    return [
        str(probe) for probe, result in zip(rest, results, strict=True) if compiles(result) != probe.expected
    ]


def test_glslang_agrees_but_for_the_listed_exceptions():
    disputed = refuted([*all_probes(), *overloads_that_only_glslang_lists()])
    assert [claim for claim in disputed if not any(each.covers(claim) for each in DEPARTURES)] == []
    if glslang.major_version() == GLSLANG_VERSION:
        assert [each.claim for each in DEPARTURES if not any(map(each.covers, disputed))] == [], "not needed"


def test_glslang_knows_no_name_that_the_catalog_does_not():
    names = set()
    for stage in CATALOG.stages:
        names.update(
            re.findall(r"^(?!ERROR)(\w+): ", glslang.builtin_symbols(EMPTY, stage), flags=re.MULTILINE)
        )
    assert len(names) > 900
    assert {name for name in names if name not in CATALOG} == NOT_BUILT_INS


def test_a_wrong_claim_is_refuted():
    sine = CATALOG.lookup("sin").overloads[0]
    of_an_integer = next(overload for overload in CATALOG.lookup("abs").overloads if overload.returns == INT)
    wrong = [
        Probe(CATALOG.lookup("atanh").overloads[0], "glsl", "1.10", "vertex", True),
        Probe(CATALOG.lookup("smoothstep").overloads[0], "glsl", "1.20", "vertex", False),
        Probe(CATALOG.lookup("dFdx").overloads[0], "essl", "3.00", "vertex", True),
        Probe(of_an_integer, "glsl", "1.20", "vertex", True),
        Probe(replace(sine, parameters=(OverloadParameter(INT, "angle"),)), "glsl", "4.60", "vertex", True),
        Probe(replace(sine, returns=DOUBLE), "glsl", "4.60", "vertex", True),
    ]
    assert refuted(wrong) == list(map(str, wrong))


def test_vulkan_lacks_what_is_marked_as_opengl_only():
    marked = [builtin for builtin in CATALOG.everything() if builtin.opengl_only]
    probes = [
        Probe(builtin.forms[0], "glsl", "4.60", builtin.stages[0], False, (VULKAN,)) for builtin in marked
    ]
    assert len(probes) > 10
    assert refuted(probes) == []


def overloads_that_only_glslang_lists():
    """These must be refused without a vendor's extension. Otherwise the catalog has a gap."""
    dump = glslang.builtin_symbols(EMPTY, "fragment")
    probes = []
    for name, returns, listed in re.findall(r"^(\w+): +global (.*?) \1\((.*)\)", dump, flags=re.MULTILINE):
        types = [_dumped_type(text) for text in (returns, *filter(str.strip, listed.split(",")))]
        if (
            (builtin := CATALOG.lookup(name))
            and builtin.overloads
            and all(types)
            and not builtin.overloads[0].variadic
        ):
            known = [[parameter.type for parameter in overload.parameters] for overload in builtin.overloads]
            if types[1:] not in known:
                # glslang crashes where the scope of an atomic is not constant.
                parameters = tuple(OverloadParameter(type, "p", constant=type == INT) for type in types[1:])
                other = replace(builtin.overloads[0], returns=types[0], parameters=parameters)
                probes.append(Probe(other, "glsl", "4.60", "fragment", False, DOCUMENTED))
    assert len(probes) > 50
    return probes


def _dumped_type(text):
    """The type in, for example, "in highp 3-component vector of float"; None for one of an extension."""
    element = CATALOG.types.named(text.split()[-1])
    shape = re.search(r"(\d)-component vector|(\d)X(\d) matrix", text)
    if "array" in text or not element:
        return None
    return Basic(element.scalar, tuple(int(size) for size in shape.groups() if size)) if shape else element
