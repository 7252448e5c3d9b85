import numpy as np
import pytest

from refgen.glsl.catalog.types import FLOAT, INT, UINT, ArrayOf, Struct
from refgen.glsl.check.undefined import undefined_mask
from refgen.glsl.emulator import compile_function, evaluate, evaluate_any
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run.printing import json_value, literal
from refgen.glsl.run.values import Lanes, Value
from tests.catalog import CATALOG
from tests.glsl.language.helpers import shown

pytestmark = pytest.mark.filterwarnings("error")


def floats(*numbers):
    return np.array(numbers, np.float32)


def reporting(active, subgroup_size=1):
    """Lanes, and the list that their faults go to."""
    faults = []

    def report(mask, kind, message):
        faults.append((np.flatnonzero(mask).tolist(), kind))

    return Lanes(np.array(active, bool), subgroup_size, "compute", report), faults


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("ivec4(7, -7, 7, -7) / ivec4(2, 2, -2, -2)", "ivec4(3, -3, -3, 3)"),
        ("-2147483648 / 2", "-1073741824"),
        ("-2147483648 / -1", "-2147483648"),
        ("0xFFFFFFFF", "-1"),
        ("-1 + 0u", "4294967295u"),
        ("-1 < 1u", "false"),
        ("ivec2(-8 >> 1u, 1 << 31)", "ivec2(-4, -2147483648)"),
        ("0x80000000u >> 31", "1u"),
        ("ivec2(-1.9, 1.9)", "ivec2(-1, 1)"),
        ("uint(4294967040.0)", "4294967040u"),
        ("0.1 + 0.2", "0.3"),
        ("0.1lf + 0.2lf", "0.30000000000000004lf"),
        ("vec4(1e39, -1.0 / 0.0, 0.0 / 0.0, -0.0)", "vec4(inf, -inf, nan, -0.0)"),
        ("vec2(0.0 / 0.0) == vec2(0.0 / 0.0)", "false"),
        ("mat2(1.0 / 0.0)", "mat2(inf, 0.0, 0.0, inf)"),
        ("mat3x2(mat2(1, 2, 3, 4))", "mat3x2(1.0, 2.0, 3.0, 4.0, 0.0, 0.0)"),
        ("vec2[](vec2(1), ivec2(2, 3))", "vec2[2](vec2(1.0, 1.0), vec2(2.0, 3.0))"),
        ("max(1u, 2)", "2u"),
        ("sqrt(4)", "2.0"),
        ("max(1, 2.0lf)", "2.0lf"),
        ("gl_MaxComputeWorkGroupSize.z", "64"),
    ],
)
def test_value(expression, value):
    assert shown(expression) == value


def test_json_has_names_for_what_it_lacks():
    assert json_value(evaluate("vec4(0.1, 0.0 / 0.0, 1e39, -1e39)")) == [0.1, "nan", "inf", "-inf"]


def test_only_the_lanes_that_reach_an_operation_fault():
    lanes, faults = reporting([1, 1, 1, 0])
    x = Value(FLOAT, floats(4, -1, -9, -1))
    assert evaluate("x > -5.0 ? sqrt(x) : 7.0", {"x": x}, lanes=lanes).data[[0, 2]].tolist() == [2, 7]
    assert faults == [([1], "undefined")]


def test_an_expected_type_allows_an_initializer():
    light = Struct("Light", (("power", FLOAT), ("count", INT)))
    value = evaluate_any("{Light(1, 2), {3, 4}}", expected=ArrayOf(light, None))
    assert literal(*value) == "Light[2](Light(1.0, 2), Light(3.0, 4))"


def test_an_input_outside_a_shader_must_be_given():
    with pytest.raises(NotEmulated, match="gl_WorkGroupID"):
        evaluate("gl_WorkGroupID")


def test_a_function_gives_its_result_and_outputs_and_leaves_its_arguments():
    function = compile_function(
        "const float HALF = 0.5;\n"
        "float modf(float x, out float whole, inout vec2 v) {"
        "whole = trunc(x); v.y *= HALF; return x - whole; }",
        "modf",
    )
    vector = floats([1, 2], [4, 8])
    results = function.call([floats(1.25, -2.5), None, vector], reporting([1, 1])[0])
    assert [result.tolist() for result in results] == [[0.25, -0.5], [1, -2], [[1, 2], [2, 4]]]
    assert vector.tolist() == [[1, 2], [4, 8]]
    assert function.builtins_called == {"trunc"}


def test_a_function_hides_the_builtin_of_its_name():
    with pytest.raises(GlslError, match="recursion"):
        compile_function("float abs(float x) { return abs(x); }", "abs")


def test_a_function_sees_given_inputs_and_its_subgroup():
    function = compile_function("uint f() { return gl_WorkGroupSize.y + gl_SubgroupInvocationID; }", "f")
    size = Value(UINT.shaped(3), np.array([[1], [10], [1]], np.uint32))
    (result,) = function.call([], reporting([1] * 6, 3)[0], {"gl_WorkGroupSize": size})
    assert result.tolist() == [10, 11, 12, 10, 11, 12]


def test_rounding_replaces_each_floating_point_result():
    function = compile_function("float f(float x) { x *= 2.0; return floor(x) + float(int(x) + 1); }", "f")
    (result,) = function.call([floats(1)], reporting([1])[0], rounding=lambda overload, data: data + 10)
    assert result.tolist() == [(12 + 10) + 13 + 10]


def test_a_vector_is_undefined_if_any_component_is():
    vec2 = FLOAT.shaped(2)
    clamp = next(o for o in CATALOG["clamp"].overloads if [p.type for p in o.parameters] == [vec2] * 3)
    low, high = floats([0, 0, 3], [0, 2, 0]), floats([1], [1])
    assert undefined_mask(clamp, [low, low, high], CATALOG).tolist() == [False, True, True]
