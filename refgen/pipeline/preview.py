"""The site in memory, kept up to date with its source."""

import threading
import time
from dataclasses import dataclass, field

from refgen.errors import RefgenError
from refgen.pipeline.findings import Findings
from refgen.pipeline.project import Project


@dataclass(frozen=True)
class Snapshot:
    stamp: str = ""  # differs after each rebuild, and between runs
    files: dict[str, bytes] = field(default_factory=dict)
    findings: Findings = field(default_factory=Findings)
    failure: str = ""  # why the source could not be checked at all


class Preview:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.snapshot = Snapshot()
        self._changed = threading.Condition()

    def rebuild(self) -> Snapshot:
        """While a page is unreadable the last whole site stays, so the author's tab does not go blank."""
        files, findings, failure = self.snapshot.files, Findings(), ""
        try:
            findings, rebuilt = self.project.build()
            if not (files and findings.unreadable):
                files = rebuilt
        except (RefgenError, OSError) as error:
            failure = str(error)
        with self._changed:
            self.snapshot = Snapshot(f"{time.time_ns():x}", files, findings, failure)
            self._changed.notify_all()
        return self.snapshot

    def wait_for_other_than(self, stamp: str, timeout: float) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot.stamp != stamp, timeout)
            return self.snapshot.stamp
