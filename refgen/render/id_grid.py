"""The picture of a dispatch on the pages of the compute variables. `grid.js` lets the reader change it."""

from typing import NamedTuple

from refgen.model import Page

LOCAL_SIZE = (4, 2, 1)
GROUPS = (3, 2, 1)
MAX_LOCAL_SIZE = (1024, 1024, 64)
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

_Ids = dict[str, tuple[int, ...]]  # of one invocation, by the variable


class IdCell(NamedTuple):
    text: str
    shaded: bool
    selected: bool


class IdGrid(NamedTuple):
    variable: str
    printed: str
    rows: list[list[IdCell]]
    selected: dict[str, str]  # each ID of the selected cell, as GLSL
    # A label, the name of its inputs, their values and their limits
    controls: tuple[tuple[str, str, tuple[int, ...], tuple[int, ...]], ...] = (
        ("Local size", "local", LOCAL_SIZE, MAX_LOCAL_SIZE),
        ("Workgroups", "groups", GROUPS, MAX_GROUPS),
    )


def id_grid(page: Page) -> IdGrid | None:
    variable = next((name.text for name in page.names if name.text in _PRINTED), None)
    if variable is None:
        return None
    printed = _PRINTED[variable]
    width, height = GROUPS[0] * LOCAL_SIZE[0], GROUPS[1] * LOCAL_SIZE[1]
    rows = [[_cell(_ids(x, y), printed, (x, y) == _SELECTED) for x in range(width)] for y in range(height)]
    selected = {name: f"uvec3{id}" if len(id) > 1 else f"{id[0]}u" for name, id in _ids(*_SELECTED).items()}
    return IdGrid(variable, printed, rows, selected)


def _cell(ids: _Ids, printed: str, selected: bool) -> IdCell:
    return IdCell(",".join(map(str, ids[printed][:2])), sum(ids["gl_WorkGroupID"]) % 2 == 1, selected)


def _ids(x: int, y: int) -> _Ids:
    """The IDs of an invocation in the first layer. The tests compare them with the emulator's."""
    (group_x, local_x), (group_y, local_y) = divmod(x, LOCAL_SIZE[0]), divmod(y, LOCAL_SIZE[1])
    return {
        "gl_NumWorkGroups": GROUPS,
        "gl_WorkGroupSize": LOCAL_SIZE,
        "gl_WorkGroupID": (group_x, group_y, 0),
        "gl_LocalInvocationID": (local_x, local_y, 0),
        "gl_GlobalInvocationID": (x, y, 0),
        "gl_LocalInvocationIndex": (local_y * LOCAL_SIZE[0] + local_x,),
    }
