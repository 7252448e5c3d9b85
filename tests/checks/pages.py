"""Whole pages for built-ins, with the parts that a test changes as arguments."""

import re

from tests.source.pages import cite, parameter_list, section, versions

STEP = (
    "genType step(genType edge, genType x)",
    "genType step(float edge, genType x)",
    "genDType step(genDType edge, genDType x)",
    "genDType step(double edge, genDType x)",
)
STEP_ROWS = (("step(genType)", "#newin11#"), ("step(genDType)", "#newin40#"))


def marked_up(prototype):
    returns, name, listed = re.fullmatch(r"(.*) (\w+)\((.*)\)", prototype).groups()
    pairs = (each.rsplit(" ", 1) for each in listed.split(", ") if each)
    parameters = "".join(f"<paramdef>{type} <parameter>{name}</parameter></paramdef>" for type, name in pairs)
    return (
        f"<funcprototype><funcdef>{returns} <function>{name}</function></funcdef>{parameters}</funcprototype>"
    )


def page(
    name="step", prototypes=STEP, rows=STEP_ROWS, *, text=None, summary=None, terms=None, see=None, es=False
):
    """By default a faultless page for `step`. `rows` may also be a whole table."""
    terms = terms or dict.fromkeys(re.findall(r"(\w+)[,)]", " ".join(prototypes)))
    table = rows if isinstance(rows, str) else rows and versions(*rows, es=es).replace("<row>", "\n<row>")
    declarations = "\n".join(map(marked_up, prototypes))
    return f"""<refentry id="x">
<refnamediv><refname>{name}</refname><refpurpose>{summary or f"about {name}"}</refpurpose></refnamediv>
<refsynopsisdiv><title>Declaration</title><funcsynopsis>
{declarations}
</funcsynopsis></refsynopsisdiv>
{parameter_list(*terms)}
{section("description", f"<para>{text or 'A café filter.'}</para>")}
{section("versions", table) if table else ""}
{section("seealso", f"<para>{see or cite('glClear')}</para>")}
</refentry>
"""
