"""`refgen scan`: the built-ins that shaders use, and whether a target has them."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from refgen.cli.shaders import defines_option, tell_of
from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.availability import Target
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.files import read_shader
from refgen.glsl.syntax.includes import Includes
from refgen.tools.scan import Scan, scan, stage_named, stage_of
from refgen.tools.scan.needs import Minimum


def _target(context: click.Context, option: click.Parameter, text: str | None) -> Target | None:
    try:
        return None if text is None else bundled_catalog().target(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _stage(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not stage_named(text, bundled_catalog()):
        raise click.BadParameter(f"the stages are {', '.join(bundled_catalog().stages)}")
    return text and stage_named(text, bundled_catalog())


@click.command("scan")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--target", callback=_target, help="Such as essl:3.00, glsl:3.30, webgl1 or webgl2.")
@click.option("--stage", callback=_stage, metavar="NAME", help="The stage, in place of the suffix's.")
@click.option("--vulkan", is_flag=True, help="The shaders are compiled for Vulkan.")
@defines_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    files: tuple[str, ...],
    target: Target | None,
    stage: str | None,
    vulkan: bool,
    defines: dict[str, str],
    as_json: bool,
) -> None:
    """List the built-ins that shaders use, and what they need."""
    catalog = bundled_catalog()
    status = 0
    entries = []
    for file in files:
        path = Path(file)
        includes = Includes(path)
        try:
            result = scan(
                read_shader(path),
                catalog,
                stage or stage_of(path, catalog),
                target,
                defines,
                vulkan=vulkan,
                includes=includes,
            )
        except GlslError as error:
            status = max(status, 1)
            entries.append(_failure(file, error.line, _cause(error, includes)))
        except OSError as error:
            status = 2
            entries.append(_failure(file, 0, error.strerror or str(error)))
        else:
            status = max(status, bool(result.unavailable or result.lacks_stage))
            entries.append(_entry(file, result, includes))
            if not as_json:
                click.echo("\n".join(_lines(file, result, target, includes)))
    if as_json:
        click.echo(json.dumps({"files": entries}, indent=2))
    raise SystemExit(int(status))


def _cause(error: GlslError, includes: Includes) -> str:
    unread = ", ".join(dict.fromkeys(name for _, name in includes.unread))
    hint = f" (it may depend on what was not read: {unread})" if unread else ""
    return _within(includes, error.line) + error.message + hint


def _within(includes: Includes, line: int) -> str:
    return f"in {includes.named_on[line]}: " if line in includes.named_on else ""


def _failure(file: str, line: int, message: str) -> dict[str, object]:
    tell_of(file, line, "error", message)
    return {"file": file, "error": message, "line": line}


def _entry(file: str, result: Scan, includes: Includes) -> dict[str, object]:
    return {
        "file": file,
        "stage": result.stage,
        "language": result.version.language,
        "version": result.version.version,
        "builtins": [builtin.name for builtin in result.builtins],
        "extensions": result.extensions,
        "minimum": result.minimum,
        "unavailable": [each._asdict() for each in result.unavailable],
        "target_lacks_stage": result.lacks_stage,
        "unknown": [each._asdict() for each in result.unknown],
        "unread_includes": [{"line": line, "name": name} for line, name in includes.unread],
        "uses": [builtin._asdict() for builtin in result.builtins],
    }


def _lines(file: str, result: Scan, target: Target | None, includes: Includes) -> Iterator[str]:
    stage = f"{result.stage} shader" if result.stage else "stage unknown (give --stage to check it)"
    yield f"{file}: {stage}, {result.version}"
    rows = [(each.name, each.minimum, each.extensions) for each in result.builtins]
    rows.append(("all together", result.minimum, tuple(result.extensions)))
    width = max(len(name) for name, _, _ in rows)
    for name, minimum, extensions in rows:
        yield f"  {name:{width}}  {_versions(minimum)}  {' '.join(extensions)}".rstrip()
    if target and result.lacks_stage:
        yield f"{file}: error: {target.release} has no {result.stage} shaders"
    for line, _, reason, replacement in result.unavailable:
        yield f"{file}:{line}: error: {_within(includes, line)}{reason}" + (
            f"; use {replacement}" if replacement else ""
        )
    for line, name in result.unknown:
        yield f"{file}:{line}: warning: {name} was not checked: neither the shader nor refgen's table has it"
    for line, name in includes.unread:
        yield f"{file}:{line}: warning: {name} was not read: it is not a file within the shader's folder"
    if target and not (result.unavailable or result.lacks_stage):
        which = "was checked" if result.unknown or includes.unread else "it uses"
        yield f"{file}: {target} has every built-in that {which}"


def _versions(minimum: Minimum) -> str:
    return "  ".join(f"{language.upper()} {version or 'none'}" for language, version in minimum.items())
