"""The site in memory, kept up to date with its source."""

import threading
import time
import traceback
from dataclasses import dataclass, field
from pathlib import Path

from refgen.errors import RefgenError
from refgen.inputs import Inputs
from refgen.pipeline.editions import editions_in
from refgen.pipeline.findings import Findings
from refgen.pipeline.jobs import make_site
from refgen.pipeline.options import JobOptions


@dataclass(frozen=True)
class Snapshot:
    stamp: str = ""  # differs after each rebuild, and between runs
    files: dict[str, bytes] = field(default_factory=dict)
    findings: Findings = field(default_factory=Findings)
    failure: str = ""  # why the source could not be checked at all
    editions: dict[str, Path] = field(default_factory=dict)  # the source folder of each, by its name


class Preview:
    def __init__(self, source: Path) -> None:
        self.snapshot = Snapshot()
        self.inputs = Inputs()  # what the last rebuild looked at
        self._source = source
        self._changed = threading.Condition()

    def rebuild(self, options: JobOptions) -> Snapshot:
        """While a page is unreadable the last whole site stays, so the author's tab does not go blank."""
        files, findings, failure = self.snapshot.files, Findings(), ""
        editions = self.snapshot.editions
        self.inputs = Inputs()
        self.inputs.add(self._source)
        try:
            findings, rebuilt = make_site(self._source, options, self.inputs)
            editions = {each.name: each.folder for each in editions_in(self._source, self.inputs)}
            if not (files and findings.unreadable):
                files = rebuilt
        except (RefgenError, OSError) as error:
            failure = str(error)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            failure = f"a bug in refgen, at {Path(place.filename).name}:{place.lineno}: {error!r}"
        with self._changed:
            self.snapshot = Snapshot(f"{time.time_ns():x}", files, findings, failure, editions)
            self._changed.notify_all()
        if not failure:
            options.cache.forget_unused()
        if options.cache.disk:
            options.cache.disk.trim()
        return self.snapshot

    def wait_for_other_than(self, stamp: str, timeout: float) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot.stamp != stamp, timeout)
            return self.snapshot.stamp
