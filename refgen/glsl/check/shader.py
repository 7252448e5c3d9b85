"""A whole source: everything outside functions, in order."""

from collections.abc import Sequence

from refgen.glsl import syntax
from refgen.glsl.check.blocks import declare_block
from refgen.glsl.check.context import Context
from refgen.glsl.check.descriptors import check_descriptors
from refgen.glsl.check.functions import check_calls, declare_function
from refgen.glsl.check.interface import declare_interface
from refgen.glsl.check.layouts import read_layout
from refgen.glsl.check.loops import may_wait
from refgen.glsl.check.modes import Modes
from refgen.glsl.check.qualifiers import storage_word
from refgen.glsl.check.specialization import declare_specialized
from refgen.glsl.check.stage_variables import finish_stage_variables
from refgen.glsl.check.statements import check_statements
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.machine import running
from refgen.glsl.run.program import Program


class SourceChecker:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.program = Program(context.stage)
        self.modes = Modes(self.program, context)

    def check(self, nodes: Sequence[syntax.Statement], entry: str) -> tree.UserFunction:
        """As `read`, for a source that is to be run as it stands."""
        function = self.read(nodes, entry)
        if self.program.refusal:
            raise self.program.refusal
        for name in self.context.found_lengths:
            raise NotEmulated(f"the array {name} needs a size here")
        assert function
        return function

    def read(self, nodes: Sequence[syntax.Statement], entry: str | None) -> tree.UserFunction | None:
        """Fill in the program, and give the last function named `entry`."""
        context, program = self.context, self.program
        with running():
            program.body = tree.Body(tuple([each for node in nodes for each in self.declare(node)]))
        defined = [function for function in context.functions if function.name == entry and function.body]
        if entry and not defined:
            raise GlslError(f"the function {entry} is not defined", nodes[-1].line if nodes else 1)
        reached = {None, *defined[-1:], *check_calls(defined[-1:], context)}
        used = {each for function in reached for each in context.used.get(function, ())}
        check_descriptors(program, used, context)
        _check_colour_outputs(context)
        self.modes.finish()
        program.builtin_variables = context.builtin_variables
        finish_stage_variables(program, context)
        program.overloads_called = frozenset(context.overloads_called)
        program.builtins_called = frozenset(overload.name for overload in context.overloads_called)
        written = _with_passed_images(context)
        program.written = frozenset(
            item for item in program.interface if (item.variable, item.member) in written
        )
        program.coherence = context.catalog.words.coherence
        program.used = frozenset().union(*context.used.values())
        program.may_wait = any(may_wait(function, program.coherence) for function in context.functions)
        program.private_scalars = context.footprint.per_invocation
        program.functions, program.refusal = tuple(context.functions), context.refusal
        return defined[-1] if defined else None

    def declare(self, node: syntax.Statement) -> Sequence[tree.Statement]:
        context, program = self.context, self.program
        context.reach(node.line)
        if (
            isinstance(node, syntax.FunctionDeclaration | syntax.VariableDeclaration)
            and "subroutine" in node.qualifiers.words
        ):
            context.reject("subroutines are not emulated", node.line, NotEmulated)
        match node:
            case syntax.FunctionDeclaration():
                declare_function(node, context)
            case syntax.InterfaceBlock():
                declare_block(node, self.modes.block_defaults, program, context)
            case syntax.QualifierStatement():
                self.modes.declare(node)
            case syntax.VariableDeclaration() if word := storage_word(node.qualifiers, context, node.line):
                return list(declare_interface(node, word, self.modes.block_defaults, program, context))
            case syntax.VariableDeclaration() if "const" in node.qualifiers.words and "constant_id" in (
                settings := read_layout(node.qualifiers, "const", context)
            ):
                declare_specialized(node, settings["constant_id"], program, context)
            case _:
                return check_statements([node], context).statements
        return ()


def _check_colour_outputs(context: Context) -> None:
    """A shader may write only one of the built-in outputs for a colour."""
    written = [
        (line, name)
        for name, (variable, line) in context.builtin_variables.items()
        if (variable, None) in context.written and "colour_output" in context.catalog[name].traits
    ]
    if context.dialect and len(written) > 1:
        raise GlslError(f"a shader cannot write both {written[0][1]} and {written[1][1]}", written[1][0])


def _with_passed_images(context: Context) -> set[tuple[tree.StoredVariable, int | None]]:
    """What the source writes, including each image that is passed to a function which writes it."""
    written = set(context.written)
    while (
        more := {
            (image, None)
            for image, function, position in context.passed
            if function.body and (function.variables[position], None) in written
        }
        - written
    ):
        written |= more
    return written
