"""`refgen run`: run a compute or fragment shader in the emulator."""

import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal

import click

from refgen.cli.progress import progress_bar
from refgen.cli.shaders import defines_option, include_option, stage_option, vulkan_option
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_STEPS, MAX_SUBGROUP_SIZE
from refgen.glsl.lines import LineMap, Place
from refgen.text import harmless

Pairs = tuple[tuple[str, str], ...]
DEFAULT_SIZE = (640, 360)
MAX_SIDE = 16_384


def _groups(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    counts = [count.strip() for count in re.split("[,x]", text)]
    if len(counts) > 3 or not all(re.fullmatch(r"0*[1-9][0-9]{0,29}", count) for count in counts):
        raise click.BadParameter("write one to three positive whole numbers, such as 8,8,1")
    return (*map(int, counts), 1, 1)[:3]


def _two_numbers(
    least: int, context: click.Context, option: click.Parameter, text: str | None
) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r" *([0-9]{1,9}) *[,xX×] *([0-9]{1,9}) *", text)
    if not match or not all(least <= int(number) <= MAX_SIDE for number in match.groups()):
        raise click.BadParameter(f"write {option.metavar}, with whole numbers from {least} to {MAX_SIDE}")
    return int(match[1]), int(match[2])


def _pairs(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> Pairs:
    pairs: list[tuple[str, str]] = []
    for text in texts:
        key, _, value = text.partition("=")
        if not key or not value:
            raise click.BadParameter(f"write {option.metavar}, not {text!r}")
        if option.name != "saves" and any(key.strip() == earlier for earlier, _ in pairs):
            raise click.BadParameter(f"{key} is given twice")
        pairs.append((key.strip(), value))
    return tuple(pairs)


def _constants(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[int, str]:
    pairs = _pairs(context, option, texts)
    if not all(re.fullmatch(r"0|[1-9][0-9]{0,9}", key) for key, _ in pairs):
        raise click.BadParameter("write ID=VALUE, where ID is the number in constant_id")
    return {int(key): value for key, value in pairs}


def _pair_option(flag: str, name: str, metavar: str, help: str) -> Callable[[Any], Any]:
    return click.option(flag, name, multiple=True, metavar=metavar, callback=_pairs, help=help)


def _print(message: str) -> None:
    click.echo(harmless(message.removesuffix("\n")))


def _check_options(by_stage: dict[str, dict[str, object]], stage: str) -> None:
    for owner, options in by_stage.items() if stage in by_stage else ():
        for flag in [flag for flag, value in options.items() if value and owner != stage]:
            hint = f"; if it is a {owner} shader, give --stage {owner}"
            raise click.UsageError(f"{flag} is not for a {stage} shader{hint}")


@click.command("run")
@click.argument("shader", type=click.Path(dir_okay=False, path_type=Path))
@stage_option
@click.option(
    "--groups", metavar="X,Y,Z", callback=_groups, help="A compute shader's workgroups on each axis."
)
@click.option(
    "--size", metavar="WxH", callback=partial(_two_numbers, 1),
    help="The picture that a fragment shader draws.  [default: {}x{}]".format(*DEFAULT_SIZE),
)  # fmt: skip
@click.option(
    "--at", metavar="X,Y", callback=partial(_two_numbers, 0), help="Print the outputs of this pixel."
)
@_pair_option("--input", "inputs", "NAME=EXPR", "Set a fragment input to an expression of gl_FragCoord.")
@click.option(
    "--prelude", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read this file before the shader.",
)  # fmt: skip
@_pair_option("--buffer", "buffers", "N=FILE", "Fill a buffer from .npy or .bin, or with zeros:LENGTH.")
@_pair_option("--image", "images", "N=FILE", "Fill an image from .npy or .png, or with zeros:WxH.")
@_pair_option("--texture", "textures", "N=FILE", "Give a sampler a texture from .npy or .png.")
@_pair_option("--scene", "scenes", "N=FILE", "Fill an acceleration structure with triangles from .npy.")
@click.option("--filter", type=click.Choice(["linear", "nearest"]), default="linear", help="For textures.")
@click.option(
    "--wrap", type=click.Choice(["clamp", "repeat", "mirror"]),
    help="For textures.  [default: clamp, or repeat for Shadertoy]",
)  # fmt: skip
@_pair_option("--uniform", "uniforms", "NAME=EXPR", "Set a uniform to a GLSL expression.")
@click.option(
    "--constant", "constants", multiple=True, metavar="ID=VALUE", callback=_constants,
    help="Set a specialization constant.",
)  # fmt: skip
@defines_option
@include_option
@vulkan_option
@click.option("--subgroup-size", type=click.IntRange(1, MAX_SUBGROUP_SIZE), default=32, show_default=True)
@_pair_option("--save", "saves", "N=FILE", "Write a buffer, an image or a fragment output after the run.")
@click.option(
    "--coverage", is_flag=True, help="Report outputs never written, or written by several invocations."
)
@click.option(
    "--max-steps", type=click.IntRange(1), default=MAX_STEPS, show_default=True,
    help="Stop an invocation after this many statements, operators and loop passes.",
)  # fmt: skip
def command(
    shader: Path,
    stage: str | None,
    groups: tuple[int, int, int] | None,
    size: tuple[int, int] | None,
    at: tuple[int, int] | None,
    inputs: Pairs,
    prelude: Path | None,
    buffers: Pairs,
    images: Pairs,
    textures: Pairs,
    scenes: Pairs,
    filter: Literal["linear", "nearest"],
    wrap: Literal["clamp", "repeat", "mirror"] | None,
    uniforms: Pairs,
    constants: dict[int, str],
    defines: dict[str, str],
    folders: tuple[Path, ...],
    vulkan: bool,
    subgroup_size: int,
    saves: Pairs,
    coverage: bool,
    max_steps: int,
) -> None:
    """Run a compute, fragment or Shadertoy shader, and report what a GPU would hide.

    N is a binding, SET.BINDING, or the name of a block, image, sampler, scene or fragment output.
    """
    from refgen.glsl import emulator
    from refgen.glsl.syntax.includes import Includes
    from refgen.tools.run import shadertoy, summary
    from refgen.tools.run.bindings import Bindings
    from refgen.tools.run.constants import review_constants
    from refgen.tools.run.loading import load_shader
    from refgen.tools.run.picture import Picture

    def tell(place: Place, severity: str, message: str) -> None:
        click.echo(harmless(place.message(str(shader), severity, message)), err=True)

    def note(line: int, message: str) -> None:
        tell(sources.place(line), "note", message)

    own: dict[str, dict[str, object]] = {
        "compute": {"--groups": groups, "--coverage": coverage},
        "fragment": {"--size": size, "--at": at, "--input": inputs},
    }
    sources = LineMap()
    try:
        includes = Includes(shader, folders, prelude=prelude)
        loaded = load_shader(
            includes, stage, defines, constants, vulkan=vulkan, on_stage=partial(_check_options, own)
        )
        program, sources, picture = loaded.program, loaded.program.sources, None
        if program.stage == "fragment":
            width, height = size or DEFAULT_SIZE
            if at and (at[0] >= width or at[1] >= height):
                raise click.UsageError(f"--at {at[0]},{at[1]} is outside the picture of {width}x{height}")
            groups, picture = (width, height, 1), Picture(loaded, (width, height), note)
        if not groups:
            raise click.UsageError("Missing option '--groups', which a compute shader needs.")
        review_constants(program, constants, note)
        wrap = wrap or ("repeat" if loaded.is_shadertoy else "clamp")
        bindings = Bindings(program, groups, note, filter, wrap, picture)
        bindings.fill(dict(buffers), dict(images), dict(textures), dict(uniforms), dict(scenes))
        if picture:
            picture.set_inputs(bindings.resources, dict(inputs))
        save = bindings.saver(saves)
        covered = emulator.Coverage(bindings.resources) if coverage else None
        with progress_bar(ticks=True) as progress:
            show_progress = partial(progress, "Drawing" if picture else "Running workgroups")
            show_progress(0, 1)
            on_progress = show_progress if sys.stderr.isatty() else None  # a run is quicker without
            options = emulator.Options(subgroup_size, (), max_steps, on_progress, _print)
            if picture:
                run = emulator.run_fragment(bindings.resources, picture.width, picture.height, options)
            else:
                run = emulator.run_compute(bindings.resources, groups, options, covered)
        if loaded.is_shadertoy:
            run = shadertoy.as_written(run)
    except GlslError as error:
        hint = "; if it does end, raise --max-steps" if "steps for one" in error.message else ""
        tell(Place.of(sources.located(error)), "error", error.message + hint)
        raise SystemExit(1) from None
    for remark in run.notes:
        tell(remark.place, "note", summary.fault_text(remark) if remark.count else remark.message)
    for fault in run.faults:
        tell(fault.place, f"error {fault.kind}", summary.fault_text(fault))
    save(run)
    has_gaps = False
    for result in covered.results() if covered else ():
        has_gaps |= bool(result.unwritten.any() or result.contested.any())
        click.echo(
            sources.place(result.item.line).message(str(shader), "coverage", summary.coverage_text(result))
        )
    if not saves and not coverage:
        for line in summary.contents(bindings.resources):
            click.echo(line)
    for line in picture.pixel(run, *at) if picture and at else ():
        click.echo(line)
    click.echo(summary.totals(run))
    raise SystemExit(1 if run.faults or has_gaps else 0)
