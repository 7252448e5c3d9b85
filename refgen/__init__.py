"""refgen: a GLSL reference generator that runs the formulas its pages print.

Each function imports what it needs when it is called, so that short commands start quickly.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from refgen.errors import RefgenError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from refgen.glsl.library.python import Library
    from refgen.model import Diagnostic, Reference

__all__ = ["RefgenError", "build", "check", "evaluate", "library", "load"]


def load(source: str | PathLike[str] | None = None) -> Reference:
    """Read the pages in a folder: by default that of `refgen.toml` or `./xml`, else the bundled ones."""
    from refgen.pipeline.sources import load as load_sources

    return load_sources(_source_path(source)).reference


def check(source: str | PathLike[str] | None = None, *, cache: bool = True) -> list[Diagnostic]:
    """Run every check on a folder or a file, and return the findings in order of file and line."""
    from refgen.entry_points import run_check
    from refgen.pipeline.cache import user_cache
    from refgen.pipeline.options import JobOptions

    return list(run_check([_source_path(source)], JobOptions(cache=user_cache(cache))).diagnostics)


def build(
    source: str | PathLike[str] | None = None,
    out: str | PathLike[str] = "site",
    *,
    strict: bool = False,
    emulate: bool = True,
    base_url: str = "",
    cache: bool = True,
) -> list[Diagnostic]:
    """Write the site and return the findings.

    Raises RefgenError and writes nothing if a page is unreadable, or under `strict` on any error or warning.
    """
    from refgen.entry_points import run_build
    from refgen.pipeline.cache import user_cache
    from refgen.pipeline.options import JobOptions

    options = JobOptions(emulate=emulate, base_url=base_url, cache=user_cache(cache))
    return list(run_build(_source_path(source), Path(out), options, strict).diagnostics)


def evaluate(expr: str, /, **variables: ArrayLike) -> Any:
    """The value of a GLSL expression, as a NumPy scalar or array. A matrix is indexed by column, then row.

    A variable is a number, a sequence of them, a sequence of columns, or a string of GLSL such as "2.0lf".
    Raises GlslError, which is a RefgenError, for invalid GLSL.
    """
    from refgen.glsl.emulator.python import evaluate_python

    return evaluate_python(expr, variables)


def library(
    path: str | PathLike[str],
    *,
    include: Iterable[str | PathLike[str]] = (),
    defines: Mapping[str, str] | None = None,
) -> Library:
    """The functions of a GLSL file, as attributes. They take and return what `evaluate` does.

    `#include` looks beside the file, then in the folders of `include`. Raises GlslError for invalid GLSL.
    """
    from refgen.glsl.catalog import bundled_catalog
    from refgen.glsl.library import LibraryFiles, with_library
    from refgen.glsl.library.python import Library

    files = LibraryFiles([Path(path)], map(Path, include), within=[Path()])
    return Library(with_library(bundled_catalog(), files, defines or {}))


def _source_path(source: str | PathLike[str] | None) -> Path:
    from refgen.bundled import default_source

    return default_source() if source is None else Path(source)
