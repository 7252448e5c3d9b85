"""Statements, functions and whole shaders."""

from refgen.glsl import syntax
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse.declarations import DeclarationParser


class StatementParser(DeclarationParser):
    def shader(self) -> tuple[syntax.Statement, ...]:
        declarations = []
        while self.token.kind != "end":
            if not self.accept(";"):
                declarations.append(self.attributed(self.attributes(), self.declaration()))
        return tuple(declarations)

    def listing(self) -> tuple[syntax.Statement, ...]:
        statements = []
        while self.token.kind != "end":
            statements.append(self.declaration() if self.at_declaration() else self.statement())
        return tuple(statements)

    def declaration(self) -> syntax.Statement:
        line = self.token.line
        if self.token.text == "precision" and self.peek().text in PRECISIONS:
            return self.precision()
        qualifiers = self.qualifiers()
        if qualifiers.words or qualifiers.layout:
            needs_type = any(word in PRECISIONS for word in qualifiers.words)  # as in `mediump float;`
            if self.token.text == ";" or (self.peek().text in (";", ",") and not needs_type):
                return self.qualifier_statement(line, qualifiers)
            if self.token.text != "struct" and "{" in (self.token.text, self.peek().text):
                return self.interface_block(line, qualifiers)
        type_name = self.type_name()
        if self.peek().text != "(":
            return self.variables(line, qualifiers, type_name)
        name, parameters = self.name(), self.parameters()
        attributes = self.attributes()
        body = None if self.accept(";") else self.compound()
        return syntax.FunctionDeclaration(
            name.line, qualifiers, type_name, name.text, parameters, body, attributes
        )

    def attributes(self) -> tuple[syntax.Attribute, ...]:
        attributes = []
        while self.token.text == "[" and self.peek().text == "[":
            self.advance()
            separator = "["
            while self.accept(separator):
                name, separator = self.name(), ","
                arguments = self.arguments() if self.token.text == "(" else ()
                attributes.append(syntax.Attribute(name.line, name.text, arguments))
            self.expect("]")
            self.expect("]")
        return tuple(attributes)

    def attributed(
        self, attributes: tuple[syntax.Attribute, ...], node: syntax.Statement
    ) -> syntax.Statement:
        if not attributes:
            return node
        if not isinstance(node, syntax.Loop | syntax.If | syntax.Switch | syntax.FunctionDeclaration):
            raise GlslError(
                "an attribute belongs before a loop, an if, a switch or a function", attributes[0].line
            )
        return node._replace(attributes=(*attributes, *node.attributes))

    def compound(self) -> syntax.Compound:
        line = self.expect("{").line
        statements = []
        while not self.accept("}"):
            if self.token.kind == "end":
                raise GlslError("this { is never closed", line)
            statements.append(self.statement())
        return syntax.Compound(line, tuple(statements))

    def statement(self) -> syntax.Statement:
        self.descend()
        attributes = self.attributes()
        statement: syntax.Statement
        match self.token.text:
            case "{":
                statement = self.compound()
            case "if":
                statement = self.if_statement()
            case "for":
                statement = self.for_loop()
            case "while":
                statement = self.while_loop()
            case "do":
                statement = self.do_loop()
            case "switch":
                statement = syntax.Switch(self.advance().line, self.bracketed(), self.compound())
            case "case" | "default":
                token = self.advance()
                statement = syntax.Case(token.line, self.expression() if token.text == "case" else None)
                self.expect(":")
            case "break" | "continue" | "discard" | "return":
                token = self.advance()
                value = self.expression() if token.text == "return" and self.peek(0).text != ";" else None
                statement = syntax.Jump(token.line, token.text, value, self.expect(";").line)
            case _:
                statement = self.simple_statement()
        self.depth -= 1
        return self.attributed(attributes, statement)

    def simple_statement(self) -> syntax.Statement:
        line = self.token.line
        if self.accept(";"):
            return syntax.Compound(line, ())
        if self.at_declaration():
            return self.declaration()
        return syntax.ExpressionStatement(line, self.expression(), self.expect(";").line)

    def bracketed(self) -> syntax.Expression:
        self.expect("(")
        expression = self.expression()
        self.expect(")")
        return expression

    def if_statement(self) -> syntax.If:
        line, condition, then = self.advance().line, self.bracketed(), self.statement()
        return syntax.If(line, condition, then, self.statement() if self.accept("else") else None)

    def loop_condition(self) -> syntax.Expression | syntax.VariableDeclaration:
        if not self.at_declaration():
            return self.expression()
        line = self.token.line
        qualifiers, type_name, name = self.qualifiers(), self.type_name(), self.name()
        self.expect("=")
        declarator = syntax.Declarator(name.line, name.text, (), self.initializer())
        return syntax.VariableDeclaration(line, qualifiers, type_name, (declarator,), line)

    def for_loop(self) -> syntax.Loop:
        line = self.advance().line
        self.expect("(")
        start = self.simple_statement()
        condition = None if self.token.text == ";" else self.loop_condition()
        self.expect(";")
        step = None if self.token.text == ")" else self.expression()
        self.expect(")")
        return syntax.Loop(line, "for", start, condition, step, self.statement())

    def while_loop(self) -> syntax.Loop:
        line = self.advance().line
        self.expect("(")
        condition = self.loop_condition()
        self.expect(")")
        return syntax.Loop(line, "while", None, condition, None, self.statement())

    def do_loop(self) -> syntax.Loop:
        line, body = self.advance().line, self.statement()
        self.expect("while")
        condition = self.bracketed()
        self.expect(";")
        return syntax.Loop(line, "do", None, condition, None, body)
