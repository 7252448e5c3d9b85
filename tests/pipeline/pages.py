"""A small source folder for tests of whole commands."""

PAGE = """<?xml version="1.0" encoding="UTF-8"?>
<refentry id="{name}">
  <refnamediv><refname>{name}</refname><refpurpose>{summary}</refpurpose></refnamediv>
  <refsynopsisdiv><funcsynopsis><funcprototype>
    <funcdef>genType <function>{name}</function></funcdef>
    <paramdef>genType <parameter>x</parameter></paramdef>
  </funcprototype>{doubles}</funcsynopsis></refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title><variablelist><varlistentry>
    <term><parameter>x</parameter></term><listitem><para>A number.</para></listitem>
  </varlistentry></variablelist></refsect1>
  <refsect1 id="description"><title>Description</title>
    <programlisting>{name}(x) = {formula}</programlisting>
  </refsect1>
  <refsect1 id="versions"><title>Version Support</title><informaltable>
    #VARTABLECOLS#<thead>#FUNCTABLEHEADER#</thead><tbody>
    <row><entry>{name}(genType)</entry>#{since}#</row><row><entry>{name}(genDType)</entry>#newin40#</row>
  </tbody></tgroup></informaltable></refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para><citerefentry><refentrytitle>{see}</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
"""
DOUBLES = (
    "<funcprototype><funcdef>genDType <function>{name}</function></funcdef>"
    "<paramdef>genDType <parameter>x</parameter></paramdef></funcprototype>"
)
EDITIONS = '[editions]\ngl4 = "Desk 4"\n"es3.1" = "Phone <3.1>"\n'
FORMULA_LINE, VERSION_LINE, LINK_LINE = 12, 16, 19
RIGHT = {
    "fract": {"formula": "x - floor(x)", "see": "ceil"},
    "ceil": {"formula": "-floor(-x)", "see": "fract"},
    "floor": {"formula": "-ceil(-x)", "see": "ceil"},
}


def write_page(folder, name, **changes):
    folder.mkdir(parents=True, exist_ok=True)
    fields = {"name": name, "summary": f"drop some digits as {name} does", "since": "newin11"}
    fields |= RIGHT[name] | changes | {"doubles": DOUBLES.format(name=name)}
    (folder / f"{name}.xml").write_text(PAGE.format(**fields), encoding="utf-8")
    return folder / f"{name}.xml"


def write_source(folder):
    write_page(folder, "fract")
    write_page(folder, "ceil")
    return folder


def write_editions(project, source="xml"):
    """Only gl4 has floor."""
    write_source(project / source / "es3.1")
    write_page(write_source(project / source / "gl4"), "floor")
    (project / "refgen.toml").write_text(EDITIONS, encoding="utf-8")
    return project / source


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
