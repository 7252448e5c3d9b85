"""Whether the names that a page heads and declares are built-ins, or misspellings of one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from refgen.checks.prototype_edits import adds_overloads, at_name
from refgen.checks.saved import at_word, in_words
from refgen.facts.memo import per_page
from refgen.glsl.catalog import Catalog
from refgen.model import Diagnostic, Page, Prototype, Severity, Variable
from refgen.rules import rule
from refgen.source.names import declared_names
from refgen.source.problems import excerpt
from refgen.spelling import all_nearest, did_you_mean

MISSPELT = rule(
    "prototype/misspelt-name",
    Severity.ERROR,
    "A declaration's name is not a built-in, but is close to one that the page documents.",
)
OTHER = rule(
    "prototype/other-name",
    Severity.ERROR,
    "A page named for one built-in declares only others, as after copying a page.",
)
INVENTED = rule(
    "prototype/unknown-name",
    Severity.WARNING,
    "A page for built-ins also declares a name that is not in GLSL, an extension or the library.",
)
NO_SUCH_FUNCTION = rule(
    "prototype/no-such-function",
    Severity.ERROR,
    "In a project with a library, a page declares a function that is in neither it nor the catalog.",
)
UNDECLARED = rule(
    "structure/undeclared-name",
    Severity.WARNING,
    "A name at the head of a page is not declared, and looks like a misspelling of one that is.",
)
UNCHECKED = rule(
    "structure/unchecked-page",
    Severity.NOTE,
    "None of a page's names is in the catalog or the library, so only its structure and links are checked.",
)

_LONGEST_SHORT_NAME = 5


def check_declared(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    builtins = documented_builtins(page, catalog)
    declared: list[Prototype | Variable] = [*page.prototypes, *page.variables]
    is_declarable = page.stem in catalog and catalog[page.stem].kind != "statement"
    is_copy = is_declarable and all(d.name != page.stem and d.name in catalog for d in declared)
    absent = _absent_functions(page, catalog)
    for each in declared if builtins else absent:
        if is_copy:
            message = f"this declares {each.name}, but the page is about {page.stem}"
            yield _at_name(OTHER.at(page.file, each.line, message), page, each)
        elif is_known(each.name, catalog):
            continue
        elif meant := intended_names(each.name, builtins):
            message = f"there is no built-in named {each.name}; did you mean {meant[0]}?"
            new = only(meant) if _can_rename(page, each, meant[0], catalog) else None
            yield _at_name(MISSPELT.at(page.file, each.line, message), page, each, new)
        elif each in absent:
            message = f"{excerpt(each.name)} is neither a function of the project's library nor a built-in"
            hint = did_you_mean(each.name, catalog.names) or "; remove its page, or add its file to [library]"
            yield _at_name(NO_SUCH_FUNCTION.at(page.file, each.line, message + hint), page, each)
        else:
            message = (
                f"there is no built-in named {excerpt(each.name)}{did_you_mean(each.name, catalog.names)}"
            )
            yield _at_name(INVENTED.at(page.file, each.line, message), page, each)


def _absent_functions(page: Page, catalog: Catalog) -> list[Prototype]:
    """In a project with a library, the prototypes of no function, macro or constructor."""
    library = catalog.library
    return [
        each
        for each in (page.prototypes if library.files else ())
        if not (is_known(each.name, catalog) or each.name in library.macros or each.name in library.structs)
    ]


def _can_rename(page: Page, declared: Prototype | Variable, new: str, catalog: Catalog) -> bool:
    """Whether the name must be a misspelling of `new`, and not that of something else on the page."""
    headed = _heading_names(page)
    if declared.name == page.stem or (declared.name in headed and (new in headed or new != page.stem)):
        return False
    if isinstance(declared, Prototype):
        return adds_overloads(page, declared, replace(declared, name=new), catalog)
    same = [each for each in page.variables if (each.name, each.qualifiers) == (new, declared.qualifiers)]
    return bool(catalog[new].declarations) and not same


def _heading_names(page: Page) -> set[str]:
    """The page's names, without those that it only declares."""
    declarations: list[Prototype | Variable] = [*page.prototypes, *page.variables]
    declared = {(each.name, each.line) for each in declarations}
    return {name.text for name in page.names if (name.text, name.line) not in declared}


def check_heading(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    declared, headed = declared_names(page), _heading_names(page)
    for name in page.names:
        # `noise` heads noise1 to noise4, and is not a misspelling.
        if is_known(name.text, catalog) or any(other.startswith(name.text) for other in declared):
            continue
        if meant := all_nearest(name.text, declared):
            message = f"the page is named {name.text} but does not declare it; did you mean {meant[0]}?"
            finding = at_word(UNDECLARED.at(page.file, name.line, message), page, name.text)
            # The file's name must agree with the declaration, or the declaration may be the mistake.
            is_certain = meant == [page.stem] and page.stem in catalog and page.stem not in headed
            yield in_words(finding, page, name.text, name.text, page.stem) if is_certain else finding
    if not (page.is_guide or documented_builtins(page, catalog) or _absent_functions(page, catalog)):
        first = own_names(page)[0]
        if vendors := catalog.recognised.get(first):
            cause = f"refgen knows {first} of {vendors.extension} only by name"
        else:
            cause = f"{excerpt(first)} is neither a built-in nor a function of the project's library"
        message = f"declarations, versions and formulas were not checked: {cause}"
        yield UNCHECKED.at(page.file, page.line, message)


def is_api_name(name: str) -> bool:
    """Whether `name` is spelt as a function of a graphics API is, such as glClear."""
    return re.fullmatch(r"(?:gl|glu|glX|egl|wgl|vk)[A-Z]\w*", name) is not None


@per_page
def own_names(page: Page) -> list[str]:
    """The names at the head of a page, those that it declares, and its stem."""
    return list(dict.fromkeys([*(name.text for name in page.names), *declared_names(page), page.stem]))


def documented_builtins(page: Page, catalog: Catalog) -> list[str]:
    return [name for name in own_names(page) if name in catalog]


def is_known(name: str, catalog: Catalog) -> bool:
    """Whether `name` is a built-in, or a vendor's name that the catalog recognises."""
    return name in catalog or name in catalog.recognised


def intended_names(unknown: str, builtins: Sequence[str]) -> list[str]:
    """The built-ins of which `unknown` may be a misspelling. `max3` and `maxEXT` are extensions' names."""
    is_suffixed = re.search("[A-Z]{2,}$|[0-9]$", unknown)
    return (
        [] if is_suffixed and unknown[: is_suffixed.start()] in builtins else all_nearest(unknown, builtins)
    )


def likely_names(unknown: str, own: Sequence[str], catalog: Catalog) -> Sequence[str]:
    """The built-ins to compare with a name in the text: for a short one, only the page's own."""
    return catalog.names if len(unknown) > _LONGEST_SHORT_NAME else own


def only(choices: Sequence[str]) -> str | None:
    """The one choice, if there is no other: an edit must leave no doubt."""
    return choices[0] if len(choices) == 1 else None


def written(variable: Variable) -> str:
    """A variable's declaration, up to its name."""
    return " ".join([*variable.qualifiers, variable.type.partition("[")[0], variable.name])


def _at_name(
    finding: Diagnostic, page: Page, declared: Prototype | Variable, new: str | None = None
) -> Diagnostic:
    if isinstance(declared, Prototype):
        return at_name(finding, page, declared, new)
    return in_words(finding, page, written(declared), declared.name, new)
