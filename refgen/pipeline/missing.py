"""`check --missing`: the built-ins of a target, or the names of the library, that no page documents."""

from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from refgen.checks.omissions import MISSING_PAGE, missing_pages
from refgen.errors import RefgenError
from refgen.inputs import Inputs
from refgen.model import Diagnostic
from refgen.pipeline.catalogs import read_catalog
from refgen.pipeline.config import Config
from refgen.pipeline.editions import editions_in
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import read
from refgen.source.code.files import read_shader_file
from refgen.source.discovery import SourceFile
from refgen.source.folder import Folder


def missing_from(paths: Sequence[Path], target_name: str, options: JobOptions) -> list[Diagnostic]:
    """Findings on the first of `paths`, whose settings apply. A file stands for the pages beside it.

    Each edition must have every page itself.
    """
    found, others = [], []
    for path in paths:
        editions = editions_in(path, Inputs())
        for edition in editions:
            found += _missing([edition.folder], target_name, options)
        if not editions:
            others.append(path)
    if others:
        found += _missing(others, target_name, options)
    return list(dict.fromkeys(found))


def _missing(paths: Sequence[Path], target_name: str, options: JobOptions) -> list[Diagnostic]:
    projects = [read(path, options, Inputs()) for path in paths]
    catalog = projects[0].catalog
    documented = {name for sources in projects for name in sources.reference.pages_by_name}
    # A page that cannot be read has its own error.
    documented |= {Path(file).stem for sources in projects for file in sources.reference.unreadable}
    if target_name.lower() == "library":
        return projects[0].config.apply(_undocumented(projects[0].config, documented, options))
    try:
        target = catalog.target(target_name)
    except ValueError as error:
        raise RefgenError(f"--missing {target_name}: {error}") from error
    return projects[0].config.apply(missing_pages(str(paths[0]), documented, target, catalog.base))


def _undocumented(config: Config, documented: Container[str], options: JobOptions) -> Iterator[Diagnostic]:
    """Only `sources` can have such names, since a file of the source folder makes its own pages."""
    inputs, seen = Inputs(), set()
    prelude = read_catalog(config.library, inputs, options).prelude
    for file in prelude.short_names if prelude else ():
        folder = Folder(config.library.folder or Path(), inputs)
        for described in read_shader_file(folder, SourceFile(Path(file).absolute(), file, "")).declared:
            name, kind, line = described.written[:3]
            if described.is_public and kind != "prototype" and name not in documented and name not in seen:
                seen.add(name)
                yield MISSING_PAGE.at(file, line, f"{name} is in the library but has no page")
