import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.pipeline.pages import write_source

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and driver-computed cases, which is not part of the project."""
    folder = ROOT.parent / "shared"
    if not (folder / "corpora").is_dir():
        pytest.skip("needs the corpora and cases in ../shared")
    return folder


@pytest.fixture(scope="session")
def missing_tool():
    """Call with a reason when a driver, compiler or browser is absent. In CI that is a failure."""
    return pytest.fail if os.environ.get("REFGEN_REQUIRE_TOOLS") else pytest.skip


@pytest.fixture(scope="session")
def cli():
    """Run the refgen command as a user would. No input may end in a traceback."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "refgen", *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture
def small_source(tmp_path):
    """A folder of two faultless pages, `fract` and `ceil`."""
    return write_source(tmp_path / "pages")
