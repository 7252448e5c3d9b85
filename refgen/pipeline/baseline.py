"""A baseline: the faults that a maintainer has accepted for now, so that only new ones fail."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

from refgen.errors import RefgenError
from refgen.model import Diagnostic, Severity
from refgen.paths import is_inside
from refgen.pipeline.config import config_for
from refgen.pipeline.findings import Findings
from refgen.pipeline.output import write_file

FORMAT_VERSION = 1
STALE_RULE = "structure/stale-baseline"
# A rule, a phrase that released baselines have in its messages, and the phrase that replaced it.
_REWORDED = (("version/no-such-overload", "the row dates ", "the row is for "),)


@dataclass(frozen=True)
class BaselineEntry:
    file: str  # relative to the baseline, with forward slashes
    rule: str
    message: str  # the first line only: a counterexample is not part of what the fault is
    line: int
    digest: str  # of the file


def write_baseline(path: Path, findings: Findings) -> int:
    """Record the errors and warnings, and return how many there are."""
    describe = _describer(path)
    entries = [
        describe(diagnostic) for diagnostic in findings.diagnostics if _can_accept(diagnostic, findings)
    ]
    # One entry a line: diffs stay small, and a stale entry can be pointed at.
    rows = ",\n".join(f"  {json.dumps(asdict(entry))}" for entry in entries)
    write_file(path, f'{{"baseline_version": {FORMAT_VERSION}, "entries": [\n{rows}\n]}}\n'.encode())
    return len(entries)


def apply_baseline(path: Path, findings: Findings, checked: Sequence[Path]) -> Findings:
    """Take out what the baseline accepts, and report its entries under `checked` that matched nothing."""
    describe = _describer(path)
    unused = dict(enumerate(_read(path)))
    new = {
        diagnostic: describe(diagnostic)
        for diagnostic in findings.diagnostics
        if _can_accept(diagnostic, findings)
    }
    accepted = set()
    identities: list[Callable[[BaselineEntry], Hashable]] = [
        lambda entry: (entry.file, entry.rule, entry.message, entry.line),
        lambda entry: (entry.file, entry.rule, entry.message),  # lines have moved
        lambda entry: (entry.file, entry.rule, entry.line, entry.digest),  # only refgen's wording has changed
    ]
    for identity in identities:
        waiting = defaultdict(list)
        for index, entry in unused.items():
            waiting[identity(entry)].append(index)
        for diagnostic, entry in new.items():
            if diagnostic not in accepted and (indices := waiting[identity(entry)]):
                del unused[indices.pop(0)]
                accepted.add(diagnostic)

    roots = [root.resolve() for root in checked]
    stale = [
        Diagnostic(
            str(path), index + 2, Severity.WARNING, STALE_RULE,
            f"this entry is no longer needed: {entry.file}: {entry.rule}: {entry.message}",
        )
        for index, entry in unused.items()
        if any(is_inside(path.parent / entry.file, root) for root in roots)
    ]  # fmt: skip
    kept = [diagnostic for diagnostic in findings.diagnostics if diagnostic not in accepted]
    return replace(
        findings, diagnostics=(*kept, *config_for(checked[0]).apply(stale)), baselined=len(accepted)
    )


def _can_accept(diagnostic: Diagnostic, findings: Findings) -> bool:
    # An unreadable page was not checked, so accepting it would hide every fault in it.
    return diagnostic.severity is not Severity.NOTE and diagnostic not in findings.unreadable


def _describer(baseline: Path) -> Callable[[Diagnostic], BaselineEntry]:
    folder = baseline.parent.resolve()

    @cache
    def name_and_digest(file: str) -> tuple[str, str]:
        path = Path(file).resolve()
        name = Path(os.path.relpath(path, folder)) if path.drive == folder.drive else path
        content = path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""
        return name.as_posix(), hashlib.sha256(content).hexdigest()[:12]

    def describe(diagnostic: Diagnostic) -> BaselineEntry:
        name, digest = name_and_digest(diagnostic.file)
        return BaselineEntry(
            name, diagnostic.rule, diagnostic.message.partition("\n")[0], diagnostic.line, digest
        )

    return describe


def _message(row: Mapping[str, object]) -> str:
    """An entry's message in today's words."""
    message = str(row["message"])
    for rule, old, new in _REWORDED:
        if rule == row["rule"]:
            message = message.replace(old, new)
    return message


def _read(path: Path) -> list[BaselineEntry]:
    try:
        document = json.loads(path.read_bytes())
        if document["baseline_version"] > FORMAT_VERSION:
            raise RefgenError(
                f"{path}:1: this baseline is from a newer refgen (format {document['baseline_version']})"
            )
        return [
            BaselineEntry(
                str(row["file"]), str(row["rule"]), _message(row), int(row["line"]), str(row["digest"])
            )
            for row in document["entries"]
        ]
    except OSError as error:
        raise RefgenError(f"{path}: cannot read the baseline: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise RefgenError(f"{path}:{error.lineno}: the baseline is not valid JSON: {error.msg}") from error
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise RefgenError(f"{path}:1: not a refgen baseline; write one with --write-baseline") from error
