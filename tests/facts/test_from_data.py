"""The site, `show` and the export take their facts from one place, which a `.def` file can add to."""

import json

import jsonschema

from refgen.export import man_pages, schema, to_json
from refgen.model import Prototype, Reference
from tests.catalog import CATALOG
from tests.render.helper import faults, page, render, soup, table, words

VENDOR = """
[families]
weather | Wind and rain
[stages]
cloud_seeding | 4.50 | - | title cloud seeding; suffixes seed; has common
[builtins weather]
float drizzle(float x) | 4.50 | - | in cloud_seeding
"""


def test_a_stage_and_a_family_come_from_a_def_file(tmp_path):
    (tmp_path / "vendor.def").write_text(VENDOR)
    catalog = CATALOG.overlaid(tmp_path / "vendor.def")
    pages = page("drizzle"), page("sin")
    files = render(*pages, catalog=catalog)
    assert faults(files) == []
    assert "Stages cloud seeding" in words(soup(files, "drizzle.html").main)
    assert "Stages all" in words(soup(files, "sin.html").main)
    index = soup(files, "index.html")
    assert words(index.select_one("option[value=cloud_seeding]")) == "Cloud seeding"
    assert "Wind and rain" in map(words, index.select(".family h2, .family h3"))
    exported = json.loads(to_json(Reference(pages), catalog))
    jsonschema.validate(exported, json.loads(schema(catalog)))
    assert exported["builtins"]["drizzle"]["stages"] == ["cloud_seeding"]
    assert man_pages(Reference(pages), catalog).keys() == {"drizzle.3glsl", "sin.3glsl"}


def test_the_site_and_the_export_date_the_same_names_from_a_row():
    names = ["foo", "fooFine"]
    prototypes = tuple(Prototype(name, "float", (), 1) for name in names)
    shared = page("foo", table("glsl", "4.50 4.60", foo="-y"), names=names, prototypes=prototypes)
    exported = json.loads(to_json(Reference((shared,)), CATALOG))["builtins"]
    assert {name: exported[name]["support"]["glsl"]["added"] for name in exported} == {
        "foo": "4.60",
        "fooFine": None,
    }
    assert words(soup(render(shared), "new/glsl-4.60.html").select_one("#added li div")) == "foo"
