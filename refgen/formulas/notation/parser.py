"""Tokens of mathematics as a tree."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from refgen.formulas.claims import Unread
from refgen.formulas.tokens import COMPARISONS, ELLIPSIS, POWER, SUBSCRIPT, Tokens, text_at
from refgen.glsl.errors import GlslError

MAX_DEPTH = 60

_FENCES = {"|": ("|", "||"), "‖": ("‖", "norm"), "⌊": ("⌋", "floor"), "⌈": ("⌉", "ceil"), "⟨": ("⟩", "dot")}
_GROUPS = {"(": ")", "[": "]", "{": "}"}
_PRODUCTS = frozenset({"*", "·", "×", "/", "%", "mod"})


class Term(NamedTuple):
    """`op` is "number", "name", "call", "member" or "sum", each with a `text`, or else an operator."""

    op: str
    text: str = ""
    parts: tuple[Term, ...] = ()


def parse(tokens: Tokens, values: Container[str]) -> Term:
    """`values` are the names that are not functions, so that `x(1 - a)` is a product."""
    parser = _Parser(tokens, values)
    term = parser.conditional()
    parser.expect("")
    return term


class _Parser:
    def __init__(self, tokens: Tokens, values: Container[str]) -> None:
        self._tokens = tokens
        self._values = values
        self._position = 0
        self._depth = 0
        self._closer = ""  # of the innermost bracket, since a bar both opens and closes

    @property
    def _next(self) -> str:
        return text_at(self._tokens, self._position)

    def _take(self, choices: Container[str]) -> str:
        text = self._next
        if not text or text not in choices:
            return ""
        self._position += 1
        return text

    def expect(self, text: str) -> None:
        if self._next != text:
            raise self._unexpected()
        self._position += 1

    def _unexpected(self) -> Unread:
        return Unread(f"refgen cannot read the notation at {self._next or 'its end'}")

    def conditional(self) -> Term:
        condition = self._logic("||")
        if not self._take({"?"}):
            return condition
        chosen = self.conditional()
        self.expect(":")
        return Term("?", parts=(condition, chosen, self.conditional()))

    def _logic(self, op: str) -> Term:
        operand = self._comparison if op == "&&" else lambda: self._logic("&&")
        term = operand()
        while self._closer != op and self._take({op}):
            term = Term(op, parts=(term, operand()))
        return term

    def _comparison(self) -> Term:
        """`a < x < b` is two comparisons."""
        result = left = self._sum()
        is_first = True
        while op := self._take(COMPARISONS):
            right = self._sum()
            link = Term("==" if op == "=" else op, parts=(left, right))
            result, left, is_first = link if is_first else Term("&&", parts=(result, link)), right, False
        return result

    def _sum(self) -> Term:
        terms = [self._product()]
        while sign := self._take({"+", "-"}):
            term = Term(ELLIPSIS) if self._take({ELLIPSIS}) else self._product()
            terms.append(term if sign == "+" else Term("-", parts=(term,)))
        return terms[0] if len(terms) == 1 else Term("+", parts=tuple(terms))

    def _product(self) -> Term:
        term = self._signed()
        while True:
            if op := self._take(_PRODUCTS):
                if self._next == ELLIPSIS:
                    raise GlslError(f"an ellipsis continues a sum, but here it follows {op}")
                term = Term("mod" if op == "%" else op, parts=(term, self._signed()))
            elif self._starts_factor():
                term = Term("*", parts=(term, self._signed()))
            else:
                return term

    def _starts_factor(self) -> bool:
        if not self._next or self._next in (self._closer, "mod"):
            return False
        return self._tokens[self._position].kind != "symbol" or self._next in {*_FENCES, *_GROUPS, "√", "∑"}

    def _signed(self) -> Term:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unread(f"it is nested more than {MAX_DEPTH} deep")
        sign = self._take({"+", "-", "!"})
        term = self._signed() if sign else self._postfix()
        self._depth -= 1
        return Term(sign, parts=(term,)) if sign else term

    def _postfix(self) -> Term:
        term = self._primary()
        while True:
            if self._take({POWER}):
                term = Term(POWER, parts=(term, self._script()))
            elif self._take({SUBSCRIPT}):
                term = Term(SUBSCRIPT, parts=(term, self._script()))
            elif self._next == "[" and term.op in ("name", "call", "[") and term.text not in ("e", "π"):
                self._position += 1
                term = Term("[", parts=(term, *self._enclosed("]", 1)))
            elif self._take({"."}):
                term = Term("member", self._next, (term,))
                self._position += 1
            else:
                return term

    def _script(self) -> Term:
        if self._next and self._tokens[self._position].kind == "name":
            self._position += 1
            return Term("name", self._tokens[self._position - 1].text)
        return self._primary() if self._next == "(" or self._next[:1].isdigit() else self._signed()

    def _enclosed(self, closer: str, count: int | None) -> tuple[Term, ...]:
        outer, self._closer = self._closer, closer
        parts = [self.conditional()]
        while count is None and self._take({","}):
            parts.append(self.conditional())
        self.expect(closer)
        self._closer = outer
        return tuple(parts)

    def _primary(self) -> Term:
        if not self._next:
            raise self._unexpected()
        text, kind = self._next, self._tokens[self._position].kind
        if kind == "symbol" and text not in {*_FENCES, *_GROUPS, "||", "√", "∑"}:
            raise self._unexpected()
        self._position += 1
        if kind == "number":
            return Term("number", text)
        if text in _GROUPS:
            parts = self._enclosed(_GROUPS[text], None)
            return Term("call", "vec", parts) if len(parts) > 1 else Term("+", parts=parts)
        if text in _FENCES or text == "||":
            closer, function = _FENCES.get(text, ("||", "norm"))
            return Term("call", function, self._enclosed(closer, None if text == "⟨" else 1))
        if text == "∑":
            return self._summation()
        return (
            Term("name", text) if text in self._values else self._application("sqrt" if text == "√" else text)
        )

    def _summation(self) -> Term:
        self.expect(SUBSCRIPT)
        start = self._script()
        start = start.parts[0] if start.op == "+" else start
        index, first = start.parts if start.op == "==" else (start, Term("number", "0"))
        last = self._script() if self._take({POWER}) else None
        if index.op != "name":
            raise self._unexpected()
        return Term("sum", index.text, (self._product(), first, *([last] if last else [])))

    def _application(self, function: str) -> Term:
        """`f(x, y)`, `sin x`, `log_2 x` and `tan²(x)`."""
        base = (self._script(),) if function == "log" and self._take({SUBSCRIPT}) else ()
        power = self._script() if self._take({POWER}) else None
        if self._take({"("}):
            arguments = self._enclosed(")", None)
        else:
            argument = self._signed()
            while self._next in self._values:
                argument = Term("*", parts=(argument, self._signed()))
            arguments = (argument,)
        call = Term("call", "log_" if base else function, (*arguments, *base))
        if power == Term("+", parts=(Term("-", parts=(Term("number", "1"),)),)):
            return call._replace(text="arc" + function)
        return Term(POWER, parts=(call, power)) if power else call
