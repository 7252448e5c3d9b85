"""What someone may have meant by a name that has no page."""

from refgen.glsl.catalog import Catalog
from refgen.model import Reference
from refgen.source.problems import excerpt
from refgen.spelling import nearest

_MOST = 6


def explain_missing(name: str, reference: Reference, catalog: Catalog) -> str:
    missing = f"No page for '{excerpt(name)}'."
    if name in catalog:
        return f"{missing} It is a GLSL built-in that these pages do not document."
    wanted = name.casefold()
    if same := [known for known in reference.pages_by_name if known.casefold() == wanted]:
        return f"{missing} Did you mean {same[0]}?"
    equivalents = [
        (language, builtin.name)
        for builtin in catalog.everything()
        for language, names in builtin.equivalents.items()
        if wanted in map(str.casefold, names)
    ]
    if equivalents:
        languages, meant = (list(dict.fromkeys(column)) for column in zip(*equivalents, strict=True))
        return f"{missing} That is its name in {' and '.join(languages)}. Did you mean {_either(meant)}?"
    near = nearest(name, reference.pages_by_name)
    parts = sorted((known for known in reference.pages_by_name if wanted in known.casefold()), key=len)
    meant = list(dict.fromkeys([near, *parts] if near else parts)) if wanted else []
    return f"{missing} Did you mean {_either(meant)}?" if meant else missing


def _either(names: list[str]) -> str:
    *others, last = names[:_MOST]
    return f"{', '.join(others)} or {last}" if others else last
