"""Macro definitions and their expansion."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_MACRO_TOKENS, MAX_NESTING
from refgen.glsl.syntax.tokens import Token, tokenize

# The kind of a macro's name met within its own expansion. It is never expanded again.
_SPENT = "spent"
_Arguments = dict[str, list[Token]]


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None  # None for one that takes no brackets
    body: tuple[Token, ...]

    def spelling(self, *, with_spaces: bool) -> object:
        spaces = [token.spaced for token in self.body[1:]]
        return self.parameters, [token.text for token in self.body], with_spaces and spaces


def read_definition(name: Token, rest: Sequence[Token]) -> Macro:
    """The macro that `#define NAME rest` defines."""
    parameters = None
    if rest and rest[0].text == "(" and not rest[0].spaced:
        end = next((i for i, token in enumerate(rest) if token.text == ")"), 0)
        names, commas = rest[1:end:2], rest[2:end:2]
        parameters = tuple(token.text for token in names)
        if (
            not end
            or any(token.kind != "name" for token in names)
            or [token.text for token in commas] != [","] * (len(names) - 1)
            or len(set(parameters)) < len(parameters)
        ):
            raise GlslError(f"the parameters of {name.text} must be distinct names in brackets", name.line)
        rest = rest[end + 1 :]
    if rest and "##" in (rest[0].text, rest[-1].text):
        raise GlslError("## needs a token on each side", name.line)
    return Macro(parameters, tuple(rest))


def expanded(tokens: list[Token], defined: Mapping[str, Macro]) -> list[Token]:
    """An expression's tokens with some macros expanded, where no preprocessor runs."""
    return Macros(lambda name: None, defined).expand(tokens) if defined else tokens


class Macros:
    def __init__(self, predefined: Callable[[Token], int | None], defined: Mapping[str, Macro]) -> None:
        self.defined = dict(defined)
        self.predefined = predefined
        self._open: set[str] = set()
        self._tokens_left = MAX_MACRO_TOKENS

    def expand(self, tokens: Sequence[Token]) -> list[Token]:
        return [
            token._replace(kind="name") if token.kind == _SPENT else token
            for token in self._expand(tokens, 0)
        ]

    def _expand(self, tokens: Sequence[Token], depth: int) -> list[Token]:
        done: list[Token] = []
        # A string among the tokens marks the end of that macro's expansion.
        pending: list[Token | str] = list(reversed(tokens))
        while pending:
            token = pending.pop()
            if isinstance(token, str):
                self._open.discard(token)
            elif token.kind != "name":
                done.append(token)
            elif (macro := self.defined.get(token.text)) is None:
                value = self.predefined(token)
                done.append(token if value is None else Token("number", str(value), token.line))
            elif token.text in self._open:
                done.append(token._replace(kind=_SPENT))
            elif macro.parameters is not None and not self._at_bracket(pending):
                done.append(token)
            else:
                call, arguments = token, _Arguments()
                if macro.parameters is not None:
                    arguments, bracket = self._arguments(token, macro, pending)
                    call = token._replace(call_end=bracket.call_end or bracket.line)
                body = self._substitute(call, macro, arguments, depth)
                self._open.add(token.text)
                pending.append(token.text)
                pending.extend(reversed(body))
        return done

    def _at_bracket(self, pending: list[Token | str]) -> bool:
        while pending:
            if not isinstance(following := pending[-1], str):
                return following.text == "("
            self._open.discard(following)
            pending.pop()
        return False

    def _arguments(self, call: Token, macro: Macro, pending: list[Token | str]) -> tuple[_Arguments, Token]:
        """Take a call's arguments and its closing bracket."""
        pending.pop()
        arguments: list[list[Token]] = [[]]
        brackets = 0
        while True:
            if not pending:
                raise GlslError(f"the call of the macro {call.text} is never closed with )", call.line)
            token = pending.pop()
            if isinstance(token, str):
                self._open.discard(token)
            elif brackets == 0 and token.text == ")":
                break
            elif brackets == 0 and token.text == ",":
                arguments.append([])
            else:
                brackets += (token.text == "(") - (token.text == ")")
                arguments[-1].append(token)
        self._spend(sum(map(len, arguments)), call)
        parameters = macro.parameters or ()
        if not parameters and arguments == [[]]:
            return {}, token
        if len(arguments) != len(parameters):
            message = f"the macro {call.text} takes {len(parameters)} arguments, not {len(arguments)}"
            raise GlslError(message, call.line)
        return dict(zip(parameters, arguments, strict=True)), token

    def _substitute(self, call: Token, macro: Macro, arguments: _Arguments, depth: int) -> list[Token]:
        if depth > MAX_NESTING:
            raise LimitExceeded(f"macro calls nest past the limit of {MAX_NESTING} levels", call.line)
        self._spend(1 + len(macro.body), call)
        expanded: dict[str, list[Token]] = {}
        result: list[Token] = []
        left_is_empty = True
        texts = ["", *(token.text for token in macro.body), ""]
        for token, before, after in zip(macro.body, texts, texts[2:], strict=False):
            if token.text == "##":
                continue
            if token.text not in arguments:
                part = [Token(token.kind, token.text, call.line, call_end=call.call_end)]
            else:
                part = arguments[token.text]
                if "##" not in (before, after):
                    if token.text not in expanded:
                        expanded[token.text] = self._expand(part, depth + 1)
                    part = expanded[token.text]
                self._spend(len(part), call)
            if before == "##" and part and not left_is_empty:
                result[-1:] = [self._paste(result[-1], part[0], call), *part[1:]]
            else:
                result += part
            left_is_empty = not part and (before != "##" or left_is_empty)
        return result

    def _paste(self, left: Token, right: Token, call: Token) -> Token:
        text = left.text + right.text
        self._spend(len(text), call)
        pasted = [] if text.startswith("/*") else tokenize(text)
        if len(pasted) != 1:
            raise GlslError(f"## joins {left.text} and {right.text}, which is not one token", call.line)
        return pasted[0]._replace(line=call.line)

    def _spend(self, tokens: int, call: Token) -> None:
        self._tokens_left -= tokens
        if self._tokens_left < 0:
            raise LimitExceeded(f"macros expand past the limit of {MAX_MACRO_TOKENS:,} tokens", call.line)
