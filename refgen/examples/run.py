"""Runs one example, or type-checks it if it cannot be run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from refgen.examples import rules
from refgen.examples.checking import refusal, type_check, unknown_extensions
from refgen.examples.errors import MarkError, OptionError
from refgen.examples.fence import Fence, read_fence
from refgen.examples.inputs import bind_inputs
from refgen.examples.marks import Mark, find_marks, with_results
from refgen.examples.picture import check_live, colours_of, library_for_browser, nan_pixel, png
from refgen.examples.results import agrees, computed_at
from refgen.examples.snippet import SNIPPET_STAGE, as_shader
from refgen.glsl.catalog import Catalog
from refgen.glsl.emulator import Options, Program, Resources, Run, compile_shader, run_fragment
from refgen.glsl.emulator.neighbours import neighbours_of
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run.dispatch.stages import STAGES, SUBGROUP
from refgen.model import Diagnostic, Example, ExampleResult, Severity
from refgen.rules import Rule

# Far below the emulator's own limit, so that a mistake in an example does not stall a preview.
MAX_EXAMPLE_STEPS = 50_000
_RULES: dict[type[GlslError], Rule] = {OptionError: rules.OPTION, MarkError: rules.NO_VALUE}

# Takes a rule, a line of the example, and a message.
_Report = Callable[[Rule, int, str], None]


class Ran(NamedTuple):
    resources: Resources
    run: Run
    caption: str


# What became of a fence in a pipeline of several: its run, its error, or why it was not run
Part = Ran | GlslError | str


def run_example(
    example: Example, catalog: Catalog, part: Part | None = None
) -> tuple[ExampleResult, list[Diagnostic]]:
    found: list[Diagnostic] = []

    def report(rule: Rule, line: int, message: str) -> None:
        found.append(rule.at(example.file, example.line + line - 1, message))

    try:
        result = _examine(example.code, read_fence(example.options, catalog), catalog, report, part)
    except GlslError as error:
        report(_RULES.get(type(error), rules.INVALID), error.line, error.message)
        result = ExampleResult(example.code, False, "")
    if errors := tuple(each.message for each in found if each.severity is Severity.ERROR):
        result = replace(result, caption=f"{result.caption} It has an error.".lstrip(), errors=errors)
    return result, found


def _examine(code: str, fence: Fence, catalog: Catalog, report: _Report, part: Part | None) -> ExampleResult:
    for line, message in unknown_extensions(code, fence, catalog):
        report(rules.EXTENSION, line, message)
    marks = find_marks(code)
    reason = part if isinstance(part, str) else None if part else _why_not_run(fence, marks)
    if not reason:
        try:
            if isinstance(part, GlslError):
                raise part
            ran = part if isinstance(part, Ran) else _run(code, fence, marks, catalog)
            return _shown(code, fence, ran, catalog, report)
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


def prepare(code: str, fence: Fence, catalog: Catalog) -> Resources:
    """Compile an example, and give it its inputs."""
    source = as_shader(code, fence, catalog)
    program = compile_shader(source, fence.stage or SNIPPET_STAGE, catalog=catalog, vulkan=fence.vulkan)
    if "live" in fence.flags:
        check_live(code, program, catalog)
    return bind_inputs(program, fence, find_marks(code), catalog)


def options_for(fence: Fence, watch: Sequence[int] = ()) -> Options:
    return Options(
        subgroup_size=fence.numbers["subgroup"][0],
        watch=watch,
        max_steps=MAX_EXAMPLE_STEPS,
        notes_values=False,
    )


def _run(code: str, fence: Fence, marks: list[Mark], catalog: Catalog) -> Ran:
    resources = prepare(code, fence, catalog)
    options = options_for(fence, [mark.line for mark in marks if mark.stated is not None])
    if fence.stage:
        run = STAGES[fence.stage].run(resources, fence.numbers, options)
    else:
        run = run_fragment(resources, 1, 1, options)
    return Ran(resources, run, caption_of(resources.program, fence, run))


def _shown(code: str, fence: Fence, ran: Ran, catalog: Catalog, report: _Report) -> ExampleResult:
    """Report the faults of a run, and compare and fill in its results."""
    (resources, run, caption), shown = ran, None
    asked = [mark for mark in find_marks(code) if mark.stated is not None]
    if "at" in fence.numbers:
        x, y = fence.numbers["at"]
        shown = [y * fence.numbers["size"][0] + x]
        caption += f" Values are those of pixel ({x}, {y})." if asked else ""
    notes = run.notes
    if notes and not run.finds_races:  # the author can do nothing about that, so the reader is told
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
    colours = colours_of(resources, fence, run)
    if not run.faults and (pixel := nan_pixel(colours, width)):
        report(rules.FAULT, 1, f"the colour of pixel {pixel} is NaN, which a GPU may draw as anything")
    picture = png(colours, width, height)
    is_live = "live" in fence.flags
    library = library_for_browser(code, catalog) if is_live else ("", "")
    return ExampleResult(code, True, caption, picture, (width, height), is_live, library=library)


def _why_not_run(fence: Fence, marks: list[Mark]) -> str | None:
    if fence.stage and fence.stage not in STAGES:
        return "The emulator does not run that stage."
    if fence.flags & {"norun", "invalid"}:
        return "Its author marked it as not to be run."
    if marks or fence.has_stage_option or (fence.stage and STAGES[fence.stage].always_runs):
        return None
    return "It asks for no result."


def caption_of(program: Program, fence: Fence, run: Run) -> str:
    """Says how an example was run."""
    if not fence.stage:
        return "Run by the emulator."
    row = STAGES[fence.stage]
    how = row.describe(program, fence.numbers)
    neighbours = neighbours_of(program.overloads_called, program.builtin_variables)
    if SUBGROUP in row.parameters and neighbours.subgroup:
        how += f", in subgroups of {fence.numbers['subgroup'][0]}"
    is_drawn = fence.draws and fence.stage == "fragment"
    summary = f" {row.summarize(program, run)}" if row.summarize else ""
    return f"{'Drawn' if is_drawn else 'Run'} by the emulator {how}.{summary}"
