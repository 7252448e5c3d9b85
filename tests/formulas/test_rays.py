"""Formulas of ray queries, hit objects and the variables of hit shaders."""

import pytest

from refgen.formulas import verify_page
from tests.catalog import CATALOG
from tests.formulas.pages import page

OF_QUERY = "rayQueryGetIntersectionObjectRayOriginEXT"
TO_OBJECT = "rayQueryGetIntersectionWorldToObjectEXT(q, committed)"
INSTANCE = "rayQueryGetIntersectionInstanceIdEXT"
CORNERS = "gl_HitTriangleVertexPositionsEXT"
FACING = f"""n = cross({CORNERS}[1] - {CORNERS}[0], {CORNERS}[2] - {CORNERS}[0])
gl_HitKindEXT = dot(n, gl_ObjectRayDirectionEXT) < 0.0 ? 254u : 255u"""


def verdict(name, formula):
    (found,) = verify_page(page(name, f"```{formula}```"), CATALOG)[0]
    return found


@pytest.mark.parametrize(
    ("name", "formula", "right", "wrong"),
    [
        (OF_QUERY, f"{OF_QUERY}(q, committed) = {TO_OBJECT} * vec4(rayQueryGetWorldRayOriginEXT(q), @)",
         "1", "0"),
        (OF_QUERY, f"{OF_QUERY}(q, committed) = @ * vec4(rayQueryGetWorldRayOriginEXT(q), 1)",
         TO_OBJECT, TO_OBJECT.replace("committed", "!committed")),
        ("gl_ObjectRayDirectionEXT", "gl_ObjectRayDirectionEXT = mat3(@) * gl_WorldRayDirectionEXT",
         "gl_WorldToObjectEXT", "transpose(gl_ObjectToWorldEXT)"),
        ("gl_HitKindEXT", f"{FACING}@", "    if gl_HitKindEXT > 127u", ""),
        ("hitObjectIsMissEXT", "hitObjectIsMissEXT(hitObject) = !hitObjectIsHitEXT(hitObject)@",
         " && !hitObjectIsEmptyEXT(hitObject)", ""),
    ],
)  # fmt: skip
def test_a_formula_holds_and_its_near_miss_fails(name, formula, right, wrong):
    found = [verdict(name, formula.replace("@", part)).status for part in (right, wrong)]
    assert found == ["holds", "fails"]


@pytest.mark.parametrize("order", [">=", "<="])
def test_no_formula_can_rest_on_the_order_of_the_candidates(order):
    """In one instance, with a committed hit that was itself a candidate."""
    geometry = "rayQueryGetIntersectionGeometryIndexEXT"
    formula = f"""{geometry}(q, false) {order} {geometry}(q, true)
    if {INSTANCE}(q, false) == {INSTANCE}(q, true) && (rayQueryGetRayFlagsEXT(q) & 2u) != 0u"""
    assert verdict(geometry, formula).status != "holds"
