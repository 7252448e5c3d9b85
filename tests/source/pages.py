"""Small pages in each dialect, and ways to look at what was read."""

from refgen.checks import check_alone, check_among_others
from refgen.inputs import Inputs
from refgen.model import Kind
from refgen.pipeline import sources
from refgen.pipeline.options import JobOptions
from refgen.source import load
from tests.catalog import CATALOG

XI = 'xmlns:xi="http://www.w3.org/2001/XInclude"'
REMOTE_DTD = '<!DOCTYPE refentry PUBLIC "-//OASIS//DTD DocBook//EN" "http://docbook.invalid/docbook.dtd">'


def refentry(description="<para>Folds a value.</para>", *, name="fold", head="", synopsis="", rest=""):
    """A page whose description starts on line 5, if `head` and `synopsis` are one line each."""
    return f"""{head}
<refentry id="x"><refnamediv><refname>{name}</refname><refpurpose>fold it</refpurpose></refnamediv>
<refsynopsisdiv><title>Declaration</title>{synopsis}</refsynopsisdiv>
<refsect1 id="description"><title>Description</title>
{description}
</refsect1>{rest}
</refentry>
"""


def prototype(name="fold", *parameters, returns="float"):
    listed = "".join(f"<paramdef>float <parameter>{p}</parameter></paramdef>" for p in parameters)
    return f"<funcprototype><funcdef>{returns} <function>{name}</function></funcdef>{listed}</funcprototype>"


def section(id, body, title=None):
    return f'<refsect1 id="{id}"><title>{title or id.title()}</title>{body}</refsect1>'


def cite(*names):
    return ", ".join(f"<citerefentry><refentrytitle>{name}</refentrytitle></citerefentry>" for name in names)


def parameter_list(*terms):
    entries = (
        f"<varlistentry><term><parameter>{term}</parameter></term>"
        f"<listitem><para>About {term}.</para></listitem></varlistentry>"
        for term in terms
    )
    return section("parameters", f"<variablelist>{''.join(entries)}</variablelist>")


def row(*cells):
    return "<row>" + "".join(f"<entry>{cell}</entry>" for cell in cells) + "</row>"


def table(head, body):
    return f"<informaltable><tgroup><thead>{head}</thead><tbody>{body}</tbody></tgroup></informaltable>"


def versions(*rows, es=False):
    prefix = "ES" if es else ""
    body = "".join(f"<row><entry>{label}</entry>{cells}</row>" for label, cells in rows)
    return (
        f"<informaltable>#{prefix}VARTABLECOLS#<thead>#{prefix}FUNCTABLEHEADER#</thead>"
        f"<tbody>{body}</tbody></tgroup></informaltable>"
    )


FRAGMENT = """<div class="refentry" id="fold"><div class="titlepage"></div>
<div class="refnamediv"><h2>Name</h2><p>fold, unfold — fold it — or not</p></div>
<div class="refsynopsisdiv"><h2>Declaration</h2><div class="funcsynopsis">
<table class="funcprototype-table"><tr><td><code class="funcdef">vec2 <b class="fsfunc">fold</b>(</code></td>
<td>out vec2 <var class="pdparam">v</var>, </td></tr>
<tr><td> </td><td>[int <var class="pdparam">times]</var><code>)</code>;</td></tr></table></div>
<code class="fieldsynopsis"><span class="modifier">in </span><span class="type">int </span>
<span class="varname">gl_Folds[2] </span>;</code></div>
<div class="refsect1" id="parameters"><h2>Parameters</h2><dl><dt><em class="parameter">
<code>v</code> </em></dt><dd><p>Two&nbsp;go.<a href="#ftn.a" class="footnote"><sup>[1]</sup></a></p></dd>
</dl></div>
<div class="refsect1"><a id="description"></a><h2>Description</h2>
<p>Café<br>costs $x^2$, says <a class="citerefentry" href="crease"><span>uncrease</span></a>.</p></div>
{$pipelinestall}{$examples}
<div class="refsect1" id="versions"><h2>Version Support</h2><table><thead>
<tr><th></th><th colspan="2">OpenGL ES Shading Language Version</th></tr>
<tr><th>Function Name</th><th>1.00</th><th>3.00</th></tr></thead>
<tbody><tr><td>fold</td><td>-</td><td>✔</td></tr></tbody></table></div>
<div class="footnotes"><br/><hr/><div id="ftn.a" class="footnote">
<p><a href="#a" class="para"><sup>[1]</sup></a>Or thrice.</p></div></div>
</div>
"""


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def read(folder, files):
    return load(write(folder, files), CATALOG)


def read_page(folder, text, file="fold.xml", **others):
    """The one page of a source that must have no faults."""
    reference = read(folder, {file: text} | {name.replace("_", "."): body for name, body in others.items()})
    assert reference.diagnostics == ()
    (page,) = reference.pages
    return page


def findings(folder, files, rule):
    """What the rules whose names start with `rule` find."""
    reference = read(folder, files)
    found = (
        d
        for page in reference.pages
        for d in (*check_alone(page, CATALOG), *check_among_others(page, reference, CATALOG))
    )
    return sorted(diagnostic for diagnostic in found if diagnostic.rule.startswith(rule))


def faults(reference):
    return [(found.file.rpartition("/")[2], found.line, found.rule) for found in reference.diagnostics]


def of_kind(page, kind):
    return [node for node in page.nodes if node.kind is kind]


def words(page, id="description"):
    """The text of a section, without the TeX of its formulas."""
    return " ".join("".join(n.text for n in page.section(id).walk() if n.kind is not Kind.MATH).split())


class Loader:
    """Reads a folder again and again through one cache, as `serve` does."""

    def __init__(self, folder, drafts=None):
        self._folder, self._options = folder, JobOptions(drafts=drafts)

    def load(self):
        return sources.read(self._folder, self._options, Inputs(self._options.drafts)).reference
