from contextlib import closing

import pytest

from tests.glsl.driver import Driver, DriverMissing
from tests.glsl.lavapipe import Lavapipe


@pytest.fixture(scope="session")
def driver(missing_tool):
    """llvmpipe, told to filter textures without its short cuts, and to compile quickly."""
    try:
        return Driver(GALLIVM_PERF="no_rho_approx,no_quad_lod,no_aos_sampling,nopt")
    except DriverMissing as reason:
        missing_tool(str(reason))


@pytest.fixture(scope="session")
def lavapipe(missing_tool):
    try:
        with closing(Lavapipe()) as driver:
            yield driver
    except DriverMissing as reason:
        missing_tool(str(reason))
