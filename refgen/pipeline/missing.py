"""`check --missing`: the built-ins of a target that no page documents."""

from collections.abc import Sequence
from pathlib import Path

from refgen.checks.omissions import missing_pages
from refgen.errors import RefgenError
from refgen.inputs import Inputs
from refgen.model import Diagnostic
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import read


def missing_from(paths: Sequence[Path], target_name: str, options: JobOptions) -> list[Diagnostic]:
    """Findings on the first of `paths`, whose settings apply. A file stands for the pages beside it."""
    projects = [read(path, options, Inputs()) for path in paths]
    catalog = projects[0].catalog
    try:
        target = catalog.target(target_name)
    except ValueError as error:
        raise RefgenError(f"--missing {target_name}: {error}") from error
    documented = {name for sources in projects for name in sources.reference.pages_by_name}
    # A page that cannot be read has its own error.
    documented |= {Path(file).stem for sources in projects for file in sources.reference.unreadable}
    return projects[0].config.apply(missing_pages(str(paths[0]), documented, target, catalog))
