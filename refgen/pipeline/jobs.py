"""`check` and `build`, as the commands and the Python API both do them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from refgen.errors import RefgenError
from refgen.paths import is_inside
from refgen.pipeline.findings import Findings
from refgen.pipeline.output import write_folder
from refgen.pipeline.project import JobOptions, Project


class BuildFailed(RefgenError):
    """The pages have faults, so nothing was written."""

    def __init__(self, findings: Findings) -> None:
        faults = findings.unreadable or findings.diagnostics
        super().__init__("\n".join(f"{d.file}:{d.line}: {d.severity} {d.rule}: {d.message}" for d in faults))
        self.findings = findings


def check_paths(paths: Sequence[Path], options: JobOptions) -> Findings:
    return checker(paths, options)()


def checker(paths: Sequence[Path], options: JobOptions) -> Callable[[], Findings]:
    """A function that checks folders and files, and called again redoes only what changed."""
    folders = {path.resolve(): path for path in paths if path.is_dir()}
    files_by_folder: dict[Path, list[Path]] = {}
    for path in paths:
        if not path.exists():
            raise RefgenError(f"{path}: no such file or folder")
        if not path.is_dir() and not any(is_inside(path, folder) for folder in folders):
            files_by_folder.setdefault(path.parent.resolve(), []).append(path)
    projects: list[tuple[Project, list[Path] | None]] = [
        (Project(f, options), None) for f in folders.values()
    ]
    # The files of one folder are read together, once.
    projects += [(Project(files[0], options), files) for files in files_by_folder.values()]
    return lambda: Findings.merged(project.check(only) for project, only in projects)


def build_site(source: Path, out: Path, options: JobOptions, strict: bool) -> Findings:
    if source.is_file():
        raise RefgenError(f"{source} is a file: a site is built from a folder")
    if source.resolve() == out.resolve():
        raise RefgenError(f"{out} is the source folder: choose another for the site")
    findings, files = Project(source, options).build()
    if findings.unreadable or (strict and findings.fail(strict)):
        raise BuildFailed(findings)
    write_folder(out, files)
    return findings
