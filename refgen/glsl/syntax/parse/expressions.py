"""Expressions, by precedence climbing."""

import re

from refgen.glsl import syntax
from refgen.glsl.catalog.types import Opaque
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse.cursor import KEYWORDS, Cursor
from refgen.glsl.syntax.tokens import Token, integer

KINDS_WITH_ARGUMENTS = ("cooperative", "tensor")
_LOOSEST_FIRST = ("||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {text: level for level, row in enumerate(_LOOSEST_FIRST, 1) for text in row.split()}
_ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|="})
_FLOAT = re.compile(r"((?:\d+\.\d*|\.\d+)(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+)((?:[a-zA-Z]\w*)?)")


class ExpressionParser(Cursor):
    def whole_expression(self) -> syntax.Expression:
        node = self.initializer() if self.token.text == "{" else self.expression()
        if self.token.kind != "end":
            raise self.expected("an operator or the end")
        return node

    def expression(self) -> syntax.Expression:
        depth = self.depth
        node = self.assignment()
        while self.token.text == ",":
            self.descend()
            node = syntax.Binary(self.advance().line, ",", node, self.assignment())
        self.depth = depth
        return node

    def initializer(self) -> syntax.Expression:
        if self.token.text != "{":
            return self.assignment()
        self.descend()
        line = self.advance().line
        items = [] if self.token.text == "}" else [self.initializer()]
        while items and self.accept(",") and self.token.text != "}":
            items.append(self.initializer())
        self.expect("}")
        self.depth -= 1
        return syntax.InitializerList(line, tuple(items))

    def assignment(self) -> syntax.Expression:
        self.descend()
        node = self.binary(1)
        token = self.token
        if self.accept("?"):
            if_true = self.expression()
            self.expect(":")
            node = syntax.Conditional(token.line, node, if_true, self.assignment())
        elif token.text in _ASSIGNMENTS:
            self.advance()
            node = syntax.Assignment(token.line, token.text, node, self.assignment())
        self.depth -= 1
        return node

    def binary(self, loosest: int) -> syntax.Expression:
        depth = self.depth
        node = self.unary()
        while (level := _PRECEDENCE.get(self.token.text, 0)) >= loosest:
            self.descend()
            token = self.advance()
            node = syntax.Binary(token.line, token.text, node, self.binary(level + 1))
        self.depth = depth
        return node

    def unary(self) -> syntax.Expression:
        token = self.token
        if token.text not in ("+", "-", "!", "~", "++", "--"):
            return self.postfix()
        self.descend()
        self.advance()
        operand = self.unary()
        self.depth -= 1
        if token.text in ("++", "--"):
            return syntax.Increment(token.line, token.text, operand, is_postfix=False)
        return syntax.Unary(token.line, token.text, operand)

    def postfix(self) -> syntax.Expression:
        depth = self.depth
        node = self.primary()
        while self.token.text in ("[", ".", "++", "--"):
            self.descend()
            token = self.advance()
            if token.text == "[":
                node = syntax.Subscript(token.line, node, self.expression())
                self.expect("]")
            elif token.text != ".":
                node = syntax.Increment(token.line, token.text, node, is_postfix=True)
            elif (name := self.name().text) == "length" and self.accept("("):
                self.expect(")")
                node = syntax.Length(token.line, node)
            else:
                node = syntax.Field(token.line, node, name)
        self.depth = depth
        return node

    def primary(self) -> syntax.Expression:
        token = self.token
        if token.kind == "number":
            return _number(self.advance())
        if token.kind == "name" and token.text not in KEYWORDS:
            self.advance()
            type_arguments = self.type_arguments(token)
            if not type_arguments and self.after_brackets(self.position).text != "(":
                return syntax.Identifier(token.line, token.text)
            sizes = self.sizes()
            return syntax.Call(token.line, token.text, self.arguments(), sizes, type_arguments)
        if token.text in ("true", "false"):
            return syntax.Literal(self.advance().line, "bool", token.text == "true")
        if token.kind == "string":
            return syntax.Literal(self.advance().line, "string", 0, text=token.text[1:-1])
        if not self.accept("("):
            raise self.expected("an expression")
        node = self.expression()
        self.expect(")")
        return node

    def arguments(self) -> tuple[syntax.Expression, ...]:
        self.expect("(")
        if self.token.text == "void" and self.peek().text == ")":
            self.advance()
        arguments = [] if self.token.text == ")" else [self.assignment()]
        while self.accept(","):
            arguments.append(self.assignment())
        self.expect(")")
        return tuple(arguments)

    def takes_type_arguments(self, name: Token) -> bool:
        type = self.catalog.types.named(name.text)
        return isinstance(type, Opaque) and type.kind in KINDS_WITH_ARGUMENTS

    def type_arguments(self, name: Token) -> tuple[syntax.Expression, ...]:
        """Those in angle brackets after `name`, if it is such a type."""
        if self.token.text != "<" or not self.takes_type_arguments(name):
            return ()
        self.descend()
        arguments: list[syntax.Expression] = []
        while self.accept("," if arguments else "<"):
            arguments.append(self.binary(_PRECEDENCE[">"] + 1))
        self.expect(">")
        self.depth -= 1
        return tuple(arguments)

    def sizes(self) -> syntax.Sizes:
        sizes = []
        while self.accept("["):
            sizes.append(None if self.token.text == "]" else self.expression())
            self.expect("]")
        return tuple(sizes)


def _number(token: Token) -> syntax.Literal:
    if match := _FLOAT.fullmatch(token.text):
        return syntax.Literal(token.line, "float", float(match[1]), match[2].lower())
    if found := integer(token):
        return syntax.Literal(token.line, "int", *found, is_hexadecimal=token.text.startswith(("0x", "0X")))
    raise GlslError(f"{token.text[:40]} is not a number", token.line)
