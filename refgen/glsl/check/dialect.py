"""What a shader may use at each of its lines: what its target has, with the extensions enabled there."""

from bisect import bisect_left
from typing import TYPE_CHECKING, NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target, availability, is_withdrawn
from refgen.glsl.catalog.support import OPENGL_API, VULKAN_API, Supports, union

if TYPE_CHECKING:
    from refgen.glsl.syntax.preprocess import Preprocessed


class Dialect(NamedTuple):
    target: Target
    enabled: frozenset[str] = frozenset()  # extensions

    def has(self, *alternatives: Supports) -> bool:
        return availability(self.target, *alternatives).is_met_by(self.enabled)

    def lacks_extension_for(self, *alternatives: Supports) -> bool:
        """Whether an `#extension` line is all that is missing."""
        return not self.has(*alternatives) and bool(availability(self.target, *alternatives).routes)

    def why_not(self, *alternatives: Supports, within: str = "") -> str:
        """What to say after the name of something that is lacking. `within` narrows the place."""
        target, language = self.target, self.target.language.upper()
        support = union(each[target.language] for each in alternatives)
        if target.api == VULKAN_API and not all(s.in_vulkan for each in alternatives for s in each.values()):
            return "is not in Vulkan"
        if not within and Dialect(target._replace(api=OPENGL_API)).has(*alternatives):
            title = "Vulkan" if target.api == VULKAN_API else target
            return f"is not in {title}" + (f": it needs {language} {support.added}" if support.added else "")
        lacks = f"is not in {within}{target.release}"
        if is_withdrawn(support, target):
            if support.added:
                return f"{lacks}: it was removed in {support.removed}"
            return f"{lacks}: {support.extensions[0]} is for older versions"
        ways = [f"{language} {support.added}"] if support.added else []
        ways += map(_directives, availability(target, *alternatives).routes)
        if not ways and any(elsewhere := availability(target._replace(api=None), *alternatives).routes):
            if target.own_title or target.api == VULKAN_API:
                return f"is not in {within}{target.own_title or 'Vulkan'}, which lacks {elsewhere[0][0]}"
            ways = [_directives((VULKAN, *(name for name in elsewhere[0] if name != VULKAN)))]
        if not ways and support.extensions:
            ways = [f"{language} {support.extension_since} with {support.extensions[0]}"]
        return lacks + (f": it needs {' or '.join(ways)}" if ways else "")


class Dialects:
    """Those of one source: at its top, then after each `#extension`."""

    def __init__(self, source: "Preprocessed", catalog: Catalog, given: frozenset[str] = frozenset()) -> None:
        """`given` are the extensions that are on throughout."""
        target = source.target
        named: set[str] = set()
        self._lines = [directive.line for directive in source.extensions]
        self._dialects = [Dialect(target, given)]
        for name, behaviour, _ in source.extensions:
            meant = named.union(catalog.extensions_in(target)) - {VULKAN} if name == "all" else {name}
            named = named - meant if behaviour == "disable" else named | meant
            self._dialects.append(Dialect(target, catalog.with_implied(named) | given))
        self.last = self._dialects[-1]

    def at(self, line: int) -> Dialect:
        return self._dialects[bisect_left(self._lines, line)]


def vulkan_takes(target: Target, catalog: Catalog) -> bool:
    """Whether a shader with this #version can be compiled for Vulkan."""
    return not target.compatibility and VULKAN in catalog.extensions_in(target._replace(api=VULKAN_API))


def _directives(extensions: tuple[str, ...]) -> str:
    return " and ".join("Vulkan" if name == VULKAN else f"#extension {name}" for name in extensions)
