"""Time builds of a folder of GLSL beside Doxygen, which reads the same comments and checks nothing.

The library is made here, with about as many files, functions, macros and includes as lygia has.
"""

import os
import random
import shutil
import statistics
import tempfile
from pathlib import Path

from bench.site import REFGEN, cold_build, measure, row, share_row

FILES = 657
REPEATS = 5
_FAMILY_SIZE = 30
_DOXYFILE = """INPUT = shaders
RECURSIVE = YES
FILE_PATTERNS = *.glsl
EXTENSION_MAPPING = glsl=C++
EXTRACT_ALL = YES
INLINE_SOURCES = YES
REFERENCED_BY_RELATION = YES
REFERENCES_RELATION = YES
GENERATE_LATEX = NO
HAVE_DOT = NO
QUIET = YES
OUTPUT_DIRECTORY = peer
"""
_STEPS = (
    "{t} {v} = fract({a} * {k}) + {b};",
    "{t} {v} = mix({a}, {b}, smoothstep(0.0, {k}, length({a})));",
    "{t} {v} = clamp({a} - {b} * dot({a}, {b}), -{k}, {k});",
    "{t} {v} = {a};\n    for (int i = 0; i < 4; i++)\n        {v} += sin({b} * float(i) + {k});",
    "{t} {v} = {a};\n    if (length({b}) > {k})\n        {v} = abs({v}) / (1.0 + {b} * {b});",
)


def path_of(number: int) -> str:
    return f"family{number // _FAMILY_SIZE}/shape{number}.glsl"


def function(number: int, type: str, callees: list[int], chance: random.Random) -> str:
    names, lines = ["p", f"{type}(SHAPE{number}_GAIN)"], []
    for callee in callees:
        lines.append(f"{type} v{len(names)} = p * shape{callee}(vec2(p)).x;")
        names.append(f"v{len(names)}")
    for _ in range(chance.choice([1, 1, 2, 3, 5, 14])):
        first, second, own = names[-1], chance.choice(names), f"v{len(names)}"
        lines.append(
            chance.choice(_STEPS).format(t=type, v=own, a=first, b=second, k=f"{chance.randint(1, 99) / 10}")
        )
        names.append(own)
    body = "".join(f"    {line}\n" for line in lines)
    comment = (
        f"/**\n * Gives shape {number} of a {type}. It repeats along each axis.\n *\n * @param p The place.\n"
    )
    comment += " * @return The height there.\n"
    if number % 50 == 0:
        comment += f" * @example\n * {type} height = shape{number}({type}(0.5));  // =>\n"
    return f"{comment} */\n{type} shape{number}({type} p) {{\n{body}    return {names[-1]};\n}}\n"


def write_library(folder: Path, files: int) -> None:
    """Each file includes a few of the hundred before it, and every third includes none."""
    chance = random.Random(1)
    for number in range(files):
        earlier = [each for each in range(max(number - 100, 0), number) if each % 3 == 0 or each % 10 == 1]
        callees = chance.sample(earlier, min(chance.randint(1, 4), len(earlier))) if number % 3 else []
        text = "".join(f'#include "../{path_of(callee)}"\n' for callee in callees)
        text += "\n// Copyright (c) the benchmark. All rights reserved.\n\n"
        text += f"#ifndef SHAPE{number}_GAIN\n#define SHAPE{number}_GAIN 0.5\n#endif\n\n"
        text += f"#ifndef HAS_SHAPE{number}\n#define HAS_SHAPE{number}\n"
        for type in ["vec2", *chance.sample(["vec3", "vec4"], chance.randint(0, 2))] + ["float"] * (
            number % 8 == 0
        ):
            text += function(number, type, callees, chance) + "\n"
        if number % 220 == 100:
            text += "".join(
                f"#define INK{number}_{ink} vec3({ink / 1200:.3f}, 0.5, 0.25)\n" for ink in range(1200)
            )
        file = folder / path_of(number)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text + "#endif\n", encoding="utf-8")


def doxygen_seconds(project: Path) -> float:
    (project / "Doxyfile").write_text(_DOXYFILE, encoding="utf-8")
    shutil.rmtree(project / "peer", ignore_errors=True)
    return measure(["doxygen", "Doxyfile"], project).seconds


def compare(source: Path, changed: Path) -> float:
    """Gives the seconds of a cold build. The jobs take turns, since a machine's speed drifts."""
    project, site = source.parent, source.with_name("site")
    build, original = [*REFGEN, "build", source, "-o", site], changed.read_text(encoding="utf-8")
    peers, colds, unchanged, edited = [], [], [], []
    for _ in range(REPEATS):
        peers += [doxygen_seconds(project)] if shutil.which("doxygen") else []
        colds.append(cold_build(source, site, repeats=1))
        unchanged.append(measure(build, project).seconds)
        changed.write_text(original.replace("  return ", "  return 0.5 + ", 1), encoding="utf-8")
        edited.append(measure(build, project).seconds)
        changed.write_text(original, encoding="utf-8")
    cold, warm = sorted(colds)[REPEATS // 2], statistics.median(unchanged)
    if peers:
        peer = statistics.median(peers)
        ratio = cold.seconds / peer
        print(f"{'':7}{'Doxygen':<45}{peer:.2f} s")
        row("Cold build", f"{cold.seconds:.1f} s, {ratio:.1f}x Doxygen", "10x at most", ratio <= 10)
        row("Nothing changed", f"{warm:.2f} s, {warm / peer:.2f}x Doxygen", "under 1x", warm < peer)
    else:
        print(f"No comparison with Doxygen, which is not installed. A cold build took {cold.seconds:.1f} s")
    row("Memory", f"{cold.mebibytes:.0f} MiB in the largest process", "under 1024", cold.mebibytes < 1024)
    share_row("One file changed", statistics.median(edited), cold.seconds, 0.25)
    return cold.seconds


def main(scratch: Path) -> None:
    source = scratch / "shaders"
    write_library(source, FILES)
    os.environ["REFGEN_CACHE"] = str(scratch / "cache")
    cold = compare(source, source / path_of(FILES // 2 // 3 * 3))
    write_library(scratch / "tenfold", 10 * FILES)
    tenfold = cold_build(scratch / "tenfold", scratch / "site", "--strict", repeats=1)
    ratio = tenfold.seconds / cold
    row("Ten times the files", f"{tenfold.seconds:.0f} s, {ratio:.1f}x the time", "12x at most", ratio <= 12)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
