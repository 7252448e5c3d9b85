"""Small pages for tests, written as DocBook and read as any other page is."""

import re
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from refgen.formulas import verify_page
from refgen.source import load
from tests.catalog import CATALOG


def markup(text):
    """`x` is a parameter, @f a function, {{a + b}} code, and ``` fences a listing. ¶ starts a paragraph."""
    parts = []
    for number, part in enumerate(text.split("```")):
        if number % 2:
            parts.append(f"<programlisting>{escape(part)}</programlisting>")
            continue
        for paragraph in filter(str.strip, part.split("¶")):
            if not paragraph.lstrip().startswith("<"):
                paragraph = re.sub(r"<(?![a-z/][a-z]*[ />])", "&lt;", paragraph.replace("&", "&amp;"))
            paragraph = re.sub(r"`(\w+)`", r"<parameter>\1</parameter>", paragraph)
            paragraph = re.sub(r"@(\w+)", r"<function>\1</function>", paragraph)
            parts.append("<para>" + re.sub(r"\{\{(.*?)\}\}", r"<code>\1</code>", paragraph) + "</para>")
    return "".join(parts)


def prototypes(name):
    """A + after the name declares what extensions add, too."""
    name, with_additions, _ = name.partition("+")
    for overload in (each for each in CATALOG[name].overloads if with_additions or not each.addition):
        parameters = "".join(
            f"<paramdef>{'' if p.direction == 'in' else p.direction} {p.type} <parameter>{p.name}</parameter>"
            "</paramdef>"
            for p in overload.parameters
        )
        head = f"<funcdef>{escape(str(overload.returns))} <function>{name}</function></funcdef>"
        yield f"<funcprototype>{head}{parameters}</funcprototype>"


def document(names, description, sections=""):
    """The description starts on line 2."""
    names = names.split()
    refnames = "".join(f"<refname>{name.rstrip('+')}</refname>" for name in names)
    declared = "".join(prototype for name in names for prototype in prototypes(name))
    return (
        f'<refentry id="page"><refnamediv>{refnames}<refpurpose>the fractional part</refpurpose></refnamediv>'
        f"<refsynopsisdiv><funcsynopsis>{declared}</funcsynopsis></refsynopsisdiv>\n"
        f'<refsect1 id="description"><title>Description</title>{markup(description)}</refsect1>'
        f"{sections}</refentry>"
    )


def page(names, description, sections=""):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "page.xml").write_text(document(names, description, sections), encoding="utf-8")
        reference = load(Path(folder), CATALOG)
    assert reference.pages, reference.diagnostics
    return reference.pages[0]


def verify(names, description, sections=""):
    return verify_page(page(names, description, sections), CATALOG)


def summary(names, description):
    """Each verdict as "holds" or the rule that it breaks, then the other rules that the page breaks."""
    verdicts, diagnostics = verify(names, description)
    holds = ["holds" for verdict in verdicts if verdict.status == "holds"]
    return " ".join(holds + [diagnostic.rule.removeprefix("formula/") for diagnostic in diagnostics])
