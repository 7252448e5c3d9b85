import json

import jsonschema
import pytest
import sphobjinv
from markdown_it import MarkdownIt

from refgen import bundled
from refgen.export import inventory, schema, to_json
from refgen.source import load
from tests.catalog import CATALOG
from tests.source.pages import (
    FRAGMENT,
    cite,
    parameter_list,
    prototype,
    read,
    refentry,
    row,
    section,
    table,
    versions,
)

SCHEMA = json.loads(schema(CATALOG))
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)

POW = refentry(
    name="pow",
    synopsis=prototype("pow", "base", "power").replace("float", "genType"),
    rest=parameter_list("base", "power")
    + section("versions", versions(("pow", "#newin46#")))
    + section("seealso", f"<para>{cite('exp', 'pow', 'exp')} <function>log</function></para>"),
)


def export(folder, files, **options):
    document = json.loads(to_json(read(folder, files), CATALOG, **options))
    VALIDATOR.validate(document)
    return document


def test_pages_hold_what_they_state_and_builtins_what_is_true(tmp_path):
    document = export(tmp_path, {"pow.xml": POW}, base_url="https://a.example/glsl")
    (stated,) = document["pages"]["pow"]["version_tables"]
    assert (stated["language"], stated["rows"][0]["supported"]) == ("glsl", [False] * 12 + [True])
    entry = document["builtins"]["pow"]
    assert [entry["support"][language]["added"] for language in ("glsl", "essl")] == ["1.10", "1.00"]
    assert (entry["kind"], entry["url"], entry["see_also"]) == (
        "function",
        "https://a.example/glsl/pow.html",
        ["exp", "log"],
    )


def test_overloads_are_concrete_and_use_the_names_and_texts_of_the_page(tmp_path):
    overloads = export(tmp_path, {"pow.xml": POW})["builtins"]["pow"]["overloads"]
    assert [found["signature"] for found in overloads[:5]] == [
        f"{t} pow({t} base, {t} power)" for t in ("float", "vec2", "vec3", "vec4", "float16_t")
    ]
    assert [parameter["description"] for parameter in overloads[1]["parameters"]] == [
        "About base.",
        "About power.",
    ]
    assert "base < 0" in overloads[0]["undefined"]


def test_a_name_that_the_table_lacks_takes_its_facts_from_the_page(tmp_path):
    entries = export(tmp_path, {"fold.html": FRAGMENT})["builtins"]
    assert set(entries) == {"fold", "gl_Folds"}  # nothing declares `unfold`
    fold = entries["fold"]
    assert (fold["facts_from"], fold["support"]["essl"]["added"], fold["support"]["glsl"]["added"]) == (
        "page",
        "3.00",
        None,
    )
    assert [found["signature"] for found in fold["overloads"]] == [
        "vec2 fold(out vec2 v)",
        "vec2 fold(out vec2 v, int times)",
    ]
    variable = entries["gl_Folds"]
    assert (variable["kind"], variable["type"], variable["support"]["essl"]["added"]) == (
        "variable",
        "int[2]",
        None,
    )


def test_each_name_of_an_api_page_has_its_own_row(tmp_path):
    head = row("OpenGL Version", "2.0", "3.0", "4.5")
    page = refentry(
        table(head, row("glFold", "✔", "✔", "-") + row("glFoldNamed", "-", "ext", "✔")),
        name="glFold",
        synopsis=prototype("glFold") + prototype("glFoldNamed"),
    )
    entries = export(tmp_path, {"glFold.xml": page})["builtins"]
    spans = [entries[name]["support"]["gl"] for name in ("glFold", "glFoldNamed")]
    assert [(s["added"], s["removed"], s["extension_since"]) for s in spans] == [
        ("2.0", "4.5", None),
        ("4.5", None, "3.0"),
    ]


def test_text_from_a_source_stays_text(tmp_path):
    reference = read(tmp_path, {"fold.xml": refentry().replace("fold it", '"\\ &lt;/script> \x9b é')})
    assert "\x9b" not in to_json(reference, CATALOG)
    assert json.loads(to_json(reference, CATALOG))["builtins"]["fold"]["summary"] == '"\\ </script> \x9b é'


@pytest.mark.parametrize(
    "spoil",
    [
        lambda document: document["builtins"]["pow"]["targets"]["webgl1"].update(available="maybe"),
        lambda document: document["builtins"]["pow"].pop("summary"),
        lambda document: document["builtins"]["pow"]["support"]["glsl"].update(added=1.1),
        lambda document: document["builtins"]["pow"]["overloads"][0].update(stages=[1]),
        lambda document: document["pages"]["pow"]["version_tables"][0]["rows"][0].update(supported=["yes"]),
    ],
)
def test_the_schema_refuses_a_wrong_or_missing_member(tmp_path, spoil):
    VALIDATOR.check_schema(SCHEMA)
    document = export(tmp_path, {"pow.xml": POW})
    spoil(document)
    assert not VALIDATOR.is_valid(document)


def test_the_schema_allows_further_members_stages_and_kinds(tmp_path):
    document = export(tmp_path, {"pow.xml": POW})
    document["builtins"]["pow"].update(kind="macro", stages=["pixel"], extra=1)
    assert VALIDATOR.is_valid(document | {"extra": 1})


def test_each_built_in_and_each_overload_has_its_own_targets(tmp_path):
    names = ("dFdx", "fma", "ignoreIntersectionEXT")
    entries = export(tmp_path, {f"{name}.xml": refentry(name=name, synopsis="") for name in names})[
        "builtins"
    ]
    assert {name: entries["dFdx"]["targets"][name] for name in ("webgl1", "webgl2", "vulkan")} == {
        "webgl1": {"available": "extension", "extensions": ["GL_OES_standard_derivatives"]},
        "webgl2": {"available": "yes", "extensions": []},
        "vulkan": {"available": "yes", "extensions": []},
    }
    in_330 = {
        each["returns"]: each["targets"]["glsl:3.30"]["extensions"] for each in entries["fma"]["overloads"]
    }
    assert (in_330["float"], in_330["double"]) == (["GL_ARB_gpu_shader5"], ["GL_ARB_gpu_shader_fp64"])
    statement = entries["ignoreIntersectionEXT"]
    assert (statement["kind"], statement["type"], statement["stages"]) == ("statement", None, ["any_hit"])


def test_a_description_is_markdown_in_which_text_stays_text(tmp_path):
    text = "1. a*b* _c_ &lt;b&gt; [x](y) `z` &amp;amp; snake_case"
    body = (
        f"<para>{text} <emphasis>so</emphasis> <code>a`b</code></para>"
        "<itemizedlist><listitem><para># one</para><programlisting>x = ```;</programlisting></listitem>"
        "</itemizedlist><para>After.</para>"
    )
    example = "### Twice\n\n```glsl compute\nint a = 2;\n```\n"
    entry = export(tmp_path, {"fold.xml": refentry(body), "fold.md": example})["builtins"]["fold"]
    assert MarkdownIt().render(entry["description"]) == (
        f"<p>{text} <em>so</em> <code>a`b</code></p>\n"
        "<ul>\n<li>\n<p># one</p>\n<pre><code>x = ```;\n</code></pre>\n</li>\n</ul>\n<p>After.</p>\n"
    )
    assert [(each["title"], each["code"].strip(), each["options"]) for each in entry["examples"]] == [
        ("Twice", "int a = 2;", ["compute"])
    ]


def test_the_bundled_pages_give_a_language_server_every_builtin():
    document = json.loads(to_json(load(bundled.PAGES, CATALOG), CATALOG))
    entries = document["builtins"]
    VALIDATOR.validate(document | {"builtins": {name: entries[name] for name in list(entries)[::20]}})
    assert {name for name in CATALOG.names if CATALOG[name].is_core} <= set(entries) <= set(CATALOG.names)
    core = [(name, o) for name, e in entries.items() for o in e["overloads"] if o["support"]["glsl"]["added"]]
    parameters = [(name, p) for name, overload in core for p in overload["parameters"]]
    assert {(name, p["name"]) for name, p in parameters if not p["description"]} == set()
    assert entries["subgroupAdd"]["support"]["glsl"]["added"] is None
    assert "GL_KHR_shader_subgroup_arithmetic" in entries["subgroupAdd"]["extensions"]
    assert (entries["texture2D"]["replacement"], entries["mix"]["equivalents"]["HLSL"][0]) == (
        "texture",
        "lerp",
    )
    group = entries["gl_WorkGroupID"]
    assert (group["type"], group["stages"]) == ("uvec3", ["compute", "task", "mesh"])


def test_sphinx_reads_the_inventory(tmp_path):
    reference = read(tmp_path, {"fold.html": FRAGMENT, "guides/how to.md": "# How to fold"})
    objects = sphobjinv.Inventory(zlib=inventory(reference, CATALOG)).objects
    assert [(found.name, f"{found.domain}:{found.role}", found.uri) for found in objects] == [
        ("fold", "c:function", "fold.html"),
        ("gl_Folds", "c:member", "fold.html"),
        ("fold", "std:doc", "fold.html"),
        ("how to", "std:doc", "how%20to.html"),
    ]
