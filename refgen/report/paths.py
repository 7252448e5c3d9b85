"""How a report names a file."""

from pathlib import Path


def from_here(file: str) -> Path:
    """Code hosts and patches know a file by its path from the checkout, which is the current folder."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
