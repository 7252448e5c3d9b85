"""The three ways to check a whole source: in order to run it, for its types alone, and as a survey."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.catalog.types import VOID
from refgen.glsl.check.context import Context
from refgen.glsl.check.dialect import Dialect, Dialects, vulkan_takes
from refgen.glsl.check.shader import SourceChecker
from refgen.glsl.check.survey import Survey
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.machine import running
from refgen.glsl.run.program import Program
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.preprocess import NO_DEFINES, Preprocessed, preprocess
from refgen.glsl.syntax.tokens import Token, tokenize
from refgen.spelling import did_you_mean

NO_CONSTANTS: Mapping[int, str] = MappingProxyType({})


def compile_shader(
    source: str | Preprocessed,
    stage: str,
    defines: Mapping[str, str] = NO_DEFINES,
    *,
    catalog: Catalog | None = None,
    includes: Includes | None = None,
    vulkan: bool = False,
    constants: Mapping[int, str] = NO_CONSTANTS,
) -> Program:
    """As `check_shader`, but raises NotEmulated or LimitExceeded for a valid shader that cannot be run."""
    program = check_shader(
        source, stage, defines, catalog=catalog, includes=includes, vulkan=vulkan, constants=constants
    )
    if program.refusal:
        raise program.refusal
    return program


def check_shader(
    source: str | Preprocessed,
    stage: str | None,
    defines: Mapping[str, str] = NO_DEFINES,
    *,
    catalog: Catalog | None = None,
    includes: Includes | None = None,
    vulkan: bool = False,
    constants: Mapping[int, str] = NO_CONSTANTS,
    entry: str | None = "main",
) -> Program:
    """Check a shader's types. Raises GlslError for a mistake, and NotEmulated for what it cannot judge.

    A source with no #version may use what any version, extension or stage has. A library has no `entry`, and
    may have no `stage`. `constants` gives the text of each specialization constant's value, by its ID.
    """
    catalog = catalog or bundled_catalog()
    if stage is not None and stage not in catalog.stages:
        raise GlslError(f"{stage} is not a stage; the stages are {', '.join(catalog.stages)}")
    latest, api = catalog.versions["glsl"][-1], VULKAN_API if vulkan else None
    if isinstance(source, str):
        source = preprocess(source, catalog, defines, default_version=latest, includes=includes, api=api)
    text = source

    def checked(nodes: Sequence[syntax.Statement], earlier: Context | None = None) -> Program:
        """A second check knows the lengths that the first found only after the declarations."""
        context = Context(catalog, stage or "")
        context.constants = constants
        if earlier:
            context.given_lengths, context.counts = earlier.found_lengths, earlier.counts
        program = _check(text, nodes, entry, context)
        lacks_lengths = context.found_lengths or (context.counts and program.refusal)
        return checked(nodes, context) if lacks_lengths and not earlier else program

    try:
        program = checked(parse(_with_library_code(text, catalog), catalog))
    except GlslError as error:
        raise text.lines.located(_judged(error, text, stage, catalog)) from None
    program.sources = text.lines
    program.refusal = program.refusal and text.lines.located(program.refusal)
    return program


def _with_library_code(source: Preprocessed, catalog: Catalog) -> list[Token]:
    """A library's function that reads a uniform, or that discards, can only run as part of the shader."""
    tokens, library = source.tokens, catalog.library
    names = sorted(filter(library.needs_shader, {token.text for token in tokens})) if library.files else []
    if not names:
        return tokens
    before, after = library.code_around(tokens, names)
    if source.language == "essl":
        before = f"precision highp float; {before}"
    line = tokens[-1].line + 1  # on which no value is watched
    return [*tokenize(before.replace("\n", " "), line), *tokens, *tokenize(after.replace("\n", " "), line)]


def survey_shader(source: Preprocessed, catalog: Catalog, stage: str | None, dialects: Dialects) -> Survey:
    """What a shader of any version uses, by line, whatever mistakes it has beyond its syntax."""
    survey = Survey()
    try:
        _survey(source, Context(catalog, stage or ""), dialects, survey)
    except GlslError as error:
        raise source.lines.located(error) from None
    return survey


def _survey(source: Preprocessed, context: Context, dialects: Dialects, survey: Survey) -> None:
    context.dialects, context.survey, context.dialect = dialects, survey, dialects.last
    _require_directives(source, context)
    checker = SourceChecker(context)
    with running():
        for node in parse(source.tokens, context.catalog):
            checker.declare(node)


def _check(
    source: Preprocessed, nodes: Sequence[syntax.Statement], entry: str | None, context: Context
) -> Program:
    context.api = source.target.api
    if source.version_line:
        _follow_version(source, context)
    overloads_builtins = context.catalog.features["a function that hides no built-in"]
    context.hides_builtins = not Dialect(source.target).has(overloads_builtins)
    checker = SourceChecker(context)
    main, program = checker.read(nodes, entry), checker.program
    if main:
        has_default_size = source.target.api == VULKAN_API or not context.dialect or program.refusal
        if context.stage == "compute" and not (checker.modes.has_local_size or has_default_size):
            context.reject_unless_linked("a compute shader needs 'layout(local_size_x = N) in;'", main.line)
            program.refusal = context.refusal
        call = tree.Evaluate(tree.UserCall(VOID, main, (), main.line))
        program.body = tree.Body((*program.body.statements, call))
    return program


def _follow_version(source: Preprocessed, context: Context) -> None:
    catalog = context.catalog
    if context.api == VULKAN_API and not vulkan_takes(source.target, catalog):
        what = "the compatibility profile" if source.target.compatibility else source.target.release
        raise GlslError(f"Vulkan does not take {what}", source.version_line)
    context.dialects = _dialects_of(source, catalog)
    context.dialect = context.dialects.last
    for name, behaviour, line in source.extensions:
        known = catalog.extensions.get(name)
        if behaviour == "require" and not (known and source.language in known.since):
            hint = "" if known else did_you_mean(name, catalog.extensions)
            raise NotEmulated(
                f"the extension {name} is not emulated in {source.language.upper()}{hint}", line
            )
    _require_directives(source, context)
    stage = catalog.stages.get(context.stage)
    if stage and (stage.needs_directive or not context.dialect.lacks_extension_for(stage.support)):
        context.require_support(f"the {stage.name} stage", stage.support, source.version_line)


def _dialects_of(source: Preprocessed, catalog: Catalog) -> Dialects:
    """No directive says that a shader is for Vulkan, so its names are always there."""
    return Dialects(source, catalog, frozenset({VULKAN}))


def _require_directives(source: Preprocessed, context: Context) -> None:
    late = "an #extension after the first declaration"
    may_be_late = source.target.api == VULKAN_API  # no driver sees its source, and glslang takes them
    for directive in () if may_be_late else source.extensions:
        if source.tokens and source.tokens[0].line < directive.line:
            if not context.allows(late):
                message = f"in {source.target.release}, #extension must come before all declarations"
                raise GlslError(message, directive.line)
            context.require(late, directive.line)  # for a survey to note
    for feature, line in source.features:
        context.require(feature, line)


def _judged(error: GlslError, source: Preprocessed, stage: str | None, catalog: Catalog) -> GlslError:
    """What looks like a mistake may be part of an extension that the catalog does not describe."""
    named = {name for name, behaviour, _ in source.extensions if behaviour != "disable"} - {"all"}
    known = {
        name for name in named & catalog.extensions.keys() if not catalog.extensions[name].recognised_only
    }
    if isinstance(error, LimitExceeded) or (named == known and not isinstance(error, NotEmulated)):
        return error
    if missing := _missing_extension(source, stage, catalog):
        return missing
    if isinstance(error, NotEmulated):
        return error
    unknown = ", ".join(sorted(named - known))
    return NotEmulated(f"{error.message}\n  the shader enables {unknown}, which is not emulated", error.line)


def _missing_extension(source: Preprocessed, stage: str | None, catalog: Catalog) -> GlslError | None:
    """The first use of something whose extension is not enabled. A survey reads on where the check cannot."""
    if not source.version_line:
        return None
    survey, dialects = Survey(), _dialects_of(source, catalog)
    enabled = [catalog.extensions[name] for name in dialects.last.enabled if name in catalog.extensions]
    doubtful = catalog.with_implied({name for extension in enabled for name in extension.overlaps})
    with suppress(GlslError):  # the uses before it still count
        _survey(source, Context(catalog, stage or ""), dialects, survey)
    for line, use in survey.uses:
        widest = use.dialect._replace(enabled=use.dialect.enabled | doubtful)
        if not use.is_available and widest.lacks_extension_for(*use.supports):
            return GlslError(use.why_not(), line)
    return None
