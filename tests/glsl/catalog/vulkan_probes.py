"""A whole shader for each overload, variable, type and stage that the catalog says Vulkan has."""

import itertools
import re
from typing import NamedTuple

from refgen.glsl.catalog.availability import Available, availability, availability_of
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.patterns import spelt_out
from refgen.glsl.catalog.support import NOWHERE
from refgen.glsl.catalog.types import VOID, Basic, Opaque
from tests.catalog import CATALOG
from tests.glsl.catalog.probe_shaders import source_for

VULKAN = CATALOG.targets["vulkan"]
# The specifications have these, and glslang 16 does not: see glslang_exceptions.py.
NOT_IN_GLSLANG = (
    # For these two, what it writes is invalid: a product of bfloat16, or an integer input that is not flat.
    re.compile(r"\w+ bfloat16_t dot\(bfloat16_t .*"),
    re.compile(r"fragment (in int gl_SIMDGroupSizeAMD|[iu]\w+ interpolateAtVertexAMD.*)"),
    re.compile(r"callable in int gl_DeviceIndex"),
    re.compile(r"\w+ const int gl_MaxInputAttachments"),
    re.compile(r"\w+ \w+ halfBitsToInt16\(f16vec3 .*"),
)
# What a valid shader must have beside a built-in: globals, statements before it, and their instructions
_STREAM = ("layout(stream = 1, location = 0) out float streamed;", "streamed = 1.0;", set())
COMPANIONS = {
    "EmitStreamVertex": _STREAM,
    "EndStreamPrimitive": _STREAM,
    "endInvocationInterlockARB": ("", "beginInvocationInterlockARB();", {"OpBeginInvocationInterlockEXT"}),
    # glslang declares the extension, or the capability, only for the companion.
    **dict.fromkeys(
        spelt_out("{add,min,max}Invocations{,InclusiveScan,ExclusiveScan}AMD"),
        ("", "addInvocationsNonUniformAMD(0u);", {"OpGroupIAddNonUniformAMD"}),
    ),
    **dict.fromkeys(
        spelt_out("gl_Tile{Offset,Dimension,ApronSize}QCOM"),
        (
            "layout(set = 0, binding = 9, tile_attachmentQCOM, rgba32f)\n  uniform image2D tile;",
            "tile;",
            set(),
        ),
    ),
    "sparseTexelsResidentARB": (
        "uniform sampler2D sparse;",
        "vec4 texel; sparseTexelFetchARB(sparse, ivec2(0), 0, texel);",
        {"OpImageSparseFetch"},
    ),
}


class Use(NamedTuple):
    form: object  # an Overload or a Declaration
    stage: str

    def __str__(self):
        return f"{self.stage} {self.form}"

    @property
    def extensions(self):
        return CATALOG.usage.extensions(*self)

    @property
    def source(self):
        return linkable(
            source_for([self.form], "glsl", VULKAN.version, self.stage, self.extensions), self.form
        )


def all_uses():
    for builtin in CATALOG.everything():
        is_first = True
        for form in builtin.forms:
            stages = [stage for stage in form.stages if _has(form, stage)]
            stages.sort(key=lambda stage: stage != "fragment")
            if stages:
                yield from (Use(form, stage) for stage in _worth_trying(form, stages, is_first))
                is_first = False


def _has(form, stage):
    return availability_of([form], VULKAN, stage).available is not Available.NO


def _worth_trying(form, stages, is_first):
    """Arithmetic and constants are the same in every stage. The rest is tried in all, once for each name."""
    if not isinstance(form, Overload):
        return stages[:1] if form.value else stages
    takes_sampler = any(getattr(type, "kind", "") == "sampler" for type in form.parameter_types)
    is_arithmetic = len(stages) == len(CATALOG.stages) and all(
        isinstance(type, Basic) for type in (form.returns, *form.parameter_types)
    )
    return stages if is_first and not is_arithmetic else stages[: 1 + takes_sampler]


def type_shaders():
    """By keyword, a shader with a variable of each type that needs no parameters."""
    for keyword, type in CATALOG.types.keywords.items():
        state = availability(VULKAN, CATALOG.type_support(keyword))
        if (
            state.available is Available.NO
            or type == VOID
            or getattr(type, "kind", "") in ("cooperative", "tensor", "foreign")
        ):
            continue
        stage = _stage_from(state.extensions)
        if isinstance(type, Opaque):
            call = Overload("USE", VOID, (OverloadParameter(type, "p"),), NOWHERE, (), None, None)
            source = source_for([call], "glsl", VULKAN.version, stage, state.extensions)
            source = re.sub(r"USE\((\w+)\)", r"\1", source)
        else:
            source = source_for([], "glsl", VULKAN.version, stage, state.extensions)
            source = source.replace("void main() {", f"void main() {{ {keyword} a, b = a;")
        yield keyword, stage, state.extensions, linkable(source)


def _stage_from(extensions):
    """The first stage that one of `extensions` adds, if any does."""
    for name, stage in CATALOG.stages.items():
        if any(set(route) <= set(extensions) for route in availability(VULKAN, stage.support).routes):
            return name
    return "fragment"


def stage_shaders():
    for stage in CATALOG.stages:
        extensions = availability(VULKAN, CATALOG.stages[stage].support).extensions
        yield stage, stage, extensions, source_for([], "glsl", VULKAN.version, stage, extensions)


def linkable(source, *forms):
    """`source` with the bindings, locations and companions without which there is no SPIR-V."""
    for form in forms:
        if form.name in COMPANIONS:
            outside, inside, _ = COMPANIONS[form.name]
            source = source.replace("void main() {", f"{outside}\nvoid main() {{ {inside}")
    numbers = itertools.count()
    source = re.sub(
        r"(?m)^(?!layout\((push_constant|descriptor_heap))(?=(layout\(.*\) )?(uniform|buffer) )",
        lambda _: f"layout(binding = {next(numbers)}) ",
        source,
    )
    return re.sub(r"(?m)^(?=in )", lambda _: f"layout(location = {next(numbers)}) ", source)
