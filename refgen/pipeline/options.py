"""How a build or a check is run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from refgen.pipeline.cache import Cache

# Called with what is being done, how much of it is done, and the total.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class JobOptions:
    emulate: bool = True
    base_url: str = ""
    cache: Cache = field(default_factory=Cache)
    # Off for library callers: helper processes re-import the main script on macOS and Windows.
    parallel: bool = False
    progress: Progress = lambda activity, done, total: None
    drafts: Mapping[Path, bytes] | None = None  # read in place of the files at these real paths
