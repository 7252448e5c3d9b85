"""Jinja's sandbox, with limits on what a project's template may cost."""

import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from contextlib import contextmanager
from functools import wraps
from typing import Any

from jinja2 import TemplateSyntaxError, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import MAX_RANGE, ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from refgen.glsl.catalog import Catalog

MAX_SECONDS = 5  # of CPU time, for one file
MAX_LENGTH = 2**25  # of a string, a list or a file
MAX_INTEGER_BITS = 4096
MAX_BRACKETS = 32  # within one another
_LIMITED = "_limited"  # the filter that enforces them
_COUNTING_FILTERS = ("batch", "center", "indent", "round", "slice", "tojson")  # an argument sets their work


class LimitError(Exception):
    """A template went past a limit."""


class _LimitInserter(NodeTransformer):
    """Puts the filter around every step that can repeat, or that can make a value grow."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        if isinstance(node, nodes.For) and node.test:
            node.test = _limited(node.test, node.lineno)
        if isinstance(node, nodes.For | nodes.Macro | nodes.Block | nodes.Template):
            line = node.lineno or 1
            node.body.insert(0, nodes.ExprStmt(_limited(nodes.Const(None), line), lineno=line))
        if isinstance(node, nodes.Concat | nodes.Add | nodes.Mod | nodes.Filter):
            return _limited(node, node.lineno)
        return node


def _limited(value: nodes.Node, line: int) -> nodes.Filter:
    return nodes.Filter(value, _LIMITED, [], [], None, None, lineno=line)


def _with_small_counts(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        first_option = 2 if hasattr(function, "jinja_pass_arg") else 1
        for option in (*args[first_option:], *kwargs.values()):
            if isinstance(option, int) and abs(option) > MAX_RANGE:
                raise LimitError(f"a filter's count is larger than {MAX_RANGE:,}")
        return function(*args, **kwargs)

    return checked


class _LimitingGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        _LimitInserter().visit(node)
        super().visit_Template(node.set_environment(self.environment), frame)  # type: ignore[arg-type]


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _LimitingGenerator
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.filters[_LIMITED] = self._within_limits
        for name in _COUNTING_FILTERS:
            self.filters[name] = _with_small_counts(self.filters[name])
        del self.filters["random"], self.globals["lipsum"]  # two builds must give the same bytes
        self._deadline = float("inf")

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Limits the time of what is rendered inside. An inner use does not extend an outer one's."""
        outer = self._deadline
        self._deadline = min(outer, time.thread_time() + MAX_SECONDS)
        try:
            yield
        finally:
            self._deadline = outer

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja allows every public attribute, and these objects have some that read files."""
        return not isinstance(obj, os.PathLike | Catalog) and super().is_safe_attribute(obj, attr, value)

    def compile(self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any) -> Any:
        depth = 0
        for line, kind, text in self.lex(source, name, filename):
            if kind == "operator":
                depth += (text in "([{") - (text in ")]}")
            if depth > MAX_BRACKETS:
                raise TemplateSyntaxError(
                    f"brackets nest more than {MAX_BRACKETS} deep", line, name, filename
                )
            if kind == "integer" and len(text) > MAX_INTEGER_BITS // 4:
                raise TemplateSyntaxError("the number is too large", line, name, filename)
        try:
            return super().compile(source, name, filename, *args, **kwargs)
        except (RecursionError, SyntaxError, MemoryError) as error:  # the limits of Python's own compiler
            cause = f"cannot compile it: {getattr(error, 'msg', 'tags or operators nest too deeply')}"
            raise TemplateSyntaxError(cause, 1, name, filename) from error

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Refuses a result that would be too large, before it is computed."""
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() + right.bit_length() if operator == "*" else left.bit_length() * right
            if bits > MAX_INTEGER_BITS:
                raise LimitError("the number is too large")
        for value, count in ((left, right), (right, left)):
            if isinstance(value, Sized) and isinstance(count, int) and len(value) * count > MAX_LENGTH:
                raise _too_long()
        return super().call_binop(context, operator, left, right)

    def concat(self, pieces: Iterable[str]) -> str:
        """Jinja joins all output with this."""
        kept, length = [], 0
        for piece in pieces:
            kept.append(piece)
            length += len(piece)
            if length > MAX_LENGTH:
                if isinstance(pieces, Generator):
                    pieces.throw(_too_long())  # so that the traceback has the template's line
                raise _too_long()
        return "".join(kept)

    @pass_context  # which also keeps Jinja from calling it while it compiles
    def _within_limits(self, _: Context, value: object) -> object:
        if time.thread_time() > self._deadline:
            raise LimitError(f"it still runs after {MAX_SECONDS} seconds: a loop may be endless")
        if isinstance(value, str | list | tuple) and len(value) > MAX_LENGTH:
            raise _too_long()
        return value


def _too_long() -> LimitError:
    return LimitError(f"it makes more than {MAX_LENGTH:,} characters or items: a loop may be endless")
