"""Type-checks a library's declarations one by one, so that each mistake is found in one run."""

from collections.abc import Sequence
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.check.context import Context
from refgen.glsl.check.dialect import Dialect
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.functions import check_calls
from refgen.glsl.check.shader import SourceChecker
from refgen.glsl.check.survey import Survey
from refgen.glsl.check.uses import Use
from refgen.glsl.errors import GlslError
from refgen.glsl.library.chunks import Chunk, parsed
from refgen.glsl.library.files import LINES_PER_FILE
from refgen.glsl.limits import room_to_nest
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.machine import running


class Code(NamedTuple):
    """Declarations that compile by themselves."""

    chunks: tuple[Chunk, ...]
    dialect: Dialect | None  # None allows what any version, extension or stage has


class Checked:
    """All that it holds is by the number of the chunk."""

    def __init__(self, code: Code, catalog: Catalog, *, counted: bool = False) -> None:
        """If `counted`, each chunk's lines start at its own multiple of LINES_PER_FILE."""
        self.chunks = code.chunks
        self.context = context = Context(catalog, "", code.dialect)
        if code.dialect:
            context.hides_builtins = not code.dialect.has(
                catalog.features["a function that hides no built-in"]
            )
        self._checker = SourceChecker(context)
        self.program = self._checker.program
        self.errors: dict[int, GlslError] = {}
        self.refusals: dict[int, str] = {}
        self.functions: dict[int, tree.UserFunction] = {}  # that each defines, or is the first to declare
        body: list[tree.Statement] = []
        with running(), room_to_nest():
            for number, chunk in enumerate(code.chunks):
                body += self._declare(number, chunk.line + counted * number * LINES_PER_FILE)
        self.program.body = tree.Body(tuple(body))
        self.program.builtin_variables = context.builtin_variables
        self._numbers: dict[tree.UserFunction, list[int]] = {}
        for number, function in self.functions.items():
            self._numbers.setdefault(function, []).append(number)
        self._check_recursion()

    def needs(self, number: int) -> list[int]:
        """The chunks that one uses directly."""
        chunk, function = self.chunks[number], self.functions.get(number)
        # Without a checked body to say which overloads it calls, it may call any.
        is_exact = function is not None and number not in self.errors
        found = list(self._numbers[function]) if function else []
        if function and is_exact:
            found += (each for callee in function.calls for each in self._numbers.get(callee, ()))
        for other, each in enumerate(self.chunks[:number]):
            is_function = each.kind in ("function", "prototype")
            is_lost = other in self.errors and other not in self.functions
            if not chunk.used.isdisjoint(each.names) and (is_lost or not (is_function and is_exact)):
                found.append(other)
        return [each for each in dict.fromkeys(found) if each != number]

    def _declare(self, number: int, line: int) -> list[tree.Statement]:
        chunk, context = self.chunks[number], self.context
        body: list[tree.Statement] = []
        known = {function: function.body for function in self._overloads(chunk)}
        try:
            for node in parsed(chunk.text, line, context.catalog):
                body += self._checker.declare(node)
        except GlslError as error:
            self.errors[number] = error
            _leave_function(context)
        if context.refusal:
            self.refusals[number] = context.refusal.message
        context.refusal = None
        for function in self._overloads(chunk):
            is_being_defined = chunk.kind == "function" and function.line >= line and not function.body
            if function not in known or function.body is not known[function] or is_being_defined:
                self.functions[number] = function
        return body

    def _overloads(self, chunk: Chunk) -> list[tree.UserFunction]:
        found = self.context.scopes[0].get(chunk.names[0]) if chunk.names else None
        return found if isinstance(found, list) else []

    def _check_recursion(self) -> None:
        try:
            check_calls([], self.context)
        except GlslError as error:
            calling = (n for n, function in self.functions.items() if error.line in function.calls.values())
            self.errors.setdefault(next(calling, len(self.chunks) - 1), error)


def uses_of(chunks: Sequence[Chunk], dialect: Dialect, catalog: Catalog) -> list[list[Use | FeatureUse]]:
    """What the checker's tolerant mode records for each."""
    context = Context(catalog, "", dialect)
    context.survey = survey = Survey()
    checker, uses = SourceChecker(context), []
    with running(), room_to_nest():
        for chunk in chunks:
            try:
                for node in parsed(chunk.text, chunk.line, catalog):
                    checker.declare(node)
            except GlslError:  # the strict check has reported it
                _leave_function(context)
            uses.append([use for _, use in survey.uses])
            survey.uses.clear()
    return uses


def _leave_function(context: Context) -> None:
    del context.scopes[1:], context.precisions[1:]
    context.function, context.jump_targets = None, []
