"""`refgen scan`: what shaders use, and whether a target has it."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from refgen.cli.shaders import defines_option, include_option, stage_option, vulkan_option
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.availability import Target
from refgen.glsl.errors import GlslError
from refgen.glsl.lines import Place
from refgen.glsl.syntax.files import read_shader
from refgen.glsl.syntax.includes import Includes
from refgen.paths import real_path
from refgen.text import harmless
from refgen.tools.scan import Scan, report, scan
from refgen.tools.scan.files import shaders_in, stage_of

_Outcome = tuple[str, Scan | GlslError | OSError]  # after the file's name


def _target(context: click.Context, option: click.Parameter, text: str | None) -> Target | None:
    try:
        return None if text is None else bundled_catalog().target(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command("scan")
@click.argument("files", metavar="FILE_OR_FOLDER...", nargs=-1, required=True)
@click.option("--target", callback=_target, help="Such as essl:3.00, glsl:3.30, webgl1, webgl2 or vulkan.")
@stage_option
@vulkan_option
@defines_option
@include_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    files: tuple[str, ...],
    target: Target | None,
    stage: str | None,
    vulkan: bool,
    defines: dict[str, str],
    folders: tuple[Path, ...],
    as_json: bool,
) -> None:
    """List the built-ins that shaders use, and what they need."""
    catalog = bundled_catalog()

    def scan_one(includes: Includes) -> Scan:
        source = read_shader(includes.shader)
        return scan(source, catalog, stage, target, defines, vulkan=vulkan, includes=includes)

    status = 0
    entries = []
    for file, outcome in (each for name in files for each in _outcomes(name, folders, catalog, scan_one)):
        if isinstance(outcome, Scan):
            status = max(status, int(outcome.fails))
            entries.append(report.as_json(file, outcome))
            if not as_json:
                click.echo(harmless("\n".join(report.as_text(file, outcome, target))))
        else:
            status = max(status, 2 if isinstance(outcome, OSError) else 1)
            entries.append(_failure(file, outcome))
    if as_json:
        click.echo(json.dumps({"files": entries}, indent=2))
    raise SystemExit(status)


def _outcomes(
    name: str, folders: tuple[Path, ...], catalog: Catalog, scan_one: Callable[[Includes], Scan]
) -> Iterator[_Outcome]:
    """That of a file, or those of a folder's shaders. A header goes with the shaders that include it."""
    named = [Path(name)] if Path(name).is_dir() else []
    try:
        files = [str(path) for path in shaders_in(Path(name), catalog)] if named else [name]
        if not files:
            raise OSError("no file in this folder has a shader's suffix, such as .frag or .glsl")
    except OSError as error:
        yield name, error
        return
    included: set[Path] = set()
    for file in files:
        includes = Includes(Path(file), folders, within=named)
        if stage_of(includes.shader, catalog) or real_path(includes.shader) not in included:
            try:
                yield file, scan_one(includes)
            except (GlslError, OSError) as error:
                yield file, error
            included.update(includes.files)


def _failure(file: str, error: GlslError | OSError) -> dict[str, object]:
    if isinstance(error, GlslError):
        place, message = Place.of(error), error.message
    else:
        place, message = Place(None, 0, 0), error.strerror or str(error)
    click.echo(harmless(place.message(file, "error", message)), err=True)
    return {"file": file, "error": message} | report.place_as_json(place)
