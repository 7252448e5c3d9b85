"""A whole source: everything outside functions, in order."""

from collections.abc import Mapping, Sequence
from math import prod

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.types import UINT, VOID
from refgen.glsl.check.blocks import declare_block
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import declare_precision
from refgen.glsl.check.dialect import Dialects
from refgen.glsl.check.expressions import check_value
from refgen.glsl.check.functions import check_calls, declare_function
from refgen.glsl.check.implied import LengthsFound
from refgen.glsl.check.interface import declare_interface, storage_of
from refgen.glsl.check.layouts import Settings, read_layout
from refgen.glsl.check.statements import check_statements
from refgen.glsl.check.survey import Survey
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_GROUP_INVOCATIONS, MAX_LOCAL_SIZE
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.machine import running
from refgen.glsl.run.program import Program
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.preprocess import NO_DEFINES, Preprocessed, preprocess

_LARGEST_BASIC = 16  # scalars, in a mat4


def compile_shader(
    source: str, stage: str, defines: Mapping[str, str] = NO_DEFINES, *, catalog: Catalog | None = None
) -> Program:
    """Check a shader. One with no #version may use what any version, extension or stage has."""
    catalog = catalog or bundled_catalog()
    if stage not in catalog.stages:
        raise GlslError(f"{stage} is not a stage; the stages are {', '.join(catalog.stages)}")
    preprocessed = preprocess(source, catalog, defines, default_version=catalog.versions["glsl"][-1])
    try:
        return _compile(preprocessed, catalog, stage, {})
    except LengthsFound as found:
        return _compile(preprocessed, catalog, stage, found.lengths)


def _compile(preprocessed: Preprocessed, catalog: Catalog, stage: str, lengths: dict[str, int]) -> Program:
    context = Context(catalog, stage)
    if preprocessed.version_line:
        _follow_version(preprocessed, context)
    context.given_lengths = lengths
    context.hides_builtins = preprocessed.language == "glsl" and preprocessed.version < "1.30"
    checker = SourceChecker(context)
    try:
        main = checker.check(parse(preprocessed.tokens, catalog), "main")
    except GlslError as error:
        named = {name for name, behaviour, _ in preprocessed.extensions if behaviour != "disable"} - {"all"}
        unknown = sorted(name for name in named if not _is_known(name, preprocessed, catalog))
        if type(error) is not GlslError or not unknown:
            raise
        # What looks like a mistake may be part of such an extension.
        raise NotEmulated(
            f"{error.message}\n  the shader enables {', '.join(unknown)}, which is not emulated", error.line
        ) from None
    if stage == "compute" and context.dialect and not checker.has_local_size:
        raise GlslError("a compute shader needs 'layout(local_size_x = N) in;'", main.line)
    program = checker.program
    program.body = tree.Block(
        (*program.body.statements, tree.Evaluate(tree.UserCall(VOID, main, (), main.line)))
    )
    return program


def survey_shader(source: Preprocessed, catalog: Catalog, stage: str | None, dialects: Dialects) -> Survey:
    """The uses of built-ins in a shader of any version, whatever mistakes it has beyond its syntax."""
    context = Context(catalog, stage or "")
    context.dialects, context.survey = dialects, Survey()
    checker = SourceChecker(context)
    with running():
        for node in parse(source.tokens, catalog):
            checker.declare(node)
    return context.survey


class SourceChecker:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.program = Program(context.stage)
        self.block_defaults: dict[str, Settings] = {}
        self.has_local_size = False

    def check(self, nodes: Sequence[syntax.Statement], entry: str) -> tree.UserFunction:
        """Fill in the program, and give the last function named `entry`."""
        context, program = self.context, self.program
        with running():
            statements = [statement for node in nodes for statement in self.declare(node)]
        defined = [function for function in context.functions if function.name == entry and function.body]
        if not defined:
            raise GlslError(f"the function {entry} is not defined", nodes[-1].line if nodes else 1)
        check_calls(defined[-1], context)
        if context.refusal:
            raise context.refusal
        if context.found_lengths:
            raise LengthsFound(context.found_lengths)
        program.body = tree.Block(tuple(statements))
        program.builtin_variables = context.builtin_variables
        program.overloads_called = frozenset(context.overloads_called)
        program.builtins_called = frozenset(overload.name for overload in context.overloads_called)
        written = _with_passed_images(context)
        program.written = frozenset(
            item for item in program.interface if (item.variable, item.member) in written
        )
        program.used = frozenset(context.used)
        program.may_wait = context.may_wait
        program.private_scalars = context.private_scalars + context.deepest * _LARGEST_BASIC
        return defined[-1]

    def declare(self, node: syntax.Statement) -> list[tree.Statement]:
        context = self.context
        context.reach(node.line)
        if isinstance(node, syntax.Function | syntax.Declaration) and "subroutine" in node.qualifiers.words:
            context.reject("subroutines are not emulated", node.line, NotEmulated)
        match node:
            case syntax.Function():
                declare_function(node, context)
            case syntax.Precision():
                declare_precision(node, context)
            case syntax.InterfaceBlock():
                declare_block(node, self.block_defaults, self.program, context)
            case syntax.QualifierStatement():
                self.qualify(node)
            case syntax.Declaration():
                if storage := storage_of(node.qualifiers, context, node.line):
                    return list(declare_interface(node, storage, self.program, context))
                if "constant_id" in read_layout(node.qualifiers, context):  # it keeps its default value
                    node = node._replace(qualifiers=syntax.Qualifiers(node.qualifiers.words))
                return list(check_statements([node], context).statements)
        return []

    def qualify(self, node: syntax.QualifierStatement) -> None:
        context = self.context
        if [name.name for name in node.names] == ["atomic_uint"]:  # which sets the next counter's offset
            settings = read_layout(node.qualifiers, context)
            if "binding" in settings and "offset" in settings:
                context.counter_offsets[settings["binding"]] = settings["offset"]
            return
        for name in node.names:
            if not {"invariant", "precise"}.issuperset(node.qualifiers.words):
                context.reject(f"{name.name} needs a type", node.line)
            check_value(name, context)
        storage = storage_of(node.qualifiers, context, node.line)
        settings = read_layout(node.qualifiers, context, self.block_defaults.get(storage or ""))
        if storage in ("uniform", "buffer"):
            self.block_defaults[storage] = settings
        if any(name.startswith("local_size") for name in settings) and not context.survey:
            if storage != "in" or context.stage != "compute":
                context.reject("a local size is declared with 'in', in a compute shader", node.line)
            names = [f"local_size_{axis}" for axis in "xyz"]
            if any(name in settings for name in names):  # a specialization ID alone leaves the size as it is
                x, y, z = (settings.get(name, 1) for name in names)
                self.set_local_size((x, y, z), node.line)
            self.has_local_size = True

    def set_local_size(self, size: tuple[int, int, int], line: int) -> None:
        context = self.context
        if "gl_WorkGroupSize" in self.context.scopes[0] and size != self.program.local_size:
            context.reject("the local size was already declared differently", line)
        if 0 in size:
            context.reject("a local size must be at least 1", line)
        if prod(size) > MAX_GROUP_INVOCATIONS or any(
            a > b for a, b in zip(size, MAX_LOCAL_SIZE, strict=True)
        ):
            limit = f"{MAX_GROUP_INVOCATIONS} invocations, within {'x'.join(map(str, MAX_LOCAL_SIZE))}"
            raise LimitExceeded(
                f"the local size {'x'.join(map(str, size))} is past the limit of {limit}", line
            )
        if early := self.context.builtin_variables.get("gl_WorkGroupSize"):
            context.reject("gl_WorkGroupSize is used before the local size is declared", early[1])
        self.program.local_size = size
        value = tree.Constant(UINT.shaped(3), np.array(size, np.uint32)[:, None])
        self.context.scopes[0]["gl_WorkGroupSize"] = value


def _follow_version(source: Preprocessed, context: Context) -> None:
    for name, behaviour, line in source.extensions:
        if behaviour == "require" and not _is_known(name, source, context.catalog):
            raise NotEmulated(f"the extension {name} is not emulated in {source.language.upper()}", line)
    # No directive says that a shader is for Vulkan, so its names are always there.
    context.dialects = Dialects(source, context.catalog, frozenset({VULKAN}))
    context.dialect = context.dialects.last
    support = context.catalog.stages[context.stage].support
    context.require_support(f"the {context.stage} stage", support, source.version_line)


def _is_known(extension: str, source: Preprocessed, catalog: Catalog) -> bool:
    return extension in catalog.extensions and source.language in catalog.extensions[extension].since


def _with_passed_images(context: Context) -> set[tuple[tree.Variable, int | None]]:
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
