"""The lines and the commands that our pages print make valid SPIR-V, of their names and of their examples."""

import shlex

import pytest

import refgen
from refgen.bundled import PAGES
from refgen.facts.names import Facts
from refgen.facts.setup import commands, page_setup, vulkan_forms
from refgen.glsl.catalog.usage import OLDEST_TARGET_ENV
from tests.catalog import CATALOG
from tests.examples.test_our_examples import fence_of, shader_of
from tests.glsl import spirv
from tests.glsl.catalog.probe_shaders import source_for
from tests.glsl.catalog.vulkan_probes import NOT_IN_GLSLANG, VULKAN, Use, linkable

FACTS = Facts(CATALOG)
STAGES = {stage.suffixes[0]: name for name, stage in CATALOG.stages.items()}


@pytest.fixture(scope="module")
def setups(missing_tool):
    spirv.require(missing_tool)
    return [(page, page_setup(page, FACTS)) for page in refgen.load(PAGES).pages]


def parts_of(command):
    """The stage and the target environment that a command compiles for."""
    words = shlex.split(command.replace("=", " "))
    return STAGES[words[-3].rpartition(".")[2]], words[words.index("--target-env") + 1]


def printed_shaders(setups):
    """For each name that Vulkan has: the name, a shader with the page's lines, and the commands."""
    for page, setup in setups:
        for listing, names in setup.listings.items():
            for name in names if listing.target.startswith("Vulkan") else ():
                form = vulkan_forms(FACTS.of(page)[name], CATALOG)[0]
                stage, target_env = parts_of(setup.commands[0])
                own_commands = setup.commands
                if stage not in form.stages:  # the page's names are not all for one stage
                    stage = form.stages[0]
                    own_commands = commands(stage, target_env, CATALOG)
                if not any(each.fullmatch(str(Use(form, stage))) for each in NOT_IN_GLSLANG):
                    body = source_for([form], "glsl", VULKAN.version, stage, ()).partition("\n")[2]
                    yield name, linkable("\n".join([*listing.lines, body]), form), tuple(own_commands)


def test_each_name_compiles_after_its_page_s_lines(setups):
    shaders = list(printed_shaders(setups))
    modules = spirv.compile_all(spirv.Job(source, *parts_of(lines[1])) for _, source, lines in shaders)
    assert len(shaders) > 500
    assert {
        shader[0]: module.error for shader, module in zip(shaders, modules, strict=True) if module.error
    } == {}


def test_each_command_works_as_it_is_printed(setups, tmp_path):
    sources = {command: source for _, source, lines in printed_shaders(setups) for command in lines}
    assert {command.split()[0] for command in sources} == {"glslang", "glslc"}
    for command, source in sources.items():
        *_, file, _, output = words = shlex.split(command)
        (tmp_path / file).write_text(source, encoding="utf-8")
        (tmp_path / output).unlink(missing_ok=True)
        log = spirv.run(words, tmp_path)
        assert spirv.run(["spirv-val", "--target-env", parts_of(command)[1], output], tmp_path) == "", log


def test_examples_for_vulkan_compile_under_their_page_s_command(setups):
    jobs = {}
    for page, setup in setups:
        target_env = parts_of(setup.commands[1])[1] if setup.commands else OLDEST_TARGET_ENV
        for example in page.examples:
            fence = fence_of(example)
            is_for_vulkan = fence.vulkan or "subgroup" in example.code.lower() or page.family == "subgroup"
            if is_for_vulkan and "invalid" not in fence.flags:
                shader = shader_of(example)
                allowances = tuple(spirv.ALLOWANCES.values())
                jobs[f"{example.file}:{example.line}"] = spirv.Job(
                    shader.source, shader.stage, target_env, allowances
                )
    modules = spirv.compile_all(jobs.values())
    errors = [f"{place}: {module.error}" for place, module in zip(jobs, modules, strict=True) if module.error]
    assert len(jobs) > 100
    assert not errors, "\n".join(errors)
