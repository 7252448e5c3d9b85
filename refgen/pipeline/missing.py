"""`check --missing`: the built-ins of a target that no page documents."""

from collections.abc import Sequence
from pathlib import Path

from refgen.checks.omissions import missing_pages
from refgen.errors import RefgenError
from refgen.model import Diagnostic
from refgen.pipeline.sources import ProjectReader


def missing_from(paths: Sequence[Path], target_name: str) -> list[Diagnostic]:
    """Findings on the first of `paths`, whose settings apply. A file stands for the pages beside it."""
    read = [ProjectReader(path).read() for path in paths]
    catalog = read[0].catalog
    try:
        target = catalog.target(target_name)
    except ValueError as error:
        raise RefgenError(f"--missing {target_name}: {error}") from error
    documented = {name for sources in read for name in sources.reference.pages_by_name}
    # A page that cannot be read has its own error.
    documented |= {Path(file).stem for sources in read for file in sources.reference.unreadable}
    return read[0].config.apply(missing_pages(str(paths[0]), documented, target, catalog))
