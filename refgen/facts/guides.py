"""The targets that a guide is for."""

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available, availability_of
from refgen.glsl.catalog.support import OPENGL_API
from refgen.model import Page


def guide_targets(guide: Page, catalog: Catalog) -> set[str] | None:
    """The names of those that meet any of its needs, or None if it is for all."""
    known = [found for need in guide.needs if (found := targets_with(need.text, catalog)) is not None]
    return set().union(*known) if known else None


def targets_with(need: str, catalog: Catalog) -> set[str] | None:
    """Those that have a built-in, or that are a target or a later version of it. None if it is neither."""
    targets = catalog.targets.items()
    if builtin := catalog.lookup(need):
        answers = {name: availability_of(builtin.forms, target) for name, target in targets}
        return {name for name, answer in answers.items() if answer.available is not Available.NO}
    try:
        first = catalog.target(need)
    except ValueError:
        return None
    if first.api != OPENGL_API:
        return {name for name, target in targets if target == first}
    return {
        name for name, each in targets if each.language == first.language and each.version >= first.version
    }
