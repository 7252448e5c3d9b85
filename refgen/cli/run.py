"""`refgen run`: dispatch a compute shader in the emulator."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal

import click

from refgen.cli.progress import progress_bar
from refgen.cli.shaders import defines_option, include_option, vulkan_option
from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.support import is_core
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.limits import MAX_STEPS, MAX_SUBGROUP_SIZE
from refgen.glsl.lines import LineMap, Place
from refgen.text import harmless

Pairs = tuple[tuple[str, str], ...]


def _groups(context: click.Context, option: click.Parameter, text: str) -> tuple[int, ...]:
    counts = [count.strip() for count in re.split("[,x]", text)]
    if len(counts) > 3 or not all(re.fullmatch(r"0*[1-9][0-9]{0,29}", count) for count in counts):
        raise click.BadParameter("write one to three positive whole numbers, such as 8,8,1")
    return (*map(int, counts), 1, 1)[:3]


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


@click.command("run")
@click.argument("shader", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--groups", required=True, metavar="X,Y,Z", callback=_groups, help="Workgroups on each axis.")
@_pair_option("--buffer", "buffers", "N=FILE", "Fill a buffer from .npy or .bin, or with zeros:LENGTH.")
@_pair_option("--image", "images", "N=FILE", "Fill an image from .npy or .png, or with zeros:WxH.")
@_pair_option("--texture", "textures", "N=FILE", "Give a sampler a texture from .npy or .png.")
@click.option("--filter", type=click.Choice(["linear", "nearest"]), default="linear", help="For textures.")
@click.option(
    "--wrap", type=click.Choice(["clamp", "repeat", "mirror"]), default="clamp", help="For textures."
)
@_pair_option("--uniform", "uniforms", "NAME=EXPR", "Set a uniform to a GLSL expression.")
@click.option(
    "--constant", "constants", multiple=True, metavar="ID=VALUE", callback=_constants,
    help="Set a specialization constant.",
)  # fmt: skip
@defines_option
@include_option
@vulkan_option
@click.option("--subgroup-size", type=click.IntRange(1, MAX_SUBGROUP_SIZE), default=32, show_default=True)
@_pair_option("--save", "saves", "N=FILE", "Write a buffer or an image after the run.")
@click.option(
    "--coverage", is_flag=True, help="Report outputs never written, or written by several invocations."
)
@click.option(
    "--max-steps", type=click.IntRange(1), default=MAX_STEPS, show_default=True,
    help="Stop an invocation after this many statements, operators and loop passes.",
)  # fmt: skip
def command(
    shader: Path,
    groups: tuple[int, int, int],
    buffers: Pairs,
    images: Pairs,
    textures: Pairs,
    filter: Literal["linear", "nearest"],
    wrap: Literal["clamp", "repeat", "mirror"],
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
    """Dispatch a compute shader, and report what a GPU would hide.

    N is a binding, SET.BINDING, or the name of a block, image or sampler.
    """
    from refgen.glsl import emulator
    from refgen.glsl.syntax.files import read_shader
    from refgen.glsl.syntax.includes import Includes
    from refgen.tools.run import summary
    from refgen.tools.run.bindings import Bindings
    from refgen.tools.run.constants import review_constants

    def tell(place: Place, severity: str, message: str) -> None:
        click.echo(harmless(place.message(str(shader), severity, message)), err=True)

    def note(line: int, message: str) -> None:
        tell(sources.place(line), "note", message)

    sources = LineMap()
    try:
        program = emulator.compile_shader(
            read_shader(shader), _stage(shader), defines,
            includes=Includes(shader, folders), vulkan=vulkan, constants=constants,
        )  # fmt: skip
        if program.stage != "compute":
            raise NotEmulated(f"running a {program.stage} shader is not emulated")
        sources = program.sources
        review_constants(program, constants, note)
        bindings = Bindings(program, groups, note, filter, wrap)
        bindings.fill(dict(buffers), dict(images), dict(textures), dict(uniforms))
        save = bindings.saver(saves)
        covered = emulator.Coverage(bindings.resources) if coverage else None
        with progress_bar() as progress:
            show_progress = partial(progress, "Running workgroups")
            options = emulator.Options(subgroup_size, (), max_steps, show_progress, _print)
            run = emulator.run_compute(bindings.resources, groups, options, covered)
    except GlslError as error:
        hint = "; if it does end, raise --max-steps" if "steps for one" in error.message else ""
        tell(Place.of(sources.located(error)), "error", error.message + hint)
        raise SystemExit(1) from None
    for remark in run.notes:
        tell(remark.place, "note", summary.fault_text(remark) if remark.count else remark.message)
    for fault in run.faults:
        tell(fault.place, f"error {fault.kind}", summary.fault_text(fault))
    save()
    has_gaps = False
    for result in covered.results() if covered else ():
        has_gaps |= bool(result.unwritten.any() or result.contested.any())
        click.echo(
            sources.place(result.item.line).message(str(shader), "coverage", summary.coverage_text(result))
        )
    if not saves and not coverage:
        for line in summary.contents(bindings.resources):
            click.echo(line)
    click.echo(summary.totals(run))
    raise SystemExit(1 if run.faults or has_gaps else 0)


def _stage(shader: Path) -> str:
    """Compute, unless the suffix names a ray-tracing or mesh stage: that is checked, and refused by name."""
    from refgen.tools.scan.files import stage_of

    catalog = bundled_catalog()
    stage = stage_of(shader, catalog)
    return stage if stage and not is_core(catalog.stages[stage].support) else "compute"
