"""Every example in docs/formulas.md holds."""

import re

import pytest

from tests.catalog import CATALOG
from tests.conftest import ROOT
from tests.formulas.pages import summary

MANUAL = (ROOT / "docs" / "formulas.md").read_text(encoding="utf-8")
# Where the first built-in that an example names is not the one that it defines
SUBJECTS = {"sin(asin": "asin", "ldexp(frexp": "frexp", "0.5 <= abs(frexp": "frexp"}


def examples():
    for language, name, code in re.findall(r"```(glsl|tex) formula=?(\w*)\n(.*?)```", MANUAL, re.DOTALL):
        for part in code.split("\n\n") if ";" in code else code.splitlines():
            first = next(word for word in re.findall(r"\w+", part) if word in CATALOG)
            subject = name or next((v for k, v in SUBJECTS.items() if part.startswith(k)), first)
            yield subject, f"$${part}$$" if language == "tex" else f"```{part}```"
    for cell in re.findall(
        r"^\|[^|]+\| (`\w+`[ :].*?)(?:, after .*)? \|$",
        MANUAL.partition("## Prose")[2].partition("### Other")[0],
        re.M,
    ):
        subject = re.findall(r"\w+", cell)[0]
        if subject in CATALOG:
            yield (
                subject,
                "Take component `c` of `v`.¶" * ("pack" in subject) + re.sub("`(.*?)`", r"{{\1}}", cell),
            )


@pytest.mark.parametrize(("name", "text"), list(examples()))
def test_example_holds(name, text):
    assert summary(name, text) == "holds"
