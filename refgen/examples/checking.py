"""Type-checks an example that is not run."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from refgen.examples.errors import OptionError
from refgen.examples.fence import Fence
from refgen.examples.snippet import SNIPPET_STAGE, as_shader
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.emulator import check_shader
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.syntax.preprocess import preprocess
from refgen.spelling import did_you_mean, nearest

_SHORTEST_MISSPELLING = 4  # nearly any shorter name is one letter from a built-in's
_ELLIPSIS = re.compile(r"(?:(?!//).)*(?:=\s*//\s*)?\.\.\.")  # in place of code, not in a remark


class TypeCheck(NamedTuple):
    caption: str  # what was done
    obstacle: GlslError | None = None  # what kept the checker from finishing


def type_check(code: str, fence: Fence, catalog: Catalog, why_not_run: str) -> TypeCheck:
    """Raises GlslError for a mistake."""
    try:
        _check(code, fence, catalog)
    except NotEmulated as error:
        return TypeCheck("It is not type-checked either: it uses something that refgen does not know.", error)
    except GlslError as error:
        if _ELLIPSIS.match("".join(code.split("\n")[error.line - 1 : error.line])):
            gap = GlslError("it leaves code out with '...'", error.line)
            return TypeCheck("It is not type-checked either: it leaves code out.", gap)
        # A snippet may lean on names from the text around it, but a built-in's must be spelt right.
        if fence.stage or not error.undeclared or _is_misspelt(error.undeclared, code, catalog):
            raise
        return TypeCheck(
            f"It was parsed, but not type-checked: it does not declare {error.undeclared}.", error
        )
    if not fence.stage:
        return TypeCheck(f"It was type-checked. {why_not_run}")
    title = catalog.stages[fence.stage].title
    shader = f"Vulkan {title}" if fence.vulkan else title
    article = "an" if shader[0] in "aeiou" else "a"
    return TypeCheck(f"It was type-checked as {article} {shader} shader. {why_not_run}")


def refusal(code: str, fence: Fence, catalog: Catalog) -> str:
    """The caption of an example that is meant to be invalid."""
    try:
        _check(code, fence, catalog)
    except NotEmulated as error:
        raise OptionError(f"nothing shows that this is invalid: {error.message}", error.line) from error
    except GlslError as error:
        cause = error.message.partition("\n")[0]
        return f"It is invalid, as the type checker confirms on line {error.line}: {cause}"
    raise OptionError("the fence says invalid, but the type checker accepts this")


def unknown_extensions(code: str, fence: Fence, catalog: Catalog) -> Iterator[tuple[int, str]]:
    """A line and a message for each `#extension` that a compiler would not know."""
    if "extension" not in code:
        return
    latest, api = catalog.versions["glsl"][-1], VULKAN_API if fence.vulkan else None
    try:
        source = preprocess(code, catalog, default_version=latest, api=api)
    except GlslError:
        return  # the type check reports it
    for name, _, line in source.extensions:
        if name == "all":
            continue
        if name not in catalog.extensions:
            hint = did_you_mean(name, catalog.extensions) or "; if it exists, add it to the project's catalog"
            yield line, f"{name} is not a known extension{hint}"
        elif source.version_line and source.language not in catalog.extensions[name].since:
            yield line, f"{name} is not an extension of {source.language.upper()}"


def _check(code: str, fence: Fence, catalog: Catalog) -> None:
    """A snippet names no stage, so any that accepts it will do."""
    source = as_shader(code, fence, catalog)
    errors = []
    for stage in [fence.stage] if fence.stage else dict.fromkeys([SNIPPET_STAGE, *catalog.stages]):
        try:
            obstacle = check_shader(source, stage, catalog=catalog, vulkan=fence.vulkan).refusal
            if type(obstacle) is GlslError:  # it compiles, but makes no pipeline
                raise obstacle
            return
        except GlslError as error:
            errors.append(error)
    # The library's code follows the example's, and a stage that refuses it was not the one meant.
    raise max(errors, key=lambda error: (error.line <= source.count("\n") + 1, error.line))


def _is_misspelt(name: str, code: str, catalog: Catalog) -> bool:
    """Whether a reserved name, or one used as a function or a type, is a near miss of the language's own."""
    if name.startswith("gl_"):
        return True
    if len(name) < _SHORTEST_MISSPELLING or not re.search(rf"\b{name}(\s*\(| +\w)", code):
        return False
    meant = nearest(name, [*catalog.names, *catalog.types.keywords])
    return meant is not None and meant.rstrip("1234") != name  # `noise` is no misspelling of `noise1`
