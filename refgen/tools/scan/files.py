"""Which files are shaders, and of which stage."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePath

from refgen.glsl.catalog import Catalog
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.preprocess import Preprocessed
from refgen.paths import is_inside, real_path

_ANY_STAGE = ".glsl"


def stage_named(word: str, catalog: Catalog) -> str | None:
    """The stage that a name such as `fragment` or a suffix such as `frag` means."""
    stages = catalog.stages.values()
    return next((stage.name for stage in stages if word.lower() in (stage.name, *stage.suffixes)), None)


def stage_of(path: PurePath, catalog: Catalog) -> str | None:
    """The stage that a file's last suffix names, or the one before it, as in `blur.frag.glsl`."""
    named = (stage_named(suffix[1:], catalog) for suffix in reversed(path.suffixes[-2:]))
    return next(filter(None, named), None)


def shader_stage(source: Preprocessed, path: PurePath | None, catalog: Catalog) -> str | None:
    """The stage that `#pragma shader_stage` names or, as in glslc, else the suffix. Raises GlslError."""
    by_pragma = {stage.pragma or stage.name: stage.name for stage in catalog.stages.values()}
    found = None
    for _, word, line, *_ in source.stage_pragmas:
        stage = by_pragma.get(word) or stage_named(word, catalog)
        if not stage:
            message = f"#pragma shader_stage({word[:40]}) names no stage; write one of {', '.join(by_pragma)}"
            raise source.lines.located(GlslError(message, line))
        if found not in (None, stage):
            message = f"#pragma shader_stage({word}) contradicts an earlier one, which names {found}"
            raise source.lines.located(GlslError(message, line))
        found = stage
    return found or (stage_of(path, catalog) if path else None)


def shaders_in(folder: Path, catalog: Catalog) -> list[Path]:
    """Those in and below a folder. The ones with no stage come last, since the others may include them."""
    paths = (
        path
        for path in _files_in(folder)
        if path.suffix.lower() == _ANY_STAGE or stage_named(path.suffix[1:], catalog)
    )
    return sorted(paths, key=lambda path: (stage_of(path, catalog) is None, path))


def _files_in(folder: Path) -> Iterator[Path]:
    """Without hidden ones, and without links that lead out of the folder."""

    def fail(error: OSError) -> None:
        raise error

    real_folder = real_path(folder)
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.is_file() and is_inside(path, real_folder))
