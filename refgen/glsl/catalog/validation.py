"""What can be wrong with a line that reading it lazily would not show, or would show only later."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from refgen.glsl.catalog.patterns import names_in
from refgen.glsl.catalog.reader import ATTRIBUTES, OTHER_LANGUAGES, BuiltinReader
from refgen.glsl.catalog.rows import Row
from refgen.glsl.catalog.support import LANGUAGES, Extension, full_name
from refgen.glsl.errors import GlslError


class RowValidator(NamedTuple):
    reader: BuiltinReader
    extensions: Mapping[str, Extension]
    families: Collection[str]

    def validate(self, row: Row) -> None:
        """Raises CatalogError if the row is bad."""
        cells = row.cells
        for name in names_in(row) if row.section not in ("features", "list") else ():
            if not re.fullmatch(r"\w+", name, re.ASCII) or (
                name[0].isdigit() and row.section != "extensions"
            ):
                raise row.error(f"'{name}' is not a name")
        match row.section:
            case "builtins":
                self._builtins(row)
            case "recognised":
                row.require(full_name(cells[1]), self.extensions, "extension")
                self._require_builtins(row, cells[2].split())
            case "differences":
                self._differences(row)
            case "languages":
                row.require(row.key, LANGUAGES, "language")
            case "families":
                _ = self.reader.emulations
            case "stages":
                self._groups(row)
            case "extensions":
                extension = self.extensions[full_name(row.key)]
                for name in (*extension.enables, *extension.overlaps):
                    row.require(name, self.extensions, "extension")
            case "scalars" | "opaque":
                self.reader.supports(row, *cells[2:4])
            case "structs":
                try:
                    self.reader.variable_type(row.key)
                except GlslError as error:
                    raise row.error(error.message) from None
            case "traits":
                self._require_builtins(row, cells[1].split())
            case "replacements" | "equivalents":
                self._require_builtins(row, [row.key])

    def _require_builtins(self, row: Row, names: Collection[str]) -> None:
        for name in names:
            row.require(name, self.reader.sections["builtins"], "built-in")

    def _builtins(self, row: Row) -> None:
        if row.family:
            row.require(row.family, self.families, "family")
        for name in names_in(row):
            self.reader.read(name)
            for line in self.reader.lists.expand(row, name):
                if condition := " ".join(line.attributes(ATTRIBUTES).get("undefined", ())[1:]):
                    self._condition(line, condition)

    def _condition(self, row: Row, condition: str) -> None:
        """Refuse what takes no parser to see: an unknown name, or brackets that do not match."""
        parameters = re.findall(r"(\w+)(?= ?[,)\]]| in )", row.cells[0])
        known = {*parameters, *self.reader.sections["builtins"], *self.reader.types.keywords, "true", "false"}
        for name in re.findall(r"(?<![\w.])[A-Za-z_]\w*", condition):
            row.require(name, known, "name in the condition:")
        if any(condition.count(left) != condition.count(right) for left, right in ("()", "[]")):
            raise row.error(f"the brackets in the condition {condition} do not match")

    def _differences(self, row: Row) -> None:
        languages = {row.require(each, OTHER_LANGUAGES, "language") for each in row.cells[1].split()}
        self._require_builtins(row, names_in(row))
        for name in names_in(row):
            if lacking := languages - {each.language for each in self.reader.read(name).counterparts}:
                raise row.error(f"{name} has no equivalent in {min(lacking)}")

    def _groups(self, row: Row) -> None:
        """A misspelt group would leave a stage without its built-ins, so something else must name each."""
        stages = self.reader.stages
        known = {group for name, stage in stages.items() if name != row.key for group in stage.groups}
        for other in (each for rows in self.reader.sections["builtins"].values() for each in rows):
            if named := re.search(r"[|;] *in ([\w ]+)", other.text):
                known.update(named[1].split())
        for group in sorted(stages[row.key].groups):
            row.require(group, known, "group")
