"""Where a shader uses built-ins. Unlike the emulator, this takes any stage, version or extension."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Builtin, Declaration, Overload
from refgen.glsl.catalog.types import BOOL, INT, ArrayOf, Struct
from refgen.glsl.limits import MAX_TYPE_DEPTH, room_to_nest
from refgen.glsl.table import lookup
from refgen.glsl.transitional import named, suffixed
from refgen.tools.scan import inference
from refgen.tools.scan.inference import Guess


class Use(NamedTuple):
    line: int
    builtin: Builtin
    forms: tuple[Overload | Declaration, ...]  # those that it may mean


class UnknownName(NamedTuple):
    """A name or an overload that is neither the shader's nor the table's: an extension's, or a slip."""

    line: int
    name: str


class _Functions(dict[tuple[Guess, ...], Guess]):
    """The shader's own overloads of a name: the result for each list of parameter types."""


class _OwnStruct(Struct):
    """Equal only to itself, as in GLSL. Comparing fields would take exponential time in nested structs."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__


def find_uses(
    shader: Sequence[syntax.Statement], glsl_version: str | None
) -> tuple[list[Use], list[UnknownName]]:
    """`glsl_version` is the shader's own, and None for ESSL, which has no implicit conversions."""
    finder = _Finder(glsl_version)
    with room_to_nest():
        for statement in shader:
            finder.visit(statement)
    return sorted(finder.uses, key=lambda use: use.line), sorted(set(finder.unknown))


class _Finder:
    def __init__(self, glsl_version: str | None) -> None:
        self.glsl_version = glsl_version
        # Variables, structs and functions share one name space. A struct's name stands for its type.
        self.names: ChainMap[str, Guess | _Functions] = ChainMap()
        self.uses: list[Use] = []
        self.unknown: list[UnknownName] = []

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.names = self.names.new_child()
        yield
        self.names = self.names.parents

    def visit(self, node: syntax.Node) -> None:
        match node:
            case syntax.Declaration():
                self.declare_variables(node)
            case syntax.InterfaceBlock(_, qualifiers, name, members, instance):
                self.visit_all(qualifiers.layout)
                block = self.struct(name, members)
                if instance:
                    self.declare(instance, self.sized(block, instance.sizes))
                else:
                    types = dict(block.fields)
                    names = (each.name for member in members for each in member.declarators)
                    self.names.update(
                        {name: types.get(name) for name in names if not _builtin_variable(name)}
                    )
            case syntax.Function():
                self.declare_function(node)
            case syntax.If(_, condition, then, otherwise):
                self.visit(condition)
                for branch in filter(None, (then, otherwise)):
                    with self.scope():
                        self.visit(branch)
            case syntax.Compound() | syntax.Loop():
                with self.scope():
                    self.visit_all(list(syntax.children(node)))
            case _ if isinstance(node, syntax.Expression):
                self.expression(node)
            case _:
                self.visit_all(list(syntax.children(node)))

    def visit_all(self, nodes: Sequence[syntax.Node]) -> None:
        for node in nodes:
            self.visit(node)

    def declare_variables(self, node: syntax.Declaration) -> None:
        self.visit_all(node.qualifiers.layout)
        base = self.type(node.type)
        for declarator in node.declarators:
            type = self.sized(base, declarator.sizes)
            if declarator.initializer:  # before the name exists: float length = length(v);
                self.expression(declarator.initializer, wanted=type)
            self.declare(declarator, type)

    def declare(self, declarator: syntax.Declarator, type: Guess) -> None:
        if _builtin_variable(declarator.name):
            self.variable(declarator.line, declarator.name)  # a redeclaration, which hides nothing
        else:
            self.names[declarator.name] = type

    def declare_function(self, node: syntax.Function) -> None:
        types = [self.sized(self.type(parameter.type), parameter.sizes) for parameter in node.parameters]
        own = self.names.get(node.name)
        self.names[node.name] = own = own if isinstance(own, _Functions) else _Functions()
        own[tuple(types)] = self.type(node.returns)
        if node.body:
            with self.scope():
                self.names.update(zip((parameter.name for parameter in node.parameters), types, strict=True))
                self.visit(node.body)

    def type(self, node: syntax.TypeName) -> Guess:
        if node.members is not None:
            self.names[node.name] = self.struct(node.name, node.members)
        base = named(node.name) or self.names.get(node.name)
        return self.sized(None if isinstance(base, _Functions) else base, node.sizes)

    def struct(self, name: str, members: Sequence[syntax.Declaration]) -> Struct:
        fields = []
        for member in members:
            self.visit_all(member.qualifiers.layout)
            base = self.type(member.type)
            for declarator in member.declarators:
                if _builtin_variable(declarator.name):
                    self.variable(declarator.line, declarator.name)
                if type := self.sized(base, declarator.sizes):
                    fields.append((declarator.name, type))
        return _OwnStruct(name, tuple(fields))

    def sized(self, type: Guess, sizes: syntax.Sizes) -> Guess:
        self.visit_all([size for size in sizes if size])
        for _ in sizes[:MAX_TYPE_DEPTH]:
            type = type and ArrayOf(type, None)
        return type

    def expression(self, node: syntax.Expression, wanted: Guess = None) -> Guess:
        match node:
            case syntax.Literal(_, scalar, _):
                return named(scalar)
            case syntax.Name(line, name):
                own = self.names[name] if name in self.names else self.variable(line, name)
                return None if isinstance(own, _Functions) else own
            case syntax.Unary(_, operator, operand) | syntax.Increment(_, operator, operand, _):
                type = self.expression(operand)
                return BOOL if operator == "!" else type
            case syntax.Binary(_, operator, left, right):
                return inference.of_binary(operator, self.expression(left), self.expression(right))
            case syntax.Assignment(_, _, target, value):
                self.expression(value, wanted=(type := self.expression(target)))
                return type
            case syntax.Conditional(_, condition, if_true, if_false):
                self.expression(condition)
                return inference.agreed([self.expression(if_true), self.expression(if_false)])
            case syntax.Subscript(_, base, subscript):
                type = self.expression(base)
                self.expression(subscript)
                return inference.of_element(type)
            case syntax.Field(line, base, name):
                type = self.expression(base)
                return (
                    self.variable(line, name) if _builtin_variable(name) else inference.of_field(type, name)
                )
            case syntax.Length(_, base):
                self.expression(base)
                return INT
            case syntax.InitializerList(_, items):
                self.visit_all(items)
                return None
            case syntax.Call():
                return self.sized(self.call(node, wanted), node.sizes)

    def variable(self, line: int, name: str) -> Guess:
        if builtin := _builtin_variable(name):
            self.uses.append(Use(line, builtin, builtin.declarations))
            return builtin.declarations[0].type
        if name.startswith("gl_"):
            self.unknown.append(UnknownName(line, name))
        return None

    def call(self, node: syntax.Call, wanted: Guess) -> Guess:
        arguments = [self.expression(argument) for argument in node.arguments]
        builtin, own = _builtin(node.name), self.names.get(node.name)
        fitting = inference.matching(builtin.overloads, arguments) if builtin else {}
        if isinstance(own, _Functions):
            costs = [(inference.conversion_cost(arguments, types), result) for types, result in own.items()]
            best = min((cost for cost, _ in costs if cost is not None), default=None)
            # Compilers let a shader add overloads to a built-in, and still find the built-in's own.
            if not fitting or (best is not None and best <= min(fitting)):
                return inference.agreed([result for cost, result in costs if cost == best])
        elif node.name in self.names:
            return own if isinstance(own, Struct) else None
        if not builtin or not builtin.overloads:
            if not named(node.name):
                self.unknown.append(UnknownName(node.line, node.name))
            return named(node.name)
        if not fitting:
            types = ", ".join(str(type or "?") for type in arguments)
            self.unknown.append(UnknownName(node.line, f"{node.name}({types})"))
        closest = self.chosen(fitting, wanted) if fitting else []
        self.uses.append(Use(node.line, builtin, tuple(closest or builtin.overloads)))
        return inference.agreed([overload.returns for overload in closest])

    def chosen(self, fitting: dict[int, list[Overload]], wanted: Guess) -> list[Overload]:
        """The best fit. But GLSL 1.20 has no integer abs, so there `float f = abs(i);` converts `i`."""
        best, *others = (fitting[cost] for cost in sorted(fitting))
        version = self.glsl_version
        if version and version > "1.10" and all(each.returns != wanted for each in best):
            for group in (best, *others):
                if any(each.support["glsl"].in_version(version) for each in group):
                    return group if any(each.returns == wanted for each in group) else best
        return best


def _builtin(name: str) -> Builtin | None:
    return lookup(name) or suffixed().get(name)


def _builtin_variable(name: str) -> Builtin | None:
    return _builtin(name) if name.startswith("gl_") else None
