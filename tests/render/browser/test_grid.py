import itertools

from playwright.sync_api import expect

from tests.render.browser.helper import PHONE


def ids(page):
    return dict(
        zip(*(page.locator(f".id-grid {tag}").all_text_contents() for tag in ("dt", "dd")), strict=True)
    )


def cell(page, x, y):
    return page.locator(".id-grid tr").nth(y).locator("td").nth(x)


def test_every_cell_agrees_with_a_dispatch_that_counts(visit):
    page = visit("gl_WorkGroupID.html")
    for name, value in {
        "local-x": 3,
        "local-y": 2,
        "local-z": 2,
        "groups-x": 2,
        "groups-y": 1,
        "groups-z": 2,
    }.items():
        page.fill(f"[name={name}]", str(value))
    expect(page.locator(".id-grid td")).to_have_count(12)
    for group_z, group_x in itertools.product(range(2), range(2)):
        for index, (z, y, x) in enumerate(itertools.product(range(2), range(2), range(3))):
            if x == y == 0:
                page.fill("[name=layer]", str(group_z * 2 + z))
            cell(page, group_x * 3 + x, y).hover(force=True)
            assert ids(page) == {
                "gl_NumWorkGroups": "uvec3(2, 1, 2)",
                "gl_WorkGroupSize": "uvec3(3, 2, 2)",
                "gl_WorkGroupID": f"uvec3({group_x}, 0, {group_z})",
                "gl_LocalInvocationID": f"uvec3({x}, {y}, {z})",
                "gl_GlobalInvocationID": f"uvec3({group_x * 3 + x}, {y}, {group_z * 2 + z})",
                "gl_LocalInvocationIndex": f"{index}u",
            }  # fmt: skip


def test_keyboard_and_touch_choose_a_cell(visit):
    page = visit("gl_WorkGroupID.html", **PHONE)
    cell(page, 9, 0).tap()
    assert ids(page)["gl_GlobalInvocationID"] == "uvec3(9, 0, 0)"
    page.focus("[name=groups-z]")
    for key in ("Tab", "ArrowUp", "Home", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    assert ids(page)["gl_GlobalInvocationID"] == "uvec3(1, 1, 0)"
    expect(cell(page, 1, 1)).to_be_focused()


def test_a_size_beyond_the_picture_is_refused(visit):
    page = visit("gl_WorkGroupID.html")
    page.fill("[name=local-x]", "100000")
    expect(page.locator(".limit")).to_contain_text("from 1 to 16")
    expect(page.locator(".id-grid td")).to_have_count(48)


def test_the_static_grid_is_the_scripted_one(visit):
    static, scripted = (visit("gl_WorkGroupID.html", java_script_enabled=on) for on in (False, True))
    assert ids(static) == ids(scripted)
    for cells in (".id-grid td", ".id-grid .shaded"):
        assert static.locator(cells).all_text_contents() == scripted.locator(cells).all_text_contents()
    expect(static.locator(".controls")).to_be_hidden()
