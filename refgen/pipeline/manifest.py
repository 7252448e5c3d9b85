"""The list of the files that refgen wrote in a folder, in the format of `sha256sum`.

The site's files come first. Those of another command follow a comment that names the command.
"""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from refgen.addresses import MANIFEST
from refgen.paths import real_path

BUILD = "refgen build"
EXPORT_MAN = "refgen export --format man"

Entries = set[tuple[str, str]]  # of a name and a digest. During an update, a name has its old and its new one


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_manifest(folder: Path) -> dict[str, Entries]:
    """The entries of each command."""
    path = folder / MANIFEST
    if path.is_symlink() or not path.is_file():
        return {}
    manifest: dict[str, Entries] = {}
    command = BUILD
    for line in map(os.fsdecode, path.read_bytes().splitlines()):
        checksum, _, name = line.partition("  ")
        if line == f"# {EXPORT_MAN}":
            command = EXPORT_MAN
        elif name:
            manifest.setdefault(command, set()).add((name, checksum))
    # Version 1.0 wrote no comment before man pages.
    if list(manifest) == [BUILD] and all(name.endswith(".3glsl") for name, _ in manifest[BUILD]):
        return {EXPORT_MAN: manifest[BUILD]}
    return manifest


def writer_of(path: Path) -> str | None:
    """The command that has this file on its list, in the file's folder or one above it."""
    real = real_path(path)
    for folder in real.parents if real.is_file() else ():
        name = real.relative_to(folder).as_posix()
        for command, entries in read_manifest(folder).items():
            if any(name == listed for listed, _ in entries):
                return command
    return None


def manifest_bytes(manifest: Mapping[str, Entries]) -> bytes:
    lines = []
    for command, entries in sorted(manifest.items()):
        if command != BUILD:
            lines.append(f"# {command}\n")
        lines += [f"{checksum}  {name}\n" for name, checksum in sorted(entries)]
    return os.fsencode("".join(lines))
