"""Tokens of mathematics as a syntax tree.

Beyond GLSL's, it has the binary operators `·`, `×`, `mod`, POWER and SUBSCRIPT, and the name ELLIPSIS.
A fence, root, sum or transpose is a call of its sign. Parentheses are kept, as a unary plus.
"""

from collections.abc import Container

from refgen.formulas.errors import MissingOperand, Unread
from refgen.formulas.notation.tokens import COMPARISONS, ELLIPSIS, POWER, SUBSCRIPT, Tokens, text_at
from refgen.formulas.notation.trees import is_same, name_of, number
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax import Binary, Call, Conditional, Expression, Field, Identifier, Subscript, Unary

MAX_DEPTH = 60
SUM, TRANSPOSE = "∑", "ᵀ"  # a sum takes its index, its term, its first index, and any last one

TRIGONOMETRY = ("sin", "cos", "tan", "sinh", "cosh", "tanh")
FUNCTION_NAMES = frozenset({
    "sqrt", "root", "exp", "ln", "log", "log2", "abs", "sgn", "sign", "floor", "ceil", "min", "max", "clamp",
    "cot", "sec", "csc", "dot", "norm", "length", "det", "vec", "mat",
    *(prefix + name for name in TRIGONOMETRY for prefix in ("", "ar", "arc")),
})  # fmt: skip

_FENCES = {"|": "|", "‖": "‖", "||": "||", "⌊": "⌋", "⌈": "⌉", "⟨": "⟩"}
_GROUPS = {"(": ")", "[": "]", "{": "}"}
_OPENERS = frozenset({*_FENCES, *_GROUPS, "√", SUM})
_PRODUCTS = frozenset({"*", "·", "×", "/", "%", "mod"})
_MINUS_ONE = Unary(0, "+", Unary(0, "-", number(1.0)))


def parse_mathematics(tokens: Tokens, values: Container[str]) -> Expression:
    """`values` are the names that are not functions, so that `x(1 - a)` is a product."""
    parser = _MathParser(tokens, values)
    term = parser.conditional()
    parser.expect("")
    return term


class _MathParser:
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

    def conditional(self) -> Expression:
        condition = self._logic("||")
        if not self._take({"?"}):
            return condition
        chosen = self.conditional()
        self.expect(":")
        return Conditional(0, condition, chosen, self.conditional())

    def _logic(self, op: str) -> Expression:
        operand = self._comparison if op == "&&" else lambda: self._logic("&&")
        term = operand()
        while self._closer != op and self._take({op}):
            term = Binary(0, op, term, operand())
        return term

    def _comparison(self) -> Expression:
        """`a < x < b` is two comparisons."""
        result = left = self._sum()
        while op := self._take(COMPARISONS):
            link = Binary(0, "==" if op == "=" else op, left, self._sum())
            result, left = link if result is left else Binary(0, "&&", result, link), link.right
        return result

    def _sum(self) -> Expression:
        term = self._product()
        while sign := self._take({"+", "-"}):
            term = Binary(
                0, sign, term, Identifier(0, ELLIPSIS) if self._take({ELLIPSIS}) else self._product()
            )
        return term

    def _product(self) -> Expression:
        term = self._signed()
        while (op := self._take(_PRODUCTS)) or self._starts_factor():
            if self._next == ELLIPSIS:
                raise GlslError(f"an ellipsis continues a sum, but here it follows {op}")
            term = Binary(0, "mod" if op == "%" else op or "*", term, self._signed())
        return term

    def _starts_factor(self) -> bool:
        if not self._next or self._next in (self._closer, "mod", "||"):
            return False
        return self._tokens[self._position].kind != "symbol" or self._next in _OPENERS

    def _signed(self) -> Expression:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unread(f"it is nested more than {MAX_DEPTH} deep")
        sign = self._take({"+", "-", "!"})
        term = Unary(0, sign, self._signed()) if sign else self._postfix()
        self._depth -= 1
        return term

    def _postfix(self) -> Expression:
        term = self._primary()
        while True:
            if op := self._take({POWER, SUBSCRIPT}):
                term = _scripted(term, op, self._script())
            elif (
                self._next == "["
                and isinstance(term, Identifier | Call | Subscript)
                and term[1] not in ("e", "π")
            ):
                self._position += 1
                term = Subscript(0, term, self._enclosed("]", 1)[0])
            elif self._take({"."}):
                term = Field(0, term, self._next)
                self._position += 1
            else:
                return term

    def _script(self) -> Expression:
        if self._next and self._tokens[self._position].kind == "name":
            self._position += 1
            return Identifier(0, self._tokens[self._position - 1].text)
        return self._primary() if self._next == "(" or self._next[:1].isdigit() else self._signed()

    def _enclosed(self, closer: str, count: int | None) -> tuple[Expression, ...]:
        outer, self._closer = self._closer, closer
        parts = [self.conditional()]
        while count is None and self._take({","}):
            parts.append(self.conditional())
        self.expect(closer)
        self._closer = outer
        return tuple(parts)

    def _primary(self) -> Expression:
        text, before = self._next, text_at(self._tokens, self._position - 1)
        if text in ("", ")") and before in COMPARISONS | _PRODUCTS | {"+", "-"}:
            raise MissingOperand(before)
        if text in COMPARISONS and before in ("", "(", "&&", "||"):
            raise MissingOperand(text, "precedes")
        kind = self._tokens[self._position].kind if text else "symbol"
        if kind not in ("name", "number") and text not in {*_OPENERS, "∞"}:
            raise self._unexpected()
        value = self._number() if kind == "number" else None
        self._position += 1
        if value is not None:
            return number(value)
        if text in _GROUPS:
            parts = self._enclosed(_GROUPS[text], None)
            return Call(0, "vec", parts) if len(parts) > 1 else Unary(0, "+", parts[0])
        if text in _FENCES:
            return Call(0, text, self._enclosed(_FENCES[text], None if text == "⟨" else 1))
        if text == SUM:
            return self._summation()
        return Identifier(0, text) if text in self._values or text == "∞" else self._application(text)

    def _number(self) -> float:
        text = self._next.lower()
        try:
            return float.fromhex(text.rstrip("u")) if "x" in text else float(text.rstrip("lfu"))
        except (ValueError, OverflowError):
            raise self._unexpected() from None

    def _summation(self) -> Expression:
        self.expect(SUBSCRIPT)
        index = self._script()
        index = index.operand if isinstance(index, Unary) else index
        first: Expression = number(0.0)
        match index:
            case Binary(operator="==", left=left, right=right):
                index, first = left, right
        last = (self._script(),) if self._take({POWER}) else ()
        if not name_of(index):
            raise self._unexpected()
        return Call(0, SUM, (index, self._product(), first, *last))

    def _application(self, function: str) -> Expression:
        """`f(x, y)`, `sin x`, `log_2 x` and `tan²(x)`."""
        base = (self._script(),) if function == "log" and self._take({SUBSCRIPT}) else ()
        power = self._script() if self._take({POWER}) else None
        if self._take({"("}):
            arguments = self._enclosed(")", None)
        else:
            argument = self._signed()
            while self._next in self._values:
                argument = Binary(0, "*", argument, self._signed())
            arguments = (argument,)
        if power and is_same(power, _MINUS_ONE):
            return Call(0, "arc" + function, arguments)
        call = Call(0, "log_" if base else function, (*arguments, *base))
        return Binary(0, POWER, call, power) if power else call


def _scripted(base: Expression, op: str, script: Expression) -> Expression:
    if op == POWER and name_of(script) == "T":
        return Call(0, TRANSPOSE, (base,))
    if op == SUBSCRIPT and name_of(script) in ("x", "y", "z", "w"):
        return Field(0, base, name_of(script))
    return Binary(0, op, base, script)
