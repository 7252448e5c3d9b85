"""The whole result of the last check or build, which an unchanged project gets back.

It imports none of the steps, since that alone takes longer than all else that such a project needs.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from refgen.bundled import PAGES, TEMPLATES
from refgen.inputs import Inputs
from refgen.pipeline.cache import digest, folder_digest
from refgen.pipeline.findings import Findings
from refgen.pipeline.options import JobOptions

Files = dict[str, bytes]  # by the path below the output folder


class Site(NamedTuple):
    findings: Findings
    files: Files


class LastRun:
    """What a job on some paths gave last time, as long as nothing that it looked at has changed."""

    def __init__(self, paths: Sequence[Path], options: JobOptions) -> None:
        self.inputs = Inputs(options.drafts)
        self._disk = None if options.drafts else options.cache.disk
        self._job = (Path.cwd(), paths, options.emulate)
        self._base_url = options.base_url
        # Any project may borrow our figures, and links to our pages get a message of their own.
        self._bundled = self._disk and (folder_digest(PAGES), folder_digest(TEMPLATES))

    def findings(self) -> Findings | None:
        found: Findings | None = self._get("findings")
        return found

    def site(self) -> Site | None:
        found: Site | None = self._get("site", self._base_url)
        return found

    def keep(self, findings: Findings, files: Files | None = None) -> None:
        """It takes the place of the one before. `inputs` must hold all that the job looked at."""
        if self._disk:
            made_from = self._bundled, self.inputs.used
            self._disk.put(digest(self._job, "findings"), (made_from, findings))
            if files is not None:
                self._disk.put(digest(self._job, "site", self._base_url), (made_from, Site(findings, files)))
            self._disk.trim()

    def _get(self, *what: str) -> Any | None:
        if not (self._disk and (kept := self._disk.get(digest(self._job, *what)))):
            return None
        (bundled, fingerprints), result = kept
        return result if bundled == self._bundled and self.inputs.match(fingerprints) else None
