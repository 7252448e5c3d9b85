"""A project's own GLSL. Its functions join the catalog, and its structs, constants and macros come along."""

from collections.abc import Mapping
from functools import cache

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Accuracy, Overload
from refgen.glsl.catalog.library import LIBRARY, LibraryContents
from refgen.glsl.catalog.support import Support, Supports
from refgen.glsl.catalog.types import Struct
from refgen.glsl.check.context import Context
from refgen.glsl.check.functions import check_calls
from refgen.glsl.check.shader import SourceChecker
from refgen.glsl.errors import GlslError, LibraryError
from refgen.glsl.library.files import LibraryFiles
from refgen.glsl.library.functions import LibraryFunction
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.machine import running
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.preprocess import NO_DEFINES, Preprocessed, preprocess

__all__ = ["LibraryFiles", "with_library"]


def with_library(catalog: Catalog, files: LibraryFiles, defines: Mapping[str, str] = NO_DEFINES) -> Catalog:
    """`catalog` with the library added. Raises LibraryError if it does not compile."""
    context, source = Context(catalog, ""), None
    try:
        latest = catalog.versions["glsl"][-1]
        source = preprocess(files.root, catalog, defines, default_version=latest, includes=files)
        functions = _checked(source, context, files)
    except GlslError as error:
        located = source.lines.located(error) if source else error
        if not located.file:  # the root has a line for each source
            raise LibraryError(located.message, 1, str(files.sources[max(located.line - 1, 0)])) from None
        raise LibraryError(located.message, located.line, located.file) from None

    everywhere = {language: Support(versions[0]) for language, versions in catalog.versions.items()}
    overloads: dict[str, tuple[Overload, ...]] = {}
    for function in functions:
        name = function.function.name
        overloads[name] = (*overloads.get(name, ()), _overload(function, everywhere, catalog))
    structs = {name: each for name, each in context.scopes[0].items() if isinstance(each, Struct)}
    constants = {name: each for name, each in context.scopes[0].items() if isinstance(each, tree.Constant)}
    recipe = with_library, (catalog, files.afresh(), dict(defines))
    paths = tuple(path.as_posix() for path in files.files)
    return catalog.with_library(LibraryContents(overloads, structs, constants, source.macros, paths, recipe))


def _checked(source: Preprocessed, context: Context, files: LibraryFiles) -> list[LibraryFunction]:
    @cache
    def place_of(line: int) -> str:
        place = source.lines.place(line)
        return f"{files.short_name(place.file or '')}:{place.line}"

    checker, refusals = SourceChecker(context), {}
    body: list[tree.Statement] = []
    with running():
        for node in parse(source.tokens, context.catalog):
            body += checker.declare(node)
            if context.refusal and isinstance(node, syntax.FunctionDeclaration):
                refusals[node.name] = context.refusal.message
            context.refusal = None
    checker.program.body = tree.Body(tuple(body))
    checker.program.builtin_variables = context.builtin_variables
    defined = [function for function in context.functions if function.body and function.name != "main"]
    check_calls(defined, context)
    return [LibraryFunction(function, checker.program, refusals, place_of) for function in defined]


def _overload(own: LibraryFunction, support: Supports, catalog: Catalog) -> Overload:
    function = own.function
    traits = own.traits if function.name in catalog else own.traits | {LIBRARY}
    return Overload(
        function.name, function.result.type, function.parameters, support, tuple(catalog.stages), None,
        Accuracy(stated=False, inherited=True), traits=traits, implementation=own,
    )  # fmt: skip
