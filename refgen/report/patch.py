"""Revisions of files as a summary and as a unified diff."""

import difflib
import io
import os
from collections.abc import Iterator, Sequence

from refgen.pipeline.fixing import Revision
from refgen.report.paths import from_here
from refgen.report.text import count, printable
from refgen.text import decode


def revision_lines(revisions: Sequence[Revision], are_saved: bool) -> Iterator[str]:
    yield from (
        printable(f"{each.file}: fixes not applied: {each.refusal}") for each in revisions if each.refusal
    )
    edits = [each.edits for each in revisions if each.edits]
    verb = "Made" if are_saved else "--fix would make"
    yield f"{verb} {count(sum(edits), 'edit')} in {count(len(edits), 'file')}"


def unified_diff(revision: Revision) -> bytes:
    """In the file's own bytes, so that `git apply` takes it. UTF-16 can only be shown, as UTF-8."""
    before, after = (
        io.BytesIO(decode(data).text.encode() if b"\0" in data else data).readlines()
        for data in (revision.before, revision.after)
    )
    name = os.fsencode(from_here(revision.file).as_posix().lstrip("/"))
    end = b"\t" if b" " in name else b""  # or patch would cut the name short
    lines = difflib.diff_bytes(difflib.unified_diff, before, after, b"a/" + name + end, b"b/" + name + end)
    return b"".join(
        line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines
    )
