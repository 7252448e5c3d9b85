"""Qualifiers, types, variables, structs and interface blocks."""

from refgen.glsl import syntax
from refgen.glsl.syntax.parse.cursor import KEYWORDS
from refgen.glsl.syntax.parse.expressions import ExpressionParser


class DeclarationParser(ExpressionParser):
    def at_qualifier(self) -> bool:
        text = self.token.text
        word = self.catalog.words.qualifiers.get(text)
        if self.peek().text == "(":
            return text == "layout" or bool(word and "arguments" in word.attributes)
        if word is None:
            return False
        return text in KEYWORDS or self.peek().kind == "name" or (self.peek().text == ";" and self.depth == 0)

    def at_declaration(self) -> bool:
        token = self.token
        if token.kind != "name":
            return False
        if token.text == "struct" or self.at_qualifier():
            return True
        if token.text in self.catalog.types.templates or self.is_foreign_type(token):
            start = self.position
            self.type_arguments(self.advance())
            following = self.after_brackets(self.position)
            self.position, self.token = start, token
            return following.kind == "name"
        return token.text not in KEYWORDS and self.after_brackets(self.position + 1).kind == "name"

    def qualifiers(self) -> syntax.Qualifiers:
        words: list[str] = []
        layout: list[syntax.LayoutItem] = []
        arguments: list[syntax.Expression] = []
        while self.at_qualifier() or self.at_unnamed_block(words):
            word = self.advance().text
            if word == "layout":
                layout += self.layout_items()
                continue
            words.append(word)
            if self.token.text == "(":
                arguments += self.foreign_arguments()
        return syntax.Qualifiers(tuple(words), tuple(layout), tuple(arguments))

    def at_unnamed_block(self, words: list[str]) -> bool:
        """As in `buffer { ... }`. After another storage qualifier, such a word is the name of a block."""
        if self.peek().text != "{":
            return False
        known = self.catalog.words.qualifiers
        storages = [
            each for each in (*words, self.token.text) if each in known and known[each].role == "storage"
        ]
        return storages == [self.token.text]

    def layout_items(self) -> list[syntax.LayoutItem]:
        self.expect("(")
        items: list[syntax.LayoutItem] = []
        while not items or self.accept(","):
            name = self.name()
            items.append(
                syntax.LayoutItem(name.line, name.text, self.assignment() if self.accept("=") else None)
            )
        self.expect(")")
        return items

    def type_name(self) -> syntax.TypeName:
        line = self.token.line
        if not self.accept("struct"):
            if self.token.kind != "name":
                raise self.expected("a type")
            keyword = self.name()
            arguments = self.type_arguments(keyword)
            return syntax.TypeName(line, keyword.text, self.sizes(), None, arguments)
        name = "" if self.token.text == "{" else self.name().text
        members = self.members()
        return syntax.TypeName(line, name, self.sizes(), members)

    def members(self) -> tuple[syntax.VariableDeclaration, ...]:
        self.descend()
        self.expect("{")
        members: list[syntax.VariableDeclaration] = []
        while not members or not self.accept("}"):
            line = self.token.line
            qualifiers = self.qualifiers()
            if qualifiers.words and self.token.text == "{":  # a block within a heap
                type_name = syntax.TypeName(line, "", (), self.members())
            else:
                type_name = self.type_name()
            declarators = [self.declarator()]
            while self.accept(","):
                declarators.append(self.declarator())
            last_line = self.expect(";").line
            members.append(
                syntax.VariableDeclaration(line, qualifiers, type_name, tuple(declarators), last_line)
            )
        self.depth -= 1
        return tuple(members)

    def declarator(self) -> syntax.Declarator:
        name = self.name()
        return syntax.Declarator(name.line, name.text, self.sizes())

    def initialized_declarator(self) -> syntax.Declarator:
        declarator = self.declarator()
        return declarator._replace(initializer=self.initializer()) if self.accept("=") else declarator

    def variables(
        self, line: int, qualifiers: syntax.Qualifiers, type_name: syntax.TypeName
    ) -> syntax.VariableDeclaration:
        declarators = [] if self.token.text == ";" else [self.initialized_declarator()]
        while self.accept(","):
            declarators.append(self.initialized_declarator())
        return syntax.VariableDeclaration(
            line, qualifiers, type_name, tuple(declarators), self.expect(";").line
        )

    def interface_block(self, line: int, qualifiers: syntax.Qualifiers) -> syntax.InterfaceBlock:
        name = "" if self.token.text == "{" else self.name().text
        members = self.members()
        instance = None if self.token.text == ";" else self.declarator()
        self.expect(";")
        return syntax.InterfaceBlock(line, qualifiers, name, members, instance)

    def qualifier_statement(self, line: int, qualifiers: syntax.Qualifiers) -> syntax.QualifierStatement:
        names = [] if self.token.text == ";" else [self.name()]
        while self.accept(","):
            names.append(self.name())
        self.expect(";")
        return syntax.QualifierStatement(
            line, qualifiers, tuple(syntax.Identifier(n.line, n.text) for n in names)
        )

    def precision(self) -> syntax.Precision:
        line = self.advance().line
        statement = syntax.Precision(line, self.advance().text, self.type_name())
        self.expect(";")
        return statement

    def parameters(self) -> tuple[syntax.ParameterDeclaration, ...]:
        self.expect("(")
        if self.token.text == "void" and self.peek().text == ")":
            self.advance()
        parameters = [] if self.token.text == ")" else [self.parameter()]
        while self.accept(","):
            parameters.append(self.parameter())
        self.expect(")")
        return tuple(parameters)

    def parameter(self) -> syntax.ParameterDeclaration:
        line = self.token.line
        qualifiers, type_name = self.qualifiers(), self.type_name()
        name = self.name().text if self.token.kind == "name" else ""
        return syntax.ParameterDeclaration(line, qualifiers, type_name, name, self.sizes())
