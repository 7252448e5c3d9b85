"""The picture of a dispatch on the pages of the compute variables. `grid.js` lets the reader change it."""

from typing import NamedTuple

from refgen.model import Page

LOCAL_SIZE = (4, 2, 1)
GROUPS = (3, 2, 1)
MAX_LOCAL_SIZE = (16, 16, 4)
MAX_GROUPS = (8, 8, 4)
_SELECTED = (6, 3)

# The ID that the cells print on each variable's page. Two of the six are the same in every cell.
_PRINTED = {
    "gl_NumWorkGroups": "gl_WorkGroupID",
    "gl_WorkGroupSize": "gl_LocalInvocationID",
    "gl_WorkGroupID": "gl_WorkGroupID",
    "gl_LocalInvocationID": "gl_LocalInvocationID",
    "gl_GlobalInvocationID": "gl_GlobalInvocationID",
    "gl_LocalInvocationIndex": "gl_LocalInvocationIndex",
}


class GridCell(NamedTuple):
    text: str
    shaded: bool
    selected: bool


class Grid(NamedTuple):
    variable: str
    printed: str
    rows: list[list[GridCell]]
    selected: dict[str, str]  # each ID of the selected cell, as GLSL
    # A label, the name of its inputs, their values and their limits
    controls: tuple[tuple[str, str, tuple[int, ...], tuple[int, ...]], ...] = (
        ("Local size", "local", LOCAL_SIZE, MAX_LOCAL_SIZE),
        ("Workgroups", "groups", GROUPS, MAX_GROUPS),
    )


def id_grid(page: Page) -> Grid | None:
    variable = next((name.text for name in page.names if name.text in _PRINTED), None)
    if variable is None:
        return None
    printed = _PRINTED[variable]
    width, height = GROUPS[0] * LOCAL_SIZE[0], GROUPS[1] * LOCAL_SIZE[1]
    rows = [[_cell(x, y, printed) for x in range(width)] for y in range(height)]
    selected = {name: f"uvec3{id}" if len(id) > 1 else f"{id[0]}u" for name, id in _ids(*_SELECTED).items()}
    return Grid(variable, printed, rows, selected)


def _cell(x: int, y: int, printed: str) -> GridCell:
    ids = _ids(x, y)
    text = ",".join(map(str, ids[printed][:2]))
    return GridCell(text, shaded=sum(ids["gl_WorkGroupID"]) % 2 == 1, selected=(x, y) == _SELECTED)


def _ids(x: int, y: int) -> dict[str, tuple[int, ...]]:
    (group_x, local_x), (group_y, local_y) = divmod(x, LOCAL_SIZE[0]), divmod(y, LOCAL_SIZE[1])
    return {
        "gl_NumWorkGroups": GROUPS,
        "gl_WorkGroupSize": LOCAL_SIZE,
        "gl_WorkGroupID": (group_x, group_y, 0),
        "gl_LocalInvocationID": (local_x, local_y, 0),
        "gl_GlobalInvocationID": (x, y, 0),
        "gl_LocalInvocationIndex": (local_y * LOCAL_SIZE[0] + local_x,),
    }
