"""The compilers, spirv-val and vk.xml are the witnesses for all that the catalog says of Vulkan.

A failure prints the lines that `refgen/glsl/catalog/usage_data/` should have for the names that are wrong.
"""

import re
from collections import defaultdict

import pytest

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import ArrayOf, Struct
from refgen.glsl.catalog.usage import OLDEST_TARGET_ENV, parts_of, type_names
from tests.catalog import CATALOG
from tests.glsl import spirv, vulkan_registry
from tests.glsl.catalog.extension_shaders import extension_shaders
from tests.glsl.catalog.usage_lines import instruction_lines, need_lines, printed
from tests.glsl.catalog.vulkan_probes import (
    COMPANIONS,
    NOT_IN_GLSLANG,
    Use,
    all_uses,
    stage_shaders,
    type_shaders,
)

USAGE = CATALOG.usage
# The device extensions for which vk.xml 1.4.341 lacks a capability. All but the first two are newer.
NOT_IN_REGISTRY = {
    *("VK_AMD_shader_ballot", "VK_NV_displacement_micromap"),
    "VK_EXT_cooperative_matrix_maintenance1",
    "VK_EXT_shader_ocp_microscaling_types",
    "VK_EXT_shader_split_barrier",
    "VK_KHR_opacity_micromap",
    "VK_KHR_shader_abort",
    "VK_KHR_shader_constant_data",
    "VK_NV_cooperative_matrix_decode_vector",
    "VK_QCOM_cooperative_matrix_conversion",
    "VK_QCOM_image_processing3",
}
RENAMED_BY_GLSLANG = {"gl_HitTEXT": "gl_RayTmaxEXT", "gl_HitTNV": "gl_RayTmaxNV"}
# These only bring the arguments to a call, and take its results away.
PLUMBING = {
    *(
        "OpLabel",
        "OpVariable",
        "OpLoad",
        "OpStore",
        "OpAccessChain",
        "OpReturn",
        "OpFunctionEnd",
        "None",
        "void",
    ),
    *("OpCompositeExtract", "OpCompositeConstruct", "OpCompositeInsert", "OpVectorShuffle"),
    *("OpFunction", "OpFunctionParameter", "OpReturnValue"),
    *("OpImage", "OpSampledImage", "OpImageTexelPointer"),
}


@pytest.fixture(scope="module", autouse=True)
def _tools(missing_tool):
    spirv.require(missing_tool)


def job_for(source, stage, extensions, needs=()):
    allowances = tuple(option for feature, option in spirv.ALLOWANCES.items() if feature in needs)
    return spirv.Job(source, stage, USAGE.target_env(extensions), allowances=allowances)


def modules_of(uses):
    jobs = (job_for(use.source, use.stage, use.extensions, USAGE.needs(*use)) for use in uses)
    return dict(zip(uses, spirv.compile_all(jobs), strict=True))


def instructions_in(module, form):
    if isinstance(form, Overload) or form.storage == "statement":
        others = COMPANIONS[form.name][2] if form.name in COMPANIONS else set()
        return tuple(each for each in module.instructions if each not in PLUMBING | others)
    builtins = module.builtins
    if isinstance(form.type, ArrayOf) and isinstance(form.type.element, Struct):
        return tuple(builtins[name] for name, _ in form.type.element.fields if name in builtins)
    name = RENAMED_BY_GLSLANG.get(form.name, form.name)
    return (builtins[name],) if name in builtins else ()


def needs_in(module):
    """The capabilities that not every device has, and the SPIR-V extensions that those do not bring along."""
    extensions = module.declared("OpExtension")
    capabilities = [vulkan_registry.known_as(each, extensions) for each in module.declared("OpCapability")]
    needs = {each for each in capabilities if vulkan_registry.enablers(each) != []}
    brought = {way.extension for need in needs for way in vulkan_registry.enablers(need) or ()}
    # glslang imports AMD's instructions without declaring their extension.
    for name in extensions | set(re.findall(r'Import "(SPV_\w+)"', module.assembly)):
        ways = vulkan_registry.enablers(name)
        is_in_target_env = any(f"vulkan{way.core}" <= module.target_env for way in ways or () if way.core)
        if ways is None or not (is_in_target_env or brought & {way.extension for way in ways}):
            needs.add(name)
    return needs


def shown_in_spirv(needs):
    return {need for need in needs if not vulkan_registry.is_feature(need)}


def implied_needs(use):
    """Those that come with the stage and the types, and so need no line for the name."""
    needs = set(USAGE.stage_needs(use.stage, use.extensions))
    return needs.union(*(USAGE.needs_of("types", name) for name in type_names(use.form)))


def needs_beside(subject, name, stage, extensions):
    """Those that the shader for a stage, a type or an extension has for other reasons."""
    if subject == "types":
        parts = [part for part in parts_of(CATALOG.types.keywords[name]) if part != name]
        return set(USAGE.stage_needs(stage, extensions)).union(
            *(USAGE.needs_of("types", each) for each in parts)
        )
    return {need for other in extensions if other != name for need in USAGE.needs_of("extensions", other)}


def disputes(modules):
    """What the catalog has wrong about some compiled uses, as the lines that would be right."""
    by_name = defaultdict(dict)
    for use, module in modules.items():
        by_name[use.form.name][use] = module
    instruction_fixes, need_fixes = {}, {}
    for name, own in by_name.items():
        instructions = {use: instructions_in(module, use.form) for use, module in own.items()}
        if any(USAGE.instructions(*use) != found for use, found in instructions.items()):
            instruction_fixes[name] = instruction_lines(instructions) or [("-", "")]
        needs = {use: needs_in(module) for use, module in own.items()}
        if any(shown_in_spirv(USAGE.needs(*use)) != found for use, found in needs.items()):
            need_fixes[name] = need_lines(needs, {use: implied_needs(use) for use in own}) or [("-", "")]
    return as_text({"spirv": instruction_fixes, "needs builtins": need_fixes})


def as_text(fixes):
    """The lines for each heading, and those of `[vulkan]` for the needs that are new."""
    new = set()
    for heading, by_name in fixes.items():
        if heading.startswith("needs"):
            new.update(need for lines in by_name.values() for words, _ in lines for need in words.split())
    if new := new - {"-", *USAGE.enablers}:
        fixes = {**fixes, "vulkan": {need: enabler_lines(need) for need in sorted(new)}}
    return "\n\n".join(printed(heading, by_name) for heading, by_name in fixes.items() if by_name)


def enabler_lines(need):
    lines = []
    for way in vulkan_registry.enablers(need) or ():
        member = f"{way.struct}.{way.member} {way.value}".strip() if way.struct else ""
        lines.append((" | ".join(cell or "-" for cell in (member, way.extension, way.core)), ""))
    return lines or [("vk.xml does not have it", "")]


def fail_with(lines):
    if lines:
        pytest.fail(
            f"usage_data/ should have these lines, in place of any for the same names:\n\n{lines}", False
        )


def test_every_overload_and_variable_is_valid_and_becomes_what_the_catalog_says():
    modules = modules_of(list(all_uses()))
    errors = {str(use): module.error for use, module in modules.items() if module.error}
    known = {use for use in errors for each in NOT_IN_GLSLANG if each.fullmatch(use)}
    unexpected = [f"{use}: {error}" for use, error in errors.items() if use not in known]
    assert not unexpected, "\n".join(["Vulkan lacks these, or needs a later --target-env:", *unexpected])
    assert [each for each in NOT_IN_GLSLANG if not any(map(each.fullmatch, errors))] == []
    fail_with(disputes({use: module for use, module in modules.items() if not module.error}))


@pytest.mark.parametrize(
    ("subject", "shaders"),
    [("stages", stage_shaders), ("types", type_shaders), ("extensions", extension_shaders)],
)
def test_every_stage_type_and_extension_is_valid_and_needs_what_the_catalog_says(subject, shaders):
    shaders = list(shaders())
    jobs = [
        job_for(source, stage, extensions, USAGE.needs_of(subject, name))
        for name, stage, extensions, source in shaders
    ]
    errors, fixes = [], {}
    for (name, stage, extensions, _), module in zip(shaders, spirv.compile_all(jobs), strict=True):
        implied, found = needs_beside(subject, name, stage, extensions), needs_in(module)
        if module.error:
            errors.append(f"{name}: {module.error}")
        elif found != shown_in_spirv({*implied, *USAGE.needs_of(subject, name)}) or (
            subject == "extensions" and not USAGE.has_line_for(name)
        ):
            fixes[name.removeprefix("GL_")] = [(" ".join(sorted(found - implied)) or "-", "")]
    assert not errors, "\n".join(errors)
    fail_with(as_text({f"needs {subject}": fixes}))


def test_no_extension_works_under_an_older_target_env():
    shaders = [each for each in extension_shaders() if USAGE.target_env([each[0]]) != OLDEST_TARGET_ENV]
    jobs = []
    for name, stage, _, source in shaders:
        newest = USAGE.target_env([name])
        jobs.append(spirv.Job(source, stage, f"{newest[:-1]}{int(newest[-1]) - 1}"))
    modules = spirv.compile_all(jobs)
    assert len(modules) > 10
    assert [shader[0] for shader, module in zip(shaders, modules, strict=True) if not module.error] == []


def test_the_registry_agrees_on_what_a_device_needs():
    listed = {need: vulkan_registry.enablers(need) for need in USAGE.enablers}
    unlisted = {need for need, ways in listed.items() if ways is None}
    assert {way.extension for need in unlisted for way in USAGE.enablers[need]} - NOT_IN_REGISTRY == set()
    wrong = [need for need, ways in USAGE.enablers.items() if need not in unlisted and ways != listed[need]]
    fail_with(as_text({"vulkan": {need: enabler_lines(need) for need in wrong}}))


def test_a_rectangle_texture_is_refuted():
    use = Use(next(each for each in CATALOG["texture"].overloads if "Rect" in str(each)), "fragment")
    assert "SampledRect is not allowed" in modules_of([use])[use].error


def test_wrong_data_is_refuted_with_the_right_lines(tmp_path, monkeypatch):
    overlay = tmp_path / "wrong.def"
    overlay.write_text("[spirv]\nsign | FAbs\n[needs builtins]\nsign | Geometry\n")
    monkeypatch.setitem(globals(), "USAGE", CATALOG.overlaid(overlay).usage)
    uses = [Use(each, "vertex") for each in CATALOG["sign"].overloads]
    assert disputes(modules_of(uses)).split("\n") == [
        *("[spirv]", "sign | FSign", "sign | SSign | for signed x", ""),
        *("[needs builtins]", "sign | -"),
    ]
