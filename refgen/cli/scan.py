"""`refgen scan`: the built-ins that shaders use, and whether a target has them."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from refgen.glsl.errors import GlslError
from refgen.glsl.files import read_shader
from refgen.glsl.scan import Minimum, Scan, scan, stage_named, stage_of
from refgen.glsl.scan.targets import Target, parse_target
from refgen.glsl.versions import STAGES


def _target(context: click.Context, option: click.Parameter, text: str | None) -> Target | None:
    try:
        return None if text is None else parse_target(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _stage(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not stage_named(text):
        raise click.BadParameter(f"the stages are {', '.join(STAGES)}")
    return text and stage_named(text)


@click.command("scan")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--target", callback=_target, help="Such as essl:3.00, glsl:3.30, webgl1 or webgl2.")
@click.option("--stage", callback=_stage, metavar="NAME", help="The stage, in place of the suffix's.")
@click.option("--vulkan", is_flag=True, help="The shaders are compiled for Vulkan.")
@click.option("-D", "definitions", multiple=True, metavar="NAME=VALUE", help="Define a macro.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    files: tuple[str, ...],
    target: Target | None,
    stage: str | None,
    vulkan: bool,
    definitions: tuple[str, ...],
    as_json: bool,
) -> None:
    """List the built-ins that shaders use, and what they need."""
    split = (text.partition("=") for text in definitions)
    defines = {name: value if equals else "1" for name, equals, value in split}
    status = 0
    entries = []
    for file in files:
        try:
            result = scan(
                read_shader(Path(file)), stage or stage_of(Path(file)), target, defines, vulkan=vulkan
            )
        except GlslError as error:
            status = max(status, 1)
            entries.append(_failure(file, error.line, error.message))
        except OSError as error:
            status = 2
            entries.append(_failure(file, 0, error.strerror or str(error)))
        else:
            status = max(status, bool(result.unavailable or result.lacks_stage))
            entries.append(_entry(file, result))
            if not as_json:
                click.echo("\n".join(_lines(file, result, target)))
    if as_json:
        click.echo(json.dumps({"files": entries}, indent=2))
    raise SystemExit(int(status))


def _failure(file: str, line: int, message: str) -> dict[str, object]:
    click.echo(f"{file}{f':{line}' if line else ''}: error: {message}", err=True)
    return {"file": file, "error": message, "line": line}


def _entry(file: str, result: Scan) -> dict[str, object]:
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
        "uses": [builtin._asdict() for builtin in result.builtins],
    }


def _lines(file: str, result: Scan, target: Target | None) -> Iterator[str]:
    stage = f"{result.stage} shader" if result.stage else "stage unknown (give --stage to check it)"
    yield f"{file}: {stage}, {result.version}"
    rows = [(each.name, each.minimum, each.extensions) for each in result.builtins]
    rows.append(("all together", result.minimum, tuple(result.extensions)))
    width = max(len(name) for name, _, _ in rows)
    for name, minimum, extensions in rows:
        yield f"  {name:{width}}  {_versions(minimum)}  {' '.join(extensions)}".rstrip()
    if result.lacks_stage:
        yield f"{file}: error: {target} has no {result.stage} shaders"
    for line, _, reason, replacement in result.unavailable:
        yield f"{file}:{line}: error: {reason}" + (f"; use {replacement}" if replacement else "")
    for line, name in result.unknown:
        yield f"{file}:{line}: warning: {name} was not checked: neither the shader nor refgen's table has it"
    if target and not (result.unavailable or result.lacks_stage):
        which = "was checked" if result.unknown else "it uses"
        yield f"{file}: {target} has every built-in that {which}"


def _versions(minimum: Minimum) -> str:
    return "  ".join(f"{language.upper()} {version or 'none'}" for language, version in minimum.items())
