"""The emulator beside llvmpipe, and `refgen eval` beside NumPy's import. Run as `python -m bench.emulator`.

Each measurement is a new process, so each includes compiling the shaders and has its own peak memory.
"""

import multiprocessing
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

import refgen
from bench.rays import ray_query_work
from refgen.glsl.emulator import Resources, compile_shader, run_fragment
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.values import Array
from tests.glsl.driver import Driver
from tests.glsl.language.helpers import emulate

KERNELS = Path(__file__).with_name("kernels")
ROUNDS = 15
SIDE = 1024
PICTURE = 640, 360
MARCHER = "Ray marcher, 640x360"
RAY_QUERIES = "Ray queries, 512x512"
RAY_QUERY_ROUNDS = 3  # lavapipe is slow to start

Dispatch = Callable[..., object]


class Measurement(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_mebibytes: float
    result: Array


def kernel(name: str) -> str:
    return (KERNELS / f"{name}.comp").read_text(encoding="utf-8")


def image_work(name: str, dispatch: Dispatch) -> Callable[[], Array]:
    texels = np.random.default_rng(1).random((1, SIDE, SIDE, 4), np.float32)
    images = {1: ("image2D", StorageImage(np.zeros_like(texels), "rgba8"))}
    if name == "blur":
        images[0] = "image2D", StorageImage(texels, "rgba8")

    def work() -> Array:
        dispatch(kernel(name), (SIDE // 16, SIDE // 16, 1), buffers={}, images=images)
        return images[1][1].texels

    return work


def prefix_sum_work(dispatch: Dispatch) -> Callable[[], Array]:
    values = np.random.default_rng(1).integers(0, 1000, SIDE * SIDE, np.uint32)
    totals, grand_total = np.zeros(SIDE, np.uint32), np.zeros(1, np.uint32)

    def work() -> Array:
        dispatch(kernel("scan"), (SIDE, 1, 1), buffers={0: values, 1: totals}, images={})
        dispatch(kernel("scan"), (1, 1, 1), buffers={0: totals, 1: grand_total}, images={})
        dispatch(kernel("carry"), (SIDE, 1, 1), buffers={0: values, 1: totals}, images={})
        return values

    return work


def marcher_work(draw: Callable[[str, int, int], Array]) -> Callable[[], Array]:
    return partial(draw, (KERNELS / "march.frag").read_text(encoding="utf-8"), *PICTURE)


def draw_in_emulator(source: str, width: int, height: int) -> Array:
    (trace,) = run_fragment(Resources(compile_shader(source, "fragment")), width, height).outputs.values()
    return np.asarray(trace.data).T.reshape(height, width, 4)


WORK = {
    "Blur, 1024x1024": partial(image_work, "blur"),
    "Mandelbrot, 1024x1024": partial(image_work, "mandelbrot"),
    "Prefix sum, 2^20 values": prefix_sum_work,
}


def measure(title: str, on_driver: bool) -> Measurement:
    if title == MARCHER:
        work = marcher_work(Driver().fragment if on_driver else draw_in_emulator)
    elif title == RAY_QUERIES:
        work = ray_query_work(kernel("shadows"), on_driver=on_driver)
    else:
        work = WORK[title](Driver().compute if on_driver else emulate)
    start, processor_start = time.perf_counter(), time.process_time()
    result = work()
    seconds, processor_seconds = time.perf_counter() - start, time.process_time() - processor_start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Measurement(seconds, processor_seconds, peak, result)


def compare_kernels() -> None:
    print(f"{'':26}{'emulator':>10}{'llvmpipe':>10}{'ratio':>7}{'CPU ratio':>11}{'peak':>10}")
    # A child starts with its parent's peak memory, so the children come from a small server process.
    with multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1) as pool:
        for title in (*WORK, MARCHER, RAY_QUERIES):
            count = RAY_QUERY_ROUNDS if title == RAY_QUERIES else ROUNDS
            rounds = [[pool.apply(measure, (title, side)) for side in (False, True)] for _ in range(count)]
            ours, theirs = (min(side, key=lambda each: each.seconds) for side in zip(*rounds, strict=True))
            # Rounding moves a few points across the edge of the Mandelbrot set.
            if np.mean(np.abs(ours.result.astype(float) - theirs.result) > 1.5 / 255) > 0.001:
                raise SystemExit(f"{title}: the emulator and llvmpipe give different results")
            print(
                f"{title:26}{ours.seconds:9.2f}s{theirs.seconds:9.2f}s{ours.seconds / theirs.seconds:7.1f}"
                f"{ours.processor_seconds / theirs.processor_seconds:11.1f}{ours.peak_mebibytes:6.0f} MiB"
            )


def compare_start_up() -> None:
    """From a copy of the package, so that whether it has byte code is known."""
    with tempfile.TemporaryDirectory() as folder:
        package = Path(refgen.__file__).parent
        shutil.copytree(package, Path(folder, "refgen"), ignore=shutil.ignore_patterns("__pycache__"))
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}

        def seconds(*arguments: str) -> float:
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, *arguments], cwd=folder, env=environment, check=True, capture_output=True
            )
            return time.perf_counter() - start

        for state in ("without", "with"):
            commands = ("-m", "refgen", "eval", "1+1"), ("-c", "import numpy")
            rounds = [[seconds(*command) for command in commands] for _ in range(ROUNDS)]
            ours, numpy = np.min(rounds, axis=0)
            print(f"refgen eval 1+1, {state} byte code: {ours:.3f}s, {ours / numpy:.1f} times `import numpy`")
            seconds("-m", "compileall", "refgen")


if __name__ == "__main__":
    compare_kernels()
    compare_start_up()
