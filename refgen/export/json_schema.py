"""The JSON Schema of the export. A later release may add members, stages and kinds."""

import json
from collections.abc import Mapping
from typing import get_args

from refgen.export.document import SCHEMA_VERSION
from refgen.export.entries import Json
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available
from refgen.model import Cell, Language


def schema(catalog: Catalog) -> str:
    root = _record(
        "The pages of a GLSL reference and the names that they document.",
        {"words": _map("The words of the language that a page explains, by name.", _ref("word"))},
        schema_version={"const": SCHEMA_VERSION},
        pages=_map("By the stem of the source file.", _ref("page")),
        builtins=_map("By name.", _ref("builtin")),
    )
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "refgen export"}
    return json.dumps(header | root | {"$defs": _page_parts() | _builtin_parts(catalog)}, indent=2) + "\n"


def _page_parts() -> Json:
    return {
        "version": {"type": "string", "pattern": r"^[0-9]\.[0-9]{1,2}$"},
        "page": _record(
            "What a page states.",
            {"keywords": _list(_text("A word or phrase to find it by."))},
            title=_text("The heading."),
            summary=_text("One line."),
            url=_text("Relative to the site, unless a base URL was given."),
            family=_text("The page's folder below the source folder."),
            is_guide=_flag("Whether it is a guide rather than the page of a built-in."),
            names=_list(_text("A name that the page documents.")),
            version_tables=_list(_ref("version_table")),
            see_also=_list(_text("A name or a page.")),
        ),
        "version_table": _record(
            "A table as the page prints it, right or wrong.",
            language={"enum": get_args(Language)},
            columns=_list(_ref("version")),
            rows=_list(_ref("version_row")),
        ),
        "version_row": _record(
            "A row has as many cells as its source, which `refgen check` compares with the columns.",
            label=_text("The names and overloads that the row is about."),
            supported=_list(_flag("Whether the version has it with no extension.")),
            cells=_list({"enum": list(Cell)}),
            notes=_list(_text("A footnote.")),
        ),
    }


def _builtin_parts(catalog: Catalog) -> Json:
    optional_version = {"anyOf": [_ref("version"), {"type": "null"}]}
    extensions = _list(_text("Any one of these provides it."))
    where = {
        "support": _ref("support"),
        "stages": _list(_text("A stage.") | {"examples": list(catalog.stages)}),
    }
    targets = _map(
        "By target, such as `webgl2` or `glsl:3.30`. One that nothing speaks of is left out.", _ref("target")
    )
    spirv = _list(_text("An instruction or a BuiltIn that it becomes for Vulkan."))
    languages = _record("For each language.", **dict.fromkeys(get_args(Language), _ref("span")))
    return {
        "span": _record(
            "When one language has something.",
            added=optional_version | {"description": "The first version that needs no extension."},
            removed=optional_version | {"description": "The first version that lacks it again."},
            extensions=extensions,
            extension_since=optional_version | {"description": "The first version with an extension for it."},
        ),
        "target": _record(
            "What one target has.",
            available={"enum": list(Available)},
            extensions=_list(_text("Enable all of these, with `#extension`.")),
        ),
        "counterpart": _record(
            "What another language has for a built-in.",
            language=_text("Such as HLSL or CUDA."),
            names=_list(_text("A name.")),
            difference=_text("How it behaves otherwise; empty if no difference is known."),
        ),
        "device_need": _record(
            "Something that a Vulkan device must have.",
            when=_text("The uses that need it, in words; empty if all do."),
            capabilities=_list(_text("A SPIR-V capability or extension by which a module asks for it.")),
            ways=_list(_ref("device_way")),
        ),
        "device_way": _record(
            "One way to meet a need. A part that does not apply is empty.",
            struct=_text("The struct that has the member."),
            member=_text("A feature to enable, or a property to check."),
            value=_text("What the property must hold."),
            extension=_text("A device extension."),
            core=_text("The version of Vulkan that has it without the extension."),
        ),
        "example": _record(
            "An example as its page has it.",
            title=_text("The heading above it; empty if it has none."),
            code=_text("GLSL. A `// =>` with nothing after it is a result that the site computes."),
            options=_list(_text("A word after `glsl` in its fence, such as a stage.")),
        ),
        "member": _record("A member of a struct or a block.", name=_text("As code."), type=_text("A type.")),
        "word": _record(
            "A word of the language.",
            kind=_text("What it is.") | {"examples": ["type", "keyword", "qualifier", "layout", "macro"]},
            summary=_text("One line of plain text."),
            url=_text("Where it is explained."),
            targets=targets,
        ),
        "support": languages | {"required": ["glsl", "essl"]},
        "builtin": _record(
            "A function, variable, constant or statement.",
            {
                "targets": targets,
                "description": _text("Its page's description, as Markdown."),
                "traps": _text("Its page's Traps section, as Markdown; empty if it has none."),
                "generic_signatures": _list(_text("A prototype as its page prints it, with `genType`.")),
                "members": _list(_ref("member")),
                "examples": _list(_ref("example")),
                "counterparts": _list(_ref("counterpart")),
                "spirv": spirv,
                "vulkan": _list(_ref("device_need")),
            },
            kind=_text("What it is.")
            | {"examples": ["function", "variable", "constant", "statement", "struct", "macro"]},
            page=_text("Its key in `pages`."),
            url=_text("That page's URL."),
            summary=_text("That page's summary."),
            facts_from={
                "enum": ["table", "page"],
                "description": "The catalog, or else the page.",
            },
            **where,
            extensions=extensions,
            type=_text_or_null("The type of a variable or constant."),
            overloads=_list(_ref("overload")),
            declarations=_list(_ref("declaration")),
            replacement=_text_or_null("What to write in place of a legacy name."),
            equivalents=_map("Its names in HLSL, WGSL and Metal.", _list(_text("A name."))),
            opengl_only=_flag("Whether Vulkan is known to lack it."),
            see_also=_list(_text("A name or a page.")),
        ),
        "overload": _record(
            "One signature, with no generic type and no optional parameter.",
            {
                "targets": targets,
                "spirv": spirv,
                "variadic": _flag("Whether it takes any further arguments."),
            },
            signature=_text("As code."),
            returns=_text("A type."),
            parameters=_list(_ref("parameter")),
            **where,
            undefined=_text_or_null(
                "A GLSL condition on the parameters under which the result is undefined."
            ),
        ),
        "parameter": _record(
            "A parameter.",
            name=_text("As the page names it."),
            type=_text("A type."),
            direction={"enum": ["in", "out", "inout"]},
            constant=_flag("Whether the argument must be a constant expression."),
            description=_text("Plain text; empty if the page has none."),
        ),
        "declaration": _record(
            "A variable, constant or statement as some stages see it.",
            {"targets": targets, "spirv": spirv},
            declaration=_text("As code."),
            type=_text("A type."),
            storage={"enum": ["in", "out", "uniform", "const", "statement", None]},
            value=_text_or_null("The least value of a limit, as code."),
            **where,
        ),
    }


def _record(about: str, optional: Mapping[str, object] = {}, /, **required: object) -> Json:
    """`optional` has the members that an earlier release's export lacks."""
    return {
        "description": about,
        "type": "object",
        "properties": {**required, **optional},
        "required": list(required),
    }


def _map(about: str, values: Json) -> Json:
    return {"description": about, "type": "object", "additionalProperties": values}


def _list(items: Json) -> Json:
    return {"type": "array", "items": items}


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _text(about: str) -> Json:
    return {"description": about, "type": "string"}


def _text_or_null(about: str) -> Json:
    return {"description": about, "type": ["string", "null"]}


def _flag(about: str) -> Json:
    return {"description": about, "type": "boolean"}
