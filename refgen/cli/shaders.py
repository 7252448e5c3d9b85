"""What the commands that read a shader have in common."""

import re
from pathlib import Path

import click


def _defines(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, str]:
    defines: dict[str, str] = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not re.fullmatch(r"[A-Za-z_]\w*(\([\w, ]*\))?", name, re.ASCII):
            raise click.BadParameter(f"write NAME or NAME=VALUE, not {text!r}")
        if name in defines:
            raise click.BadParameter(f"{name} is given twice")
        defines[name] = value if equals else "1"
    return defines


def _stage(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    from refgen.glsl.catalog import bundled_catalog
    from refgen.tools.scan.files import stage_named

    catalog = bundled_catalog()
    if text is not None and not stage_named(text, catalog):
        raise click.BadParameter(f"the stages are {', '.join(catalog.stages)}")
    return text and stage_named(text, catalog)


stage_option = click.option(
    "--stage", callback=_stage, metavar="NAME", help="The stage, in place of the pragma's or the suffix's."
)
defines_option = click.option(
    "-D", "defines", multiple=True, metavar="NAME=VALUE", callback=_defines, help="Define a macro."
)
include_option = click.option(
    "-I",
    "folders",
    multiple=True,
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder in which #include looks.",
)
vulkan_option = click.option("--vulkan", is_flag=True, help="Read shaders as compiled for Vulkan.")
