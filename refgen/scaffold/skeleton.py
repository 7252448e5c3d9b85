"""A page with all that the catalog knows of a name, and a mark wherever its author must write."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from refgen.checks.history import timeline_of
from refgen.checks.unwritten import UNWRITTEN
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin, Declaration, Form, GenericPrototype, Overload
from refgen.glsl.catalog.support import LANGUAGES, ShadingLanguage
from refgen.model import Cell
from refgen.source.placeholders import row_placeholders

_Cells = tuple[Cell, ...]
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def page_files(builtin: Builtin, catalog: Catalog) -> dict[str, bytes]:
    """The page and its Markdown. What extensions add to a core name is left out: the site lists that."""
    own = catalog.library.functions.get(builtin.name)
    forms = own or [form for form in builtin.forms if not form.addition]
    generics = dict.fromkeys(form.prototype for form in forms if isinstance(form, Overload))
    prototypes = list(map(_prototype, generics))
    page = _TEMPLATES.get_template("skeleton.xml.jinja").render(
        name=builtin.name,
        unwritten=UNWRITTEN,
        is_statement=builtin.kind == "statement",
        prototypes=prototypes,
        parameter_names=list(dict.fromkeys(name for _, listed in prototypes for _, name in listed if name)),
        variables=list(dict.fromkeys(_variable(form) for form in forms if isinstance(form, Declaration))),
        tables=[
            ("" if language == "glsl" else "ES", list(_rows(builtin.name, forms, language, catalog)))
            for language in LANGUAGES
            if not own
        ],
    )
    examples = f"{UNWRITTEN} an example, in a fence marked glsl.\n"
    return {f"{builtin.name}.xml": page.encode(), f"{builtin.name}.md": examples.encode()}


def _prototype(written: GenericPrototype) -> tuple[str, list[tuple[str, str]]]:
    """The return type, and each parameter's qualified type and name."""
    parameters = [(f"{each.qualifier} {each.type}".lstrip(), each.name) for each in written.parameters]
    return written.returns, parameters + [("...", "")] * written.variadic


def _variable(declaration: Declaration) -> tuple[tuple[str, ...], str, str]:
    """Its modifiers, type and value."""
    modifiers = ("patch",) * declaration.patch + (declaration.storage,)
    return modifiers, str(declaration.type), declaration.initializer


def _rows(
    name: str, forms: Sequence[Form], language: ShadingLanguage, catalog: Catalog
) -> Iterator[tuple[str, str]]:
    """A label and a placeholder for each set of forms that came together. The first has the bare name."""
    groups: dict[_Cells, list[tuple[Form, str]]] = {}
    for form in forms:
        for stage in form.stages:
            timeline = timeline_of([form.support_in(stage)], language, catalog)
            groups.setdefault(tuple(timeline.cells.values()), []).append((form, stage))
    # The bare name also stands for what extensions add, so it goes to forms that the language has.
    ordered = sorted(groups.items(), key=lambda group: set(group[0]) == {Cell.NO})
    for position, (cells, uses) in enumerate(ordered):
        others = {form for other in groups.values() if other is not uses for form, _ in other}
        if not position:
            label = name
        elif all(isinstance(form, Overload) and form not in others for form, _ in uses):
            label = ", ".join(
                dict.fromkeys(_signature(form) for form, _ in uses if isinstance(form, Overload))
            )
        else:
            label = f"{name} ({', '.join(dict.fromkeys(catalog.stages[stage].title for _, stage in uses))})"
        yield label, _placeholder(cells, catalog)


def _placeholder(cells: _Cells, catalog: Catalog) -> str:
    """No placeholder has three changes, and a dash is also right where an extension has something."""
    known = {each: name for name, each in row_placeholders(catalog.versions).items()}
    plain = tuple(Cell.NO if cell is Cell.EXTENSION else cell for cell in cells)
    return known.get(cells) or known.get(plain) or known[(Cell.NO,) * len(cells)]


def _signature(overload: Overload) -> str:
    types = (each.type for each in overload.prototype.parameters)
    return f"{overload.name}({', '.join(types)})"
