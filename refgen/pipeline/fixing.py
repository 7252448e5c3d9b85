"""`check --fix` and `--diff`: makes the edits that findings carry, on drafts of the files."""

import os
import stat
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from refgen.checks.saved import SavedText
from refgen.errors import RefgenError
from refgen.model import Edit
from refgen.pipeline.findings import Findings
from refgen.pipeline.output import write_file
from refgen.text import decode

Drafts = dict[Path, bytes]  # by real path: what the pages are read from, in place of their files

_MOST_ROUNDS = 100  # edits that undid each other would go on for ever


@dataclass
class Revision:
    file: str
    before: bytes
    after: bytes
    edits: int = 0
    refusal: str = ""  # why further edits were not made


def revise(
    findings: Findings, check: Callable[[], Findings], drafts: Drafts
) -> tuple[list[Revision], Findings]:
    """Edit the `drafts` and `check` them again, until nothing changes. Also returns the findings left."""
    revisions: dict[str, Revision] = {}
    for _ in range(_MOST_ROUNDS):
        proposed = {}
        for file, edits in _edits_by_file(findings).items():
            if file not in revisions:
                saved = Path(file).read_bytes()
                revisions[file] = Revision(file, saved, saved, refusal=_why_not_replaceable(file))
            if not revisions[file].refusal:
                try:
                    proposed[file] = _edited(revisions[file].after, edits)
                except UnicodeError:
                    revisions[file].refusal = "it cannot be saved again in its encoding without a loss"
        if not proposed:
            break
        drafts.update({Path(file).resolve(): data for file, (data, _) in proposed.items()})
        findings = check()
        broken = proposed.keys() & {found.file for found in findings.unreadable}
        for file, (data, count) in proposed.items():
            if file in broken:
                revisions[file].refusal = "an edit would have made it unreadable"
                drafts[Path(file).resolve()] = revisions[file].after
            else:
                revisions[file].after = data
                revisions[file].edits += count
        findings = check() if broken else findings
    return list(revisions.values()), findings


def save(revisions: Iterable[Revision]) -> None:
    """Replace each changed file whole. None is written if one is read-only or has changed meanwhile."""
    changed = [revision for revision in revisions if revision.edits]
    for revision in changed:
        if not os.access(revision.file, os.W_OK):
            raise RefgenError(f"{revision.file} is read-only, so no file was changed")
        if Path(revision.file).read_bytes() != revision.before:
            raise RefgenError(f"{revision.file} was saved while it was being checked, so no file was changed")
    for revision in changed:
        write_file(Path(revision.file), revision.after)


def _why_not_replaceable(file: str) -> str:
    """What would be lost by putting a new file in the place of `file`, if anything."""
    status = Path(file).stat()
    if status.st_nlink > 1:
        return "it has hard links, which would keep the old text"
    if sys.platform != "win32" and os.geteuid() != 0:
        groups = {os.getegid(), *os.getgroups()}
        folder = Path(file).resolve().parent.stat()
        if sys.platform == "darwin" or folder.st_mode & stat.S_ISGID:
            groups.add(folder.st_gid)  # new files there get the folder's group
        if status.st_uid != os.geteuid() or status.st_gid not in groups:
            return "its owner or group could not be kept"
    return ""


def _edits_by_file(findings: Findings) -> dict[str, set[Edit]]:
    edits = defaultdict(set)
    for found in findings.diagnostics:
        if found.edit:
            edits[found.file].add(found.edit)
    return edits


def _edited(data: bytes, edits: Iterable[Edit]) -> tuple[bytes, int]:
    """The new bytes, and how many edits were made: one that touches another waits for the next round."""
    decoded = decode(data)
    if decoded.encode(decoded.text) != data:
        raise UnicodeError
    saved, done = SavedText(decoded.text), 0
    parts: list[str] = []
    for edit in sorted(edits):
        start, end = saved.place_of(edit.span)
        if not parts or start > done:
            parts.append(saved.text[done:start] + edit.text)
            done = end
    return decoded.encode("".join(parts) + saved.text[done:]), len(parts)
