"""The optional `refgen.toml`, which sets the severities of rules."""

import fnmatch
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from refgen.checks import RULES
from refgen.errors import RefgenError
from refgen.model import Diagnostic, Severity
from refgen.spelling import did_you_mean
from refgen.text import text_of

FILE_NAME = "refgen.toml"
_LEVELS: dict[str, Severity | None] = {severity.value: severity for severity in Severity} | {"off": None}


@dataclass(frozen=True)
class Config:
    severities: Mapping[str, Severity | None] = field(default_factory=dict)  # None turns a rule off

    def apply(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        return [
            replace(diagnostic, severity=severity)
            for diagnostic in diagnostics
            if (severity := self.severities.get(diagnostic.rule, diagnostic.severity))
        ]


def config_for(source: Path) -> Config:
    """The nearest `refgen.toml` in or above `source`, else the one in the current folder."""
    start = source.resolve()
    for folder in (start, *start.parents, Path.cwd()):
        if (folder / FILE_NAME).is_file():
            return _read(folder / FILE_NAME)
    return Config()


def _read(path: Path) -> Config:
    text = text_of(path.read_bytes())
    try:
        settings = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RefgenError(f"{path}: not valid TOML: {error}") from error

    def refusal(key: str, cause: str) -> RefgenError:
        lines = enumerate(text.splitlines(), 1)
        line = next((number for number, content in lines if key in content.partition("#")[0]), 1)
        return RefgenError(f"{path}:{line}: {cause}")

    for key, value in settings.items():
        if key != "rules" or not isinstance(value, dict):
            raise refusal(key, f"unknown setting {key!r}: the file holds one table, [rules]")
    severities: dict[str, Severity | None] = {}
    # Patterns first, so that a rule's own line wins wherever it stands.
    for pattern, level in sorted(settings.get("rules", {}).items(), key=lambda item: item[0] in RULES):
        names = fnmatch.filter(RULES, pattern)
        if not names:
            raise refusal(pattern, f"no rule is named {pattern!r}{did_you_mean(pattern, RULES)}")
        if not isinstance(level, str) or level not in _LEVELS:
            raise refusal(pattern, f"{pattern} is set to {level!r}: use one of {', '.join(_LEVELS)}")
        severities |= dict.fromkeys(names, _LEVELS[level])
    return Config(severities)
