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


def id_grid(page: Page, *, emulate: bool) -> IdGrid | None:
    """Without the emulator it has one empty cell, and only the script draws it."""
    variable = next((name.text for name in page.names if name.text in _PRINTED), None)
    if variable is None:
        return None
    printed = _PRINTED[variable]
    if not emulate:
        return IdGrid(variable, printed, [[IdCell("", False, True)]], dict.fromkeys(_PRINTED, ""))
    ids = _dispatched_ids()
    width, height = GROUPS[0] * LOCAL_SIZE[0], GROUPS[1] * LOCAL_SIZE[1]
    rows = [[_cell(ids[x, y], printed, (x, y) == _SELECTED) for x in range(width)] for y in range(height)]
    selected = {name: f"uvec3{id}" if len(id) > 1 else f"{id[0]}u" for name, id in ids[_SELECTED].items()}
    return IdGrid(variable, printed, rows, selected)


def _cell(ids: _Ids, printed: str, selected: bool) -> IdCell:
    return IdCell(",".join(map(str, ids[printed][:2])), sum(ids["gl_WorkGroupID"]) % 2 == 1, selected)


def _dispatched_ids() -> dict[tuple[int, ...], _Ids]:
    """The IDs that the emulator gives each invocation, by its global x and y."""
    from refgen.glsl.run.dispatch.grid import dispatch_variables  # a build without it loads no NumPy

    variables, active = dispatch_variables(GROUPS, LOCAL_SIZE)
    invocations = [
        {name: tuple(variables[name][..., lane].ravel().tolist()) for name in _PRINTED}
        for lane in active.nonzero()[0]
    ]
    return {ids["gl_GlobalInvocationID"][:2]: ids for ids in invocations}
