"""`check` and `build`, as the commands and the Python API both start them.

Like a command, each imports the pipeline only if it needs it: an unchanged project does not.
"""

import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

from refgen.errors import RefgenError
from refgen.pipeline.findings import Findings
from refgen.pipeline.last_run import LastRun
from refgen.pipeline.options import JobOptions
from refgen.pipeline.output import write_folder


class BuildFailed(RefgenError):
    """The pages have faults, so nothing was written."""

    def __init__(self, findings: Findings) -> None:
        faults = findings.unreadable or findings.diagnostics
        super().__init__("\n".join(f"{d.file}:{d.line}: {d.severity} {d.rule}: {d.message}" for d in faults))
        self.findings = findings


def run_check(paths: Sequence[Path], options: JobOptions) -> Findings:
    last = LastRun(paths, options)
    if not (findings := last.findings()):
        from refgen.pipeline.jobs import check_paths

        findings = check_paths(paths, options, last.inputs)
        last.keep(findings)
    return findings


def run_build(
    source: Path, out: Path, options: JobOptions, strict: bool, warn: Callable[[str], object] = warnings.warn
) -> Findings:
    """Raises BuildFailed if a page is unreadable, or under `strict` on any error or warning."""
    if source.is_file():
        raise RefgenError(f"{source} is a file: a site is built from a folder")
    if source.resolve() == out.resolve():
        raise RefgenError(f"{out} is the source folder: choose another for the site")
    last = LastRun([source], options)
    if not (site := last.site()):
        from refgen.pipeline.jobs import make_site

        site = make_site(source, options, last.inputs)
        last.keep(*site)
    if site.findings.unreadable or (strict and site.findings.fail(strict)):
        raise BuildFailed(site.findings)
    write_folder(out, site.files, warn=warn)
    return site.findings
