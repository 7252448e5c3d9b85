"""The editions of a source. Each is a folder that is read, checked and rendered as a whole project."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from refgen.inputs import Inputs
from refgen.paths import is_inside, real_path
from refgen.pipeline.config import Config, config_for
from refgen.pipeline.toml_table import TomlTable


class Edition(NamedTuple):
    name: str  # of its folder, in the source and in the site
    title: str
    folder: Path

    def settings(self, config: Config) -> Config:
        """`config` is the nearest to its folder: the whole site's, unless it has a refgen.toml of its own."""
        site = replace(config.site, title=self.title)
        return replace(config, site=replace(site, intro="", top="../") if config.editions else site)


def editions_in(source: Path, inputs: Inputs) -> list[Edition]:
    """Those that `source` holds, in the order of the settings. One edition's folder holds none."""
    config = config_for(source, inputs)
    if not (config.editions and config.table and source.is_dir()):
        return []
    table, project = config.table.table("editions"), config.table.file.parent
    real_source, real_project = real_path(source), real_path(project)
    homes = [source, config.source] if config.source else [source, project / "xml", project]
    home = next((each for each in homes if _holds_any(each, table, source)), None)
    if home is None:
        if not real_source.is_relative_to(real_project):
            return []  # the settings are those of the current folder
        if not config.editions.keys().isdisjoint(real_source.relative_to(real_project).parts):
            return []
    elif not is_inside(home, real_source):
        return []
    editions = [Edition(name, title, (home or source) / name) for name, title in config.editions.items()]
    for name, _, folder in editions:
        if not _record(folder, table, source):
            raise table.refusal(
                name, f"the edition {folder} is a link that leads outside the project's folder"
            )
        if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on a long name)
            raise table.refusal(name, f"the edition {name} needs a folder, and there is no folder {folder}")
    return editions


def _holds_any(home: Path, table: TomlTable, source: Path) -> bool:
    folders = [home / name for name in table.values]
    for folder in folders:
        _record(folder, table, source)
    return any(map(os.path.lexists, folders))


def _record(folder: Path, table: TomlTable, source: Path) -> bool:
    """Add `folder` to the inputs, and say whether it may be read."""
    may_read = any(is_inside(folder, real_path(each)) for each in (table.file.parent, source))
    table.inputs.add(folder, may_read=may_read)
    return may_read
