"""A scan as lines of text, and as JSON."""

from collections.abc import Iterator

from refgen.glsl.catalog.availability import Target
from refgen.glsl.lines import Place
from refgen.tools.scan import Scan
from refgen.tools.scan.needs import Minimum


def as_text(file: str, result: Scan, target: Target | None) -> Iterator[str]:
    def told(line: int, severity: str, message: str) -> str:
        return result.lines.place(line).message(file, severity, message)

    stage = f"{result.stage} shader" if result.stage else "stage unknown (give --stage to check it)"
    yield f"{file}: {stage}, {result.version}"
    rows = [(each.name, each.minimum, each.extensions) for each in result.builtins]
    rows.append(("all together", result.minimum, tuple(result.extensions)))
    width = max(len(name) for name, _, _ in rows)
    for name, minimum, extensions in rows:
        yield f"  {name:{width}}  {_versions(minimum)}  {' '.join(extensions)}".rstrip()
    if result.lacks_stage:
        yield f"{file}: error: {result.lacks_stage}"
    for line, _, reason, replacement in result.unavailable:
        yield told(line, "error", reason + (f"; use {replacement}" if replacement else ""))
    for line, name in result.unknown:
        yield told(line, "warning", f"{name} was not checked: neither the shader nor refgen's table has it")
    for line, name, cause in result.unread:
        yield told(line, "warning", f"{name} was not read: {cause}")
    for line, (name, extension, successor) in result.recognised:
        advice = f"; {successor} does the same job for all vendors" if successor else ""
        yield told(line, "note", f"{name} comes with {extension}, and only that was checked{advice}")
    for line, _, message in result.notes:
        yield told(line, "note", message)
    if target and not result.fails:
        which = "was checked" if result.unknown or result.unread else "it uses"
        yield f"{file}: {target} has every built-in that {which}"


def as_json(file: str, result: Scan) -> dict[str, object]:
    def at(line: int) -> dict[str, object]:
        return place_as_json(result.lines.place(line))

    def shader_lines(lines: tuple[int, ...]) -> list[int]:
        return sorted({result.lines.place(line).shader_line for line in lines})

    return {
        "file": file,
        "stage": result.stage,
        "language": result.version.language,
        "version": result.version.version,
        "builtins": [builtin.name for builtin in result.builtins],
        "extensions": result.extensions,
        "minimum": result.minimum,
        "unavailable": [each._asdict() | at(each.line) for each in result.unavailable],
        "target_lacks_stage": bool(result.lacks_stage),
        "unknown": [each._asdict() | at(each.line) for each in result.unknown],
        "unread_includes": [at(line) | {"name": name} for line, name, _ in result.unread],
        "uses": [each._asdict() | {"lines": shader_lines(each.lines)} for each in result.builtins],
        "recognised": [at(line) | each._asdict() for line, each in result.recognised],
        "notes": [each._asdict() | at(each.line) for each in result.notes],
    }


def place_as_json(place: Place) -> dict[str, object]:
    included = {"included": {"file": place.file, "line": place.line}} if place.file else {}
    return {"line": place.shader_line, **included}


def _versions(minimum: Minimum) -> str:
    return "  ".join(f"{language.upper()} {version or 'none'}" for language, version in minimum.items())
