"""Lists what programs can depend on. `python surface.py > surface.json`, run in a release, records it."""

import dataclasses
import enum
import importlib
import inspect
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import click

STORED = Path(__file__).with_name("stored")
MODULES = ("refgen", "refgen.model", "refgen.glsl.emulator", "refgen.glsl.table", "refgen.glsl.errors")
SHADER = "#version 300 es\nvoid main() { gl_Position = vec4(fma(1.0, 2.0, gl_Fog2)); }\n"


def commands():
    from refgen.cli import COMMANDS, main

    for name in COMMANDS:
        yield name
        for parameter in main.get_command(click.Context(main), name).params:
            if isinstance(parameter, click.Option):
                for flag in (*parameter.opts, *parameter.secondary_opts):
                    yield f"{name} {flag}"
                    yield from (f"{name} {flag} {each}" for each in getattr(parameter.type, "choices", ()))


def rules():
    from refgen.checks import RULES

    return RULES


def python():
    for module in map(importlib.import_module, MODULES):
        own = [name for name, each in vars(module).items() if _is_defined_in(module, each)]
        for name in getattr(module, "__all__", own):
            if not name.startswith("_"):
                yield from _members(f"{module.__name__}.{name}", getattr(module, name))
    mix, layer = map(importlib.import_module("refgen.glsl.table").lookup, ("mix", "gl_Layer"))
    overload = mix.overloads[0]
    found = {
        "lookup()": mix, "overload": overload, "declaration": layer.declarations[0],
        "parameter": overload.parameters[0], "support": mix.support["glsl"], "accuracy": overload.accuracy,
    }  # fmt: skip
    yield from (f"{what}.{name}" for what, each in found.items() for name in dir(each) if name[0] != "_")


def json_members():
    with tempfile.TemporaryDirectory() as folder:
        shader = Path(folder, "a.vert")
        shader.write_text(SHADER, encoding="utf-8")
        pages = STORED / "pages"
        runs = {
            "export": ["export", pages],
            "check": ["check", pages, "--format", "json"],
            "verify": ["verify", pages, "--format", "json"],
            "eval": ["eval", "--json", "vec2(1)"],
            "plan": ["plan", "640x480", "--json"],
            "scan": ["scan", shader, "--target", "webgl2", "--json"],
        }
        for name, arguments in runs.items():
            command = [sys.executable, "-m", "refgen", *arguments]
            yield from _paths(name, json.loads(subprocess.run(command, capture_output=True).stdout))


def urls():
    import refgen

    with tempfile.TemporaryDirectory() as folder:
        refgen.build(None, folder, emulate=False, base_url="https://example.org/")
        files = (path.relative_to(folder) for path in Path(folder).rglob("[!.]*") if path.is_file())
        return [path.as_posix() for path in files if path.parts[0] != "assets"]


PARTS = {each.__name__: each for each in (commands, rules, python, json_members, urls)}


def _is_defined_in(module, value):
    return getattr(value, "__module__", None) == module.__name__


def _members(name, value):
    yield name
    if inspect.isclass(value):
        fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
        names = [field.name for field in fields] or getattr(value, "_fields", ())
        yield from (f"{name}.{field} at {position}" for position, field in enumerate(names))
        yield from (f"{name}.{field}" for field in names)  # only with slots does the class have them too
        for member, content in vars(value).items():
            if not member.startswith("_"):
                yield f"{name}.{member}" + (f" = {content.value}" if isinstance(content, enum.Enum) else "")
    elif callable(value):
        for position, parameter in enumerate(inspect.signature(value).parameters.values()):
            place = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"at {position}"
            yield f"{name}({parameter.name} {place})"


def _paths(prefix, value):
    yield prefix
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _paths(f"{prefix}.{key}", member)
    elif isinstance(value, list):
        for member in value:
            yield from _paths(f"{prefix}[]", member)


if __name__ == "__main__":
    print(json.dumps({name: sorted(set(part())) for name, part in PARTS.items()}, indent=0))
