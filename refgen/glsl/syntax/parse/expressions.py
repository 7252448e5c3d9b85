"""Expressions, by precedence climbing."""

import re

from refgen.glsl import syntax
from refgen.glsl.catalog.types import Basic, Opaque
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse.cursor import KEYWORDS, Cursor
from refgen.glsl.syntax.tokens import Token, integer

_LOOSEST_FIRST = ("||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {text: level for level, row in enumerate(_LOOSEST_FIRST, 1) for text in row.split()}
_ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|="})
_PREFIXES = ("+", "-", "!", "~", "++", "--")
_FOREIGN_KEYS = ("extensions", "capabilities", "set", "id")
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
        if token.text == "(" and self.at_cast():
            return self.cast()
        if token.text not in _PREFIXES:
            return self.postfix()
        self.descend()
        self.advance()
        operand = self.unary()
        self.depth -= 1
        if token.text in ("++", "--"):
            return syntax.Increment(token.line, token.text, operand, is_postfix=False)
        return syntax.Unary(token.line, token.text, operand)

    def at_cast(self) -> bool:
        """Before a sign, as in `(a) - b`, only a keyword is taken for a type."""
        if self.peek().kind != "name" or self.peek(2).text != ")":
            return False
        following = self.peek(3)
        if following.text in _PREFIXES:
            return isinstance(self.catalog.types.named(self.peek().text), Basic)
        return following.kind in ("name", "number") or following.text == "("

    def cast(self) -> syntax.Call:
        self.descend()
        _, name, _ = self.advance(), self.advance(), self.advance()
        operand = self.unary()
        self.depth -= 1
        return syntax.Call(name.line, name.text, (operand,), is_cast=True)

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
            elif (name := self.name().text) in ("length", "length64") and self.accept("("):
                self.expect(")")
                node = syntax.Length(token.line, node, name != "length")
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
            if self.after_brackets(self.position).text != "(":
                if type_arguments:  # a type as the argument of another
                    return syntax.Call(token.line, token.text, (), (), type_arguments)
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

    def type_arguments(self, name: Token) -> tuple[syntax.Expression, ...]:
        """Those in brackets after `name`, if it is a type that takes some."""
        if self.token.text == "(" and self.is_foreign_type(name):
            return self.foreign_arguments()
        if self.token.text != "<" or not self.is_template(name):
            return ()
        self.descend()
        arguments: list[syntax.Expression] = []
        while self.accept("," if arguments else "<"):
            arguments.append(self.binary(_PRECEDENCE[">"] + 1))
        self.expect(">")
        self.depth -= 1
        return tuple(arguments)

    def is_foreign_type(self, name: Token) -> bool:
        type = self.catalog.types.named(name.text)
        return isinstance(type, Opaque) and type.kind == "foreign"

    def is_template(self, name: Token) -> bool:
        """At the `<` after `name`. `vector` may be a variable, so it counts only before a type."""
        types = self.catalog.types
        if name.text not in types.templates:
            return False
        return name.text in types.keywords or (
            self.peek().text in types.keywords and self.peek(2).text != "("
        )

    def foreign_arguments(self) -> tuple[syntax.Expression, ...]:
        """The values in `(extensions = ["a", "b"], id = 22, 16)`."""
        self.descend()
        self.expect("(")
        values = self.foreign_values()
        while self.accept(","):
            values += self.foreign_values()
        self.expect(")")
        self.depth -= 1
        return tuple(values)

    def foreign_values(self) -> list[syntax.Expression]:
        if self.peek().text == "=":
            if self.token.text not in _FOREIGN_KEYS:
                raise self.expected(f"one of {', '.join(_FOREIGN_KEYS)}")
            self.advance()
            self.advance()
        self.accept("spirv_id")
        if self.token.text != "[":
            return [self.assignment()]
        values: list[syntax.Expression] = []
        while self.accept("," if values else "["):
            values.append(self.assignment())
        self.expect("]")
        return values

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
