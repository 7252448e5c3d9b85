"""Runs one example, or type-checks it if it cannot be run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod

from refgen.examples import rules
from refgen.examples.checking import refusal, type_check, unknown_extensions
from refgen.examples.errors import MarkError, OptionError
from refgen.examples.fence import Fence, read_fence
from refgen.examples.inputs import bind_inputs
from refgen.examples.marks import Mark, find_marks, with_results
from refgen.examples.picture import check_live, nan_pixel, png
from refgen.examples.results import agrees, computed_at
from refgen.examples.snippet import SNIPPET_STAGE, as_shader
from refgen.glsl.catalog import Catalog
from refgen.glsl.emulator import (
    Options,
    Resources,
    Run,
    compile_shader,
    run_compute,
    run_fragment,
    run_vertex,
)
from refgen.glsl.emulator.neighbours import neighbours_of
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.model import Diagnostic, Example, ExampleResult, Severity
from refgen.rules import Rule

# Far below the emulator's own limit, so that a mistake in an example does not stall a preview.
MAX_EXAMPLE_STEPS = 50_000
_STAGES_RUN = ("compute", "vertex", "fragment")
_RULES: dict[type[GlslError], Rule] = {OptionError: rules.OPTION, MarkError: rules.NO_VALUE}

# Takes a rule, a line of the example, and a message.
_Report = Callable[[Rule, int, str], None]


def run_example(example: Example, catalog: Catalog) -> tuple[ExampleResult, list[Diagnostic]]:
    found: list[Diagnostic] = []

    def report(rule: Rule, line: int, message: str) -> None:
        found.append(rule.at(example.file, example.line + line - 1, message))

    try:
        result = _examine(example.code, read_fence(example.options, catalog), catalog, report)
    except GlslError as error:
        report(_RULES.get(type(error), rules.INVALID), error.line, error.message)
        result = ExampleResult(example.code, False, "")
    if errors := tuple(each.message for each in found if each.severity is Severity.ERROR):
        result = replace(result, caption=f"{result.caption} It has an error.".lstrip(), errors=errors)
    return result, found


def _examine(code: str, fence: Fence, catalog: Catalog, report: _Report) -> ExampleResult:
    for line, message in unknown_extensions(code, fence, catalog):
        report(rules.EXTENSION, line, message)
    marks = find_marks(code)
    if not (reason := _why_not_run(fence, marks)):
        try:
            return _run(code, fence, marks, catalog, report)
        except NotEmulated as error:
            report(rules.NOT_EMULATED, error.line, f"{error.message}; add norun to the fence")
            reason = "It needs something that the emulator leaves out."
    elif marks:
        report(rules.NO_VALUE, marks[0].line, "this example is not run, so nothing checks this comment")
    if "invalid" in fence.flags:
        return ExampleResult(code, False, refusal(code, fence, catalog))
    caption, obstacle = type_check(code, fence, catalog, reason)
    if obstacle:
        report(rules.UNCHECKED, obstacle.line, f"this example is not type-checked: {obstacle.message}")
    return ExampleResult(code, False, caption)


def _run(code: str, fence: Fence, marks: list[Mark], catalog: Catalog, report: _Report) -> ExampleResult:
    source = as_shader(code, fence, catalog)
    program = compile_shader(source, fence.stage or SNIPPET_STAGE, catalog=catalog, vulkan=fence.vulkan)
    if "live" in fence.flags:
        check_live(code, program, catalog)
    resources = bind_inputs(program, fence, marks, catalog)
    asked = [mark for mark in marks if mark.stated is not None]
    run, shown, caption = _dispatch(resources, fence, [mark.line for mark in asked])
    notes = run.notes
    if notes and fence.stage != "compute":  # the author can do nothing about that, so the reader is told
        notes, caption = [], f"{caption} Races are not looked for."
    for rule, faults in ((rules.FAULT, run.faults), (rules.POSSIBLE_RACE, notes)):
        for fault in faults:
            where = f", in {fault.invocation}" if fence.stage and fault.invocation else ""
            if fault.kind in ("race", "not-coherent"):
                where += "; lines count from the start of the example"
            cause, newline, details = fault.message.partition("\n")  # a line of the library, or a fix
            report(rule, fault.line, cause + where + newline + details)

    results = {}
    for mark in asked:
        computed = computed_at(mark, resources, run, shown)
        # A stated value that is right stays, because its author chose the digits or the base.
        if not (mark.stated and agrees(mark, computed, catalog)):
            results[mark.line] = str(computed)
            if mark.stated:
                message = f"the example states {mark.stated}, but the emulator gives {computed}"
                report(rules.MISMATCH, mark.line, message)
    code = with_results(code, results)
    if not fence.draws:
        return ExampleResult(code, True, caption)
    width, height = fence.numbers["size"]
    if not run.faults and (pixel := nan_pixel(run, width)):
        report(rules.FAULT, 1, f"the colour of pixel {pixel} is NaN, which a GPU may draw as anything")
    return ExampleResult(code, True, caption, png(run, width, height), (width, height), "live" in fence.flags)


def _why_not_run(fence: Fence, marks: list[Mark]) -> str | None:
    if fence.stage and fence.stage not in _STAGES_RUN:
        return "The emulator does not run that stage."
    if fence.flags & {"norun", "invalid"}:
        return "Its author marked it as not to be run."
    return None if fence.stage or marks else "It asks for no result."


def _dispatch(resources: Resources, fence: Fence, watch: list[int]) -> tuple[Run, Sequence[int], str]:
    """The run, the invocations whose values are shown, and a caption that says how it was run."""
    numbers, program = fence.numbers, resources.program
    (subgroup,) = numbers["subgroup"]
    options = Options(subgroup_size=subgroup, watch=watch, max_steps=MAX_EXAMPLE_STEPS)
    if fence.stage == "compute":
        x, y, z = numbers["groups"]
        run = run_compute(resources, (x, y, z), options)
        how = _count((x, y, z), "workgroup", "workgroups")
        how += f" of {_count(program.local_size, 'invocation', 'invocations')}"
        if neighbours_of(program.overloads_called, program.builtin_variables).subgroup:
            how += f", in subgroups of {subgroup}"
        return run, range(run.invocations), f"Run by the emulator as {how}."
    if fence.stage == "vertex":
        run = run_vertex(resources, numbers["vertices"][0], numbers["instances"][0], options)
        how = _count(numbers["vertices"], "vertex", "vertices")
        if numbers["instances"] != (1,):
            how += f" in each of {_count(numbers['instances'], 'instance', 'instances')}"
        return run, range(run.invocations), f"Run by the emulator for {how}."
    if fence.stage == "fragment":
        (width, height), (x, y) = numbers["size"], numbers["at"]
        caption = f"{'Drawn' if fence.draws else 'Run'} by the emulator at {width}×{height} pixels."
        if watch:
            caption += f" Values are those of pixel ({x}, {y})."
        return run_fragment(resources, width, height, options), [y * width + x], caption
    return run_fragment(resources, 1, 1, options), [0], "Run by the emulator."


def _count(extent: Sequence[int], one: str, many: str) -> str:
    sides = list(extent)
    while len(sides) > 1 and sides[-1] == 1:
        sides.pop()
    return f"{'×'.join(map(str, sides))} {one if prod(sides) == 1 else many}"
