import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_wheel_works_on_its_bundled_pages_in_an_empty_folder(tmp_path):
    # With no flag, the wheel is built from the source distribution, so both are tried.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert "refgen/py.typed" in zipfile.ZipFile(wheel).namelist()

    home = tmp_path / "environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python = shutil.which("python", path=paths["scripts"])
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        wheel,
        cwd=tmp_path,
    )
    # Borrow the dependencies, so that the test needs no network.
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    empty = tmp_path / "empty"
    empty.mkdir()
    refgen = shutil.which("refgen", path=paths["scripts"])
    assert str(home) in run(python, "-c", "from refgen.bundled import PAGES; print(PAGES)", cwd=empty)
    assert "floor(x / y)" in run(refgen, "show", "mod", cwd=empty)
    assert json.loads(run(refgen, "export", cwd=empty))["builtins"]["mix"]["url"] == "mix.html"
    run(refgen, "build", "--no-emulate", cwd=empty)
    assert (empty / "site/mix.html").is_file()
