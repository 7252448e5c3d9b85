"""`refgen eval`: the values of GLSL expressions."""

from __future__ import annotations

import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from refgen.glsl.errors import GlslError, LibraryError
from refgen.text import harmless

if TYPE_CHECKING:
    from refgen.glsl.catalog import Catalog


class Expressions(click.Command):
    """Takes `-1.0` and `-x` as expressions, though they look like options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        options: list[str] = []
        expressions: list[str] = []
        for before, arg in zip(["", *args], args[:end], strict=False):
            is_option = arg == "-h" or (arg.startswith("--") and arg[2:].partition("=")[0].isalpha())
            (options if is_option or before == "--library" else expressions).append(arg)
        return super().parse_args(ctx, [*options, "--", *expressions, *args[end + 1 :]])


@click.command("eval", cls=Expressions)
@click.argument("expressions", metavar="EXPR...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each expression.")
@click.option(
    "--library",
    "libraries",
    multiple=True,
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    help="A GLSL file whose functions can be called. May be repeated.",
)
def command(expressions: tuple[str, ...], as_json: bool, libraries: tuple[Path, ...]) -> None:
    """Evaluate GLSL expressions, such as 'mix(vec2(0), vec2(1, 2), 0.5)'."""
    gc.set_threshold(200_000)  # nearly all that this command makes is modules, and they are no garbage
    catalog = _catalog_with(libraries)
    succeeded = [_print_value(expression, catalog, as_json) for expression in expressions]
    raise SystemExit(0 if all(succeeded) else 1)


def _catalog_with(libraries: tuple[Path, ...]) -> Catalog:
    from refgen.glsl.catalog import bundled_catalog

    if not libraries:
        return bundled_catalog()
    from refgen.glsl.library import LibraryFiles, with_library

    try:
        return with_library(bundled_catalog(), LibraryFiles(libraries, within=[Path()]))
    except LibraryError as error:
        click.echo(harmless(f"{error.file}:{error.line}: error: {error.message}"), err=True)
        raise SystemExit(1) from None


def _print_value(expression: str, catalog: Catalog, as_json: bool) -> bool:
    from refgen.glsl.evaluation import evaluate_any, one_lane
    from refgen.glsl.run.printing import literal, scalars

    def tell(severity: str, message: str) -> None:
        shortened = expression if len(expression) <= 60 else expression[:57] + "..."
        click.echo(f"{shortened!r}: {severity}: {message}", err=True)

    lanes = one_lane(lambda message: tell("warning", message))
    try:
        type, data = evaluate_any(expression, lanes=lanes, catalog=catalog)
    except GlslError as error:
        message = f"line {error.line}: {error.message}" if "\n" in expression else error.message
        if as_json:
            click.echo(json.dumps({"error": message}))
        else:
            tell("error", message)
        return False
    click.echo(
        json.dumps({"type": str(type), "value": scalars(type, data)}) if as_json else literal(type, data)
    )
    return True
