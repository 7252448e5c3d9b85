"""What `target.js` shows once the reader has picked a target."""

from collections.abc import Iterable, Mapping

from refgen.facts.coverage import LANGUAGE_NAMES, TargetCoverage
from refgen.facts.wording import VERDICTS, lines_to_enable
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import OPENGL_API, ShadingLanguage

# The title of each target by its name, in groups by their label
Choices = Mapping[str, Mapping[str, str]]
_Answer = tuple[str, str]  # "yes", "extension", "no" or "unknown", and the lines that enable it


def target_choices(catalog: Catalog, languages: Iterable[ShadingLanguage]) -> Choices:
    choices: dict[str, dict[str, str]] = {}
    for name, target in catalog.targets.items():
        if target.language in languages:
            label = LANGUAGE_NAMES[target.language] if target.api == OPENGL_API else "APIs"
            choices.setdefault(label, {})[name] = str(target)
    return choices


class Answers:
    """Each target's answer for each coverage of a site."""

    def __init__(self, catalog: Catalog, choices: Choices) -> None:
        self._catalog = catalog
        self._targets = [name for group in choices.values() for name in group]
        self._known: dict[TargetCoverage, list[_Answer]] = {}

    def for_page(self, coverages: Iterable[TargetCoverage]) -> dict[str, object]:
        """For each coverage, the place in `answers` of each target's answer, in the order of the choices."""
        places: dict[_Answer, int] = {}
        rows = [[places.setdefault(each, len(places)) for each in self._of(one)] for one in coverages]
        return {"coverages": rows, "answers": list(places), "verdicts": VERDICTS}

    def _of(self, coverage: TargetCoverage) -> list[_Answer]:
        if coverage not in self._known:
            self._known[coverage] = [self._answer(coverage, target) for target in self._targets]
        return self._known[coverage]

    def _answer(self, coverage: TargetCoverage, target: str) -> _Answer:
        if not (state := coverage.targets.get(target)):
            return "unknown", ""
        return state.available, "\n".join(
            lines_to_enable(state, self._catalog.targets[target], self._catalog)
        )
