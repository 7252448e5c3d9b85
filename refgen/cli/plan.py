"""`refgen plan`: choose a local size and cover a grid."""

import json
import re
from dataclasses import astuple
from pathlib import Path

import click

from refgen.glsl.errors import GlslError
from refgen.glsl.lines import Place
from refgen.glsl.syntax.files import read_shader
from refgen.tools.plan.code import MARKER, defines, insert_defines, skeleton
from refgen.tools.plan.sizes import Device, Plan, Triple, make_plan

FIELDS = ("local_size", "groups", "repeat", "repeat_offset")
DEFAULT_INVOCATIONS, DEFAULT_SIZE, DEFAULT_GROUPS = astuple(Device())


def _sizes(text: str, separator: str, fewest: int, example: str) -> Triple:
    """Up to three positive whole numbers. The axes that are left out get 1."""
    parts = re.split(separator, text)
    if not (fewest <= len(parts) <= 3 and all(re.fullmatch(r"\s*[0-9]{1,30}\s*", part) for part in parts)):
        raise click.BadParameter(f"{text!r} is not of the form {example}")
    x, y, z = [*map(int, parts), 1, 1][:3]
    if 0 in (x, y, z):
        raise click.BadParameter(f"every size in {text!r} must be at least 1")
    return x, y, z


def _grid(ctx: click.Context, param: click.Parameter, text: str) -> Triple:
    return _sizes(text, "[xX×]", 1, "4096, 1920x1080 or 64x64x64")


def _per_axis(ctx: click.Context, param: click.Parameter, text: str) -> Triple:
    return _sizes(text, ",", 3, "1024,1024,64")


@click.command()
@click.argument("grid", callback=_grid, metavar="WxH[xD]")
@click.option(
    "--max-invocations",
    type=click.IntRange(min=1),
    default=DEFAULT_INVOCATIONS,
    show_default=True,
    metavar="N",
    help="The device's GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS.",
)
@click.option(
    "--max-size",
    callback=_per_axis,
    default=",".join(map(str, DEFAULT_SIZE)),
    show_default=True,
    metavar="X,Y,Z",
    help="Its GL_MAX_COMPUTE_WORK_GROUP_SIZE.",
)
@click.option(
    "--max-groups",
    callback=_per_axis,
    default=",".join(map(str, DEFAULT_GROUPS)),
    show_default=True,
    metavar="X,Y,Z",
    help="Its GL_MAX_COMPUTE_WORK_GROUP_COUNT.",
)
@click.option(
    "--shader",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"Print this shader with the plan's #defines in place of the line `{MARKER}`.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the plan as JSON.")
def command(
    grid: Triple,
    max_invocations: int,
    max_size: Triple,
    max_groups: Triple,
    shader: Path | None,
    as_json: bool,
) -> None:
    """Choose a local size and cover a grid."""
    plan = make_plan(grid, Device(max_invocations, max_size, max_groups))
    filled = {"shader": _fill(shader, plan)} if shader else {}
    if as_json:
        click.echo(json.dumps({**{field: plan.per_axis(field) for field in FIELDS}, **filled}))
    elif shader:
        click.echo(filled["shader"].encode("utf-8"), nl=False)  # as bytes, to keep the shader's line ends
    else:
        click.echo(_describe(plan), nl=False)


def _fill(shader: Path, plan: Plan) -> str:
    try:
        return insert_defines(read_shader(shader), plan)
    except GlslError as error:
        line = error.line or 1
        click.echo(Place(None, line, line).message(str(shader), "error", error.message), err=True)
        raise SystemExit(1) from error


def _describe(plan: Plan) -> str:
    def row(field: str, remark: str = "") -> str:
        return f"{field.replace('_', ' '):15}{' x '.join(map(str, plan.per_axis(field)))}{remark}"

    lines = [
        row("cells"),
        row("local_size", f"  ({plan.invocations} to a group)"),
        row("groups", "  glDispatchCompute({}, {}, {})".format(*plan.per_axis("groups"))),
        row("repeat"),
        row("repeat_offset"),
        f"{'waste':15}{plan.idle_share:.1%} of the turns fall outside the grid",
        "",
        *(f"#define {name} {value}" for name, value in defines(plan).items()),
        "",
        skeleton(plan),
    ]
    return "\n".join(lines)
