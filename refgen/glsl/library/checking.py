"""Type-checks a library's declarations one by one, so that each mistake is found in one run."""

from collections.abc import Hashable
from typing import NamedTuple

from refgen.glsl import syntax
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


class Memo:
    """What checking each function's body gave, since many files include the same few."""

    def __init__(self) -> None:
        self._keys: dict[Hashable, int] = {}
        # The place of each callee among the chunks in view, and the line of the call
        self.calls: dict[int, list[tuple[int, int]]] = {}
        self.uses: dict[int, list[Use | FeatureUse]] = {}

    def key(self, *parts: Hashable) -> int:
        return self._keys.setdefault(parts, len(self._keys))


class Checked:
    """All that it holds is by the number of the chunk."""

    def __init__(self, code: Code, catalog: Catalog, memo: Memo | None = None) -> None:
        """A `memo` leaves some bodies out. Without one it can be run, and each chunk has its own lines."""
        self._memo = memo or Memo()
        self.chunks = code.chunks
        self.context = context = Context(catalog, "", code.dialect)
        context.allows_old_names = not code.dialect
        if code.dialect:
            context.hides_builtins = not code.dialect.has(
                catalog.features["a function that hides no built-in"]
            )
        self._checker = SourceChecker(context)
        self.program = self._checker.program
        self.errors: dict[int, GlslError] = {}
        self.refusals: dict[int, str] = {}
        self.functions: dict[int, tree.UserFunction] = {}  # that each defines, or is the first to declare
        self._in_view: list[list[int]] = []  # the earlier chunks whose names each has
        self._keys: list[int] = []  # of each with all that its meaning depends on
        self._interfaces: list[int] = []  # of what later ones see of each
        self._by_name: dict[str, list[int]] = {}
        body: list[tree.Statement] = []
        with running(), room_to_nest():
            for number, chunk in enumerate(code.chunks):
                self._look_back(chunk)
                if not (memo and self._recall(number)):
                    body += self._declare(number, chunk.line + (0 if memo else number * LINES_PER_FILE))
                    self._remember(number)
                self._publish(number)
        self.program.body = tree.Body(tuple(body))
        self.program.builtin_variables = context.builtin_variables
        self._numbers: dict[tree.UserFunction, list[int]] = {}
        for number, function in self.functions.items():
            self._numbers.setdefault(function, []).append(number)
        self._check_recursion()

    def needs(self, number: int) -> list[int]:
        """The chunks that one uses directly."""
        function = self.functions.get(number)
        # Without a checked body to say which overloads it calls, it may call any.
        is_exact = function is not None and number not in self.errors
        found = list(self._numbers[function]) if function else []
        if function and is_exact:
            found += (each for callee in function.calls for each in self._numbers.get(callee, ()))
        for other in self._in_view[number]:
            is_function = self.chunks[other].kind in ("function", "prototype")
            if other not in self.functions or not (is_function and is_exact):
                found.append(other)
        return [each for each in dict.fromkeys(found) if each != number]

    def uses(self, dialect: Dialect) -> list[list[Use | FeatureUse]]:
        """What the checker's tolerant mode records for each."""
        context = Context(self.context.catalog, "", dialect)
        context.survey = survey = Survey()
        checker, uses = SourceChecker(context), []
        with running(), room_to_nest():
            for chunk, own_key in zip(self.chunks, self._keys, strict=True):
                key = self._memo.key(own_key, dialect)
                try:
                    for node in parsed(chunk.text, chunk.line, context.catalog):
                        checker.declare(_without_body(node) if key in self._memo.uses else node)
                except GlslError:  # the strict check has reported it
                    _leave_function(context)
                uses.append(self._memo.uses.setdefault(key, [use for _, use in survey.uses]))
                survey.uses.clear()
        return uses

    def _look_back(self, chunk: Chunk) -> None:
        in_view = sorted({each for name in chunk.used & self._by_name.keys() for each in self._by_name[name]})
        self._in_view.append(in_view)
        seen = (self._interfaces[each] for each in in_view)
        self._keys.append(self._memo.key(chunk.text, self.context.dialect, *seen))

    def _publish(self, number: int) -> None:
        chunk, interface = self.chunks[number], self._keys[number]
        if number in self.functions:
            types = (self._interfaces[each] for each in self._in_view[number] if each not in self.functions)
            interface = self._memo.key(chunk.kind, chunk.prototype, *types)
        self._interfaces.append(self._memo.key(interface, number in self.errors))
        for name in chunk.names:
            self._by_name.setdefault(name, []).append(number)

    def _remember(self, number: int) -> None:
        function = self.functions.get(number)
        callees = [self.functions.get(each) for each in self._in_view[number]]
        if (
            function
            and function.body
            and number not in self.errors
            and function not in (*callees, *function.calls)
        ):
            start = self.chunks[number].line
            calls = [
                (callees.index(callee), line - start)
                for callee, line in function.calls.items()
                if callee in callees
            ]
            self._memo.calls[self._keys[number]] = calls

    def _recall(self, number: int) -> bool:
        """Declare a function whose body is known to be valid here."""
        chunk, calls = self.chunks[number], self._memo.calls.get(self._keys[number])
        if calls is None:
            return False
        for node in parsed(chunk.text, chunk.line, self.context.catalog):
            self._checker.declare(_without_body(node))
        function = self.functions[number] = self._overloads(chunk)[-1]
        function.body = tree.Body(())
        for place, line in calls:
            function.calls[self.functions[self._in_view[number][place]]] = chunk.line + line
        return True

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


def _without_body(node: syntax.Statement) -> syntax.Statement:
    return node._replace(body=None) if isinstance(node, syntax.FunctionDeclaration) else node


def _leave_function(context: Context) -> None:
    del context.scopes[1:], context.precisions[1:]
    context.function, context.jump_targets = None, []
