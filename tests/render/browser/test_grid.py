import itertools

import pytest
from selenium.webdriver import ActionChains

from refgen.glsl.run.dispatch.grid import dispatch_variables

PAGE = "gl_WorkGroupID.html"


def ids(reader):
    return dict(zip(reader.texts(".id-grid dt"), reader.texts(".id-grid dd"), strict=True))


def cell(x, y):
    return f".id-grid tr:nth-child({y + 1}) td:nth-child({x + 1})"


def resize(reader, **sizes):
    for name, value in sizes.items():
        reader.fill(f"[name={name.replace('_', '-')}]", str(value))


def test_cells_agree_with_the_emulator(reader):
    resize(reader.open(PAGE), local_x=3, local_z=2, groups_x=2, groups_y=1, groups_z=2)
    assert len(reader.texts(".id-grid td")) == 12
    variables, _ = dispatch_variables((2, 1, 2), (3, 2, 2))
    for lane in itertools.islice(range(48), 0, None, 5):
        x, y, z = variables["gl_GlobalInvocationID"][:, lane].tolist()
        resize(reader, layer=z)
        reader.js("arguments[0].click()", reader.find(cell(x, y)))
        for name, text in ids(reader).items():
            value = variables[name][..., lane].tolist()
            assert text == (f"uvec3{tuple(value)}" if isinstance(value, list) else f"{value}u")


def test_the_pointer_chooses_a_cell_until_a_click_does(reader):
    def point_at(x, y):
        ActionChains(reader.driver, duration=0).move_to_element(reader.find(cell(x, y))).perform()
        return ids(reader)["gl_GlobalInvocationID"]

    reader.open(PAGE).js("document.querySelector('.id-grid').scrollIntoView({block: 'center'})")
    assert point_at(2, 1) == "uvec3(2, 1, 0)"
    reader.click(cell(9, 0))
    assert point_at(9, 3) == "uvec3(9, 0, 0)"
    reader.press("ARROW_UP", "HOME", "ARROW_RIGHT", "ARROW_DOWN")
    assert ids(reader)["gl_GlobalInvocationID"] == "uvec3(1, 1, 0)"


def test_real_local_sizes_are_drawn_and_others_leave_no_stale_ids(reader):
    reader.open(PAGE)
    for size in (32, 64, 256):
        resize(reader, local_x=size)
        assert ids(reader)["gl_WorkGroupSize"] == f"uvec3({size}, 2, 1)"
    for size, why in {1000: "2000 invocations", 100000: "from 1 to 1024"}.items():
        resize(reader, local_x=size)
        assert why in reader.texts(".limit")[0]
        assert reader.texts(".id-grid td, .id-grid dd") == []


@pytest.mark.parametrize("from_disk", [False, True])
@pytest.mark.parametrize("within_page", [False, True])
def test_after_back_the_sizes_and_the_cell_are_as_they_were(returning_reader, site, from_disk, within_page):
    reader = returning_reader.open(PAGE, root=site.disk_url if from_disk else site.url)
    resize(reader, local_x=8, local_z=2, layer=1)
    reader.click(cell(9, 1))
    reader.press("ARROW_DOWN")
    before = ids(reader)
    assert (before["gl_WorkGroupSize"], before["gl_GlobalInvocationID"]) == (
        "uvec3(8, 2, 2)",
        "uvec3(9, 2, 1)",
    )
    if within_page:
        reader.follow("#description h2 a")
    reader.follow("footer a")
    reader.back()
    boxes = reader.value("[name=local-x]"), reader.value("[name=layer]")
    assert (boxes, ids(reader)) == (("8", "1"), before), reader.js("return history.state")
    resize(reader, local_z=1)
    assert ids(reader)["gl_GlobalInvocationID"] == "uvec3(9, 2, 0)"


def test_the_cell_outlasts_the_retyping_of_a_size(reader):
    resize(reader.open(PAGE), local_z=2, layer=1)
    reader.click(cell(10, 3))
    for name in ("local_x", "local_y", "local_z"):
        for typed in ("1", "16" if name == "local_x" else "2"):
            resize(reader, **{name: typed})
    assert ids(reader)["gl_GlobalInvocationID"] == "uvec3(10, 3, 1)"


def test_the_static_grid_is_the_scripted_one(reader, site):
    def seen(root):
        reader.open(PAGE, root=root)
        return ids(reader), reader.texts(".id-grid td"), reader.texts(".id-grid .shaded")

    assert seen(site.url) == seen(site.scriptless_url)
    assert reader.texts(".controls") == []
