import math

import numpy as np
import pytest

from refgen.figures import tracing
from refgen.figures.fence import FenceLine
from tests.catalog import CATALOG
from tests.figures.helper import drawn, fence


def sample(expression, across):
    return tracing.sample(FenceLine(1, expression, ""), across, CATALOG)


def trace(expression, across, up):
    return tracing.trace(sample(expression, across), up)


def rounded(points):
    return [(x, round(y, 3)) for x, y in points]


def test_a_jump_has_a_closed_end_at_the_value_and_an_open_one_at_the_other_limit():
    traced = trace("floor(x)", (-0.5, 1.5), (-2, 2))
    assert traced.closed_ends == [(0, 0), (1, 1)]
    assert traced.open_ends == [(0, -1), (1, 0)]
    assert [set(piece[:, 1]) for piece in traced.pieces] == [{-1}, {0}, {1}]


def test_a_value_that_equals_neither_limit_is_a_dot_of_its_own():
    traced = trace("sign(x)", (-1, 1), (-2, 2))
    assert (traced.closed_ends, traced.open_ends) == ([(0, 0)], [(0, -1), (0, 1)])


def test_a_pole_between_samples_breaks_the_curve():
    traced = trace("tan(x)", (0, 3), (-4, 4))
    assert traced.poles == pytest.approx([math.pi / 2], abs=0.01)
    assert len(traced.pieces) == 2
    assert traced.closed_ends == traced.open_ends == traced.undefined == []


def test_a_steep_curve_is_not_a_jump():
    traced = trace("sqrt(x)", (-1, 4), (0, 2))
    assert (len(traced.pieces), traced.closed_ends, traced.open_ends) == (1, [(0, 0)], [])


def test_undefined_comes_from_the_table_even_where_numpy_has_an_answer():
    assert trace("pow(x, 2.0)", (-1, 1), (0, 1)).undefined == [(-1, 0)]
    traced = trace("smoothstep(x, 1.0, 0.5)", (0, 2), (-1, 1))
    assert (traced.undefined, rounded(traced.open_ends)) == ([(1, 2)], [(1, 0)])


def test_a_curve_that_runs_off_at_the_edge_of_its_domain_has_a_pole_there():
    traced = trace("atanh(x)", (-2, 2), (-2, 2))
    assert (traced.poles, traced.undefined) == ([-1, 1], [(-2, -1), (1, 2)])
    assert np.isfinite(traced.pieces[0]).all()


def test_a_jump_between_samples_breaks_the_curve():
    traced = trace("step(0.3, x)", (0, 1), (-1, 2))
    assert [set(piece[:, 1]) for piece in traced.pieces] == [{0}, {1}]
    assert len(trace("fract(3.0 * x)", (0.1, 0.9), (0, 1)).pieces) == 3
    assert len(trace("sin(40.0 * x)", (0, 4), (-1, 1)).pieces) == 1


@pytest.mark.parametrize(
    ("expression", "least", "most"),
    [("x * x", (0, 9), (-1, 10)), ("2.0", (1.9, 2.1), (0, 4)), ("tan(x)", (-4, 4), (-20, 20))],
)
def test_a_fitted_range_holds_the_curve_but_not_its_poles(expression, least, most):
    low, high = tracing.fitting_range([sample(expression, (-3, 3))])
    assert most[0] <= low <= least[0] < least[1] <= high <= most[1]


def test_a_derivative_is_the_change_across_one_pixel_of_the_plot():
    across = (0, tracing.PIXELS / 4)
    assert sample("fwidth(2.0 * x)", across).ys == pytest.approx(0.5, abs=1e-4)
    assert not sample("dFdy(x)", across).ys.any()


def test_subgroups_tile_the_plot():
    samples = sample("subgroupInclusiveAdd(1.0)", (0, tracing.PIXELS))
    assert (samples.ys == np.floor(samples.xs) % 8 + 1).all()


def test_noise_is_drawn_without_a_mark_at_each_jump():
    noise = drawn(fence("plot x=0..9", "fract(sin(x * 91.7) * 20011.3)"))
    assert "too many jumps" in noise and "a3.5" not in noise and len(noise) < 30_000
    assert "a3.5" in drawn(fence("plot x=0..9", "fract(x)"))
