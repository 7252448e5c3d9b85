"""Time site builds beside xsltproc, which Khronos builds its reference with.

Needs Linux or macOS, xsltproc and Debian's docbook-xsl-ns. The one argument is Khronos's `gl4` folder.
If REFPAGES names a checkout of KhronosGroup/OpenGL-Refpages, its editions are timed too.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
STYLESHEET = Path("/usr/share/xml/docbook/stylesheet/docbook-xsl-ns/xhtml5/onechunk.xsl")
REFGEN = [sys.executable, "-m", "refgen"]
REPEATS = 9


class Cost(NamedTuple):
    seconds: float
    mebibytes: float  # of the largest process


def measure(command: list[str | Path], folder: Path) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed with status {process.returncode}: {' '.join(map(str, command))[:200]}")
    return Cost(
        time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    )


def cold_build(source: Path, out: Path, *flags: str, repeats: int = REPEATS) -> Cost:
    """Into an empty folder, with an empty cache that it fills."""
    costs = []
    for _ in range(repeats):
        shutil.rmtree(out, ignore_errors=True)
        shutil.rmtree(os.environ["REFGEN_CACHE"], ignore_errors=True)
        costs.append(measure([*REFGEN, "build", source, "-o", out, *flags], source.parent))
    return sorted(costs)[len(costs) // 2]


def in_turns(source: Path, out: Path) -> tuple[float, float, float, float]:
    """Seconds for the peer (a process a page, then one process) and refgen (without, then with emulation).

    They take turns, so that a machine whose speed drifts treats them alike.
    """
    pages = [path for path in sorted(source.glob("*.xml")) if b"<refentry" in path.read_bytes()]
    command: list[str | Path] = ["xsltproc", "--nonet", "--xinclude", STYLESHEET]
    peer_out = out.with_name("peer")
    peer_out.mkdir()
    each, together, plain, checked = 0.0, [], [], []
    for turn in range(REPEATS):
        each += sum(measure([*command, page], peer_out).seconds for page in pages[turn::REPEATS])
        plain.append(cold_build(source, out, "--no-emulate", repeats=1).seconds)
        together.append(measure([*command, *pages], peer_out).seconds)
        checked.append(cold_build(source, out, repeats=1).seconds)
    median = statistics.median
    print(f"xsltproc on {len(pages)} pages: {each:.1f} s, or {median(together):.1f} s in one process")
    return each, median(together), median(plain), median(checked)


def save_under_serve(source: Path, page: Path, scratch: Path) -> tuple[float, bool]:
    """Seconds from a save until the new page is served, and whether the site then equals a cold build."""
    command = [*REFGEN, "serve", str(source), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline())[0]

            def get(name: str) -> bytes:
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with opener.open(address + name, timeout=30) as reply:
                    return bytes(reply.read())

            original, times = page.read_text(encoding="utf-8"), []
            for edit in range(5):
                mark = f"edit{edit} "
                started = time.perf_counter()
                page.write_text(original.replace("<refpurpose>", f"<refpurpose>{mark}"), encoding="utf-8")
                while mark.encode() not in get(f"{page.stem}.html").lower():
                    if time.perf_counter() - started > 60:
                        sys.exit("refgen serve did not rebuild")
                    time.sleep(0.02)
                times.append(time.perf_counter() - started)
            cold_build(source, scratch, repeats=1)
            files = [path for path in scratch.rglob("[!.]*") if path.is_file()]
            same = all(get(path.relative_to(scratch).as_posix()) == path.read_bytes() for path in files)
            return statistics.median(times), same
        finally:
            server.terminate()


def multiply(source: Path, target: Path, times: int) -> None:
    """Copies keep the names that they document, so that their formulas and examples are all run."""
    shutil.copytree(source, target)
    for path in [path for path in target.rglob("*") if path.suffix in (".xml", ".md")]:
        for copy in range(1, times):
            shutil.copy(path, path.with_stem(f"{path.stem}_{copy}"))  # sorts after the original


def row(work: str, measured: str, goal: str, met: bool) -> None:
    print(f"{'met   ' if met else 'MISSED'} {work:<44} {measured:<46} goal: {goal}", flush=True)


def against_peer(corpus: Path, scratch: Path, whole_site: Cost) -> None:
    glsl = scratch / "khronos"
    shutil.copytree(corpus, glsl, ignore=shutil.ignore_patterns("gl[A-Z]*"), copy_function=shutil.copyfile)
    glsl.chmod(0o755)
    each, together, plain, checked = in_turns(glsl, scratch / "out")
    row(
        "Khronos's pages, --no-emulate",
        f"{plain:.2f} s, {each / plain:.1f}x the peer",
        "20x",
        each / plain >= 20,
    )
    print(f"{'':52}{together / plain:.1f}x its single process")
    row(
        "Khronos's pages, formulas checked",
        f"{checked:.2f} s, {each / checked:.1f}x the peer",
        "11x",
        each / checked >= 11,
    )
    print(
        f"{'':7}{'Our whole site':<45}{whole_site.seconds:.1f} s, {each / whole_site.seconds:.1f}x the peer"
    )


def with_warm_cache(source: Path, page: Path, site: Path, cold: float) -> None:
    """The cache must hold a build of `source`."""
    build, original = [*REFGEN, "build", source, "-o", site], page.read_text(encoding="utf-8")
    times: dict[str, list[float]] = {"build": [], "check": [], "edit": []}
    for turn in range(REPEATS):
        times["build"].append(measure(build, source.parent).seconds)
        times["check"].append(measure([*REFGEN, "check", source], source.parent).seconds)
        page.write_text(original.replace("<refpurpose>", f"<refpurpose>turn {turn} "), encoding="utf-8")
        times["edit"].append(measure(build, source.parent).seconds)
    page.write_text(original, encoding="utf-8")
    share_row("build, nothing changed", statistics.median(times["build"]), cold, 0.08)
    share_row("check, nothing changed", statistics.median(times["check"]), cold, 0.08)
    share_row("build, one page changed", statistics.median(times["edit"]), cold, 0.25)


def editions(checkout: Path, scratch: Path, repeats: int = 3) -> None:
    """Each folder of KhronosGroup/OpenGL-Refpages that has pages: one by one, and as one site, in turns."""
    source = scratch / "editions"
    names = sorted({page.parent.name for page in checkout.glob("*/gl*.xml")})
    for name in names:
        shutil.copytree(checkout / name, source / name, copy_function=shutil.copyfile)
    (source / "refgen.toml").write_text("[editions]\n" + "".join(f'"{name}" = "{name}"\n' for name in names))
    apart, together = [], []
    for _ in range(repeats):
        apart.append(sum(cold_build(source / name, scratch / "out", repeats=1).seconds for name in names))
        together.append(cold_build(source, scratch / "out", repeats=1))
    one, each = sorted(together)[repeats // 2], statistics.median(apart)
    measured = f"{one.seconds:.1f} s and {one.mebibytes:.0f} MiB, or {each:.1f} s apart"
    row(f"Khronos's {len(names)} editions as one site", measured, "no more than apart", one.seconds <= each)


def share_row(work: str, seconds: float, cold: float, goal: float) -> None:
    row(
        work,
        f"{seconds:.2f} s, {seconds / cold:.3f} of a cold build",
        f"{goal} at most",
        seconds / cold <= goal,
    )


def main(corpus: Path, scratch: Path) -> None:
    source = scratch / "xml"
    shutil.copytree(ROOT / "xml", source)
    os.environ["REFGEN_CACHE"] = str(scratch / "cache")
    whole = cold_build(source, scratch / "site", "--strict", repeats=3)
    with_warm_cache(source, source / "common/mod.xml", scratch / "site", whole.seconds)
    if corpus.is_dir() and STYLESHEET.is_file() and shutil.which("xsltproc"):
        against_peer(corpus, scratch, whole)
    else:
        print(
            f"No comparison with the peer: it needs xsltproc, docbook-xsl-ns and Khronos's pages in {corpus}"
        )
    if checkout := os.environ.get("REFPAGES"):
        editions(Path(checkout), scratch)

    multiply(source, scratch / "tenfold", 10)
    tenfold = cold_build(scratch / "tenfold", scratch / "out", repeats=1)
    ratio = tenfold.seconds / whole.seconds
    row("Ten times our pages", f"{tenfold.seconds:.0f} s, {ratio:.1f}x the time", "12x at most", ratio <= 12)
    row("", f"{tenfold.mebibytes:.0f} MiB in the largest process", "under 1024", tenfold.mebibytes < 1024)
    seconds, same = save_under_serve(source, source / "common/mod.xml", scratch / "out")
    share_row("One page saved under serve", seconds, whole.seconds, 0.09)
    row("", "the same bytes as a cold build" if same else "other bytes", "the same", same)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        default = ROOT.parent / "shared/corpora/khronos-gl4"
        main(Path(sys.argv[1]) if len(sys.argv) > 1 else default, Path(name))
