"""Version tables."""

import re
from html import escape

from markupsafe import Markup

from refgen.facts.coverage import LANGUAGE_NAMES
from refgen.facts.names import Facts
from refgen.facts.version_rows import completed
from refgen.glsl.catalog.support import NATIVE_APIS
from refgen.model import Cell, VersionRow, VersionTable
from refgen.render.environment import Templates

_CELLS = {
    Cell.YES: '<td class="yes">✔</td>',
    Cell.NO: "<td>–</td>",
    Cell.EXTENSION: '<td class="extension">ext</td>',
    Cell.REMOVED: '<td class="removed">×</td>',
}
_NAME_AND_TYPES = re.compile(r"\b(\w+) ?\((?!void)([^()]+)\)(, )?")


def version_table(templates: Templates, facts: Facts, stated: VersionTable) -> str:
    table, extensions, apis, sharing = completed(stated, facts)
    notes = dict.fromkeys(note for row in table.rows for note in row.notes)
    numbers = {note: number for number, note in enumerate(notes, 1)}
    width = max([len(table.columns), *(len(row.cells) for row in table.rows)])
    used = {cell for row in table.rows for cell in row.cells}
    browsers = {target.version: str(target) for target in sharing if target.api not in NATIVE_APIS}
    return templates.fragment(
        "versions.html",
        language=table.language,
        title=LANGUAGE_NAMES[table.language],
        columns=tuple((column, browsers.get(column)) for column in stated.columns),
        apis=tuple(map(str, apis)),
        unheaded=width - len(table.columns),
        rows=[(_label(row, numbers, facts), _cells(row, width)) for row in table.rows],
        notes=notes,
        has_extension=Cell.EXTENSION in used,
        extensions=extensions,
        has_removed=Cell.REMOVED in used,
    )


def _label(row: VersionRow, numbers: dict[str, int], facts: Facts) -> Markup:
    """`mix(genType, genBType)` names types that some overloads take. In brackets they read as a signature."""

    def reworded(found: re.Match[str]) -> str:
        name, types, comma = found.groups()
        builtin = facts.catalog.lookup(name)
        if not (builtin and builtin.overloads and facts.catalog.types.knows(re.split("[ ,{]", types)[0])):
            return found[0]
        return f"{name} <i>with</i> {types}{'; ' if comma else ''}"

    marks = ",".join(str(numbers[note]) for note in row.notes)
    return Markup(_NAME_AND_TYPES.sub(reworded, escape(row.label)) + (f"<sup>{marks}</sup>" if marks else ""))


def _cells(row: VersionRow, width: int) -> Markup:
    return Markup("".join(_CELLS[cell] for cell in row.cells) + "<td></td>" * (width - len(row.cells)))
