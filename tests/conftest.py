import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.pipeline.pages import write_source

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def session_cache(tmp_path_factory):
    """No test touches the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def cache_folder(session_cache, tmp_path_factory, monkeypatch):
    """Each test starts cold, so none passes on the results of another."""
    folder = tmp_path_factory.getbasetemp() / "cache-of-one-test"
    monkeypatch.setenv("REFGEN_CACHE", str(folder))
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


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
