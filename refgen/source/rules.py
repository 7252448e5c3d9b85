"""The rules that reading a source reports."""

from refgen.model import Severity
from refgen.rules import rule

_ERROR, _WARNING = Severity.ERROR, Severity.WARNING

UNREADABLE = rule("xml/unreadable", _ERROR, "A file cannot be opened, or is empty or binary.")
MALFORMED = rule(
    "xml/malformed", _ERROR, "A file has malformed XML, invalid front matter or an unclosed Markdown fence."
)
ENCODING = rule("xml/encoding", _ERROR, "A file's bytes are not in its declared encoding, or mix two.")
LIMIT = rule("xml/limit", _ERROR, "A file is too large, nests too deeply or expands to too much.")
OUTSIDE = rule(
    "xml/outside-folder", _ERROR, "A page, include, entity or image lies outside the source folder."
)
SKIPPED_FOLDER = rule(
    "xml/skipped-folder", _WARNING, "A link to a folder outside the source is not followed."
)
INCLUDE = rule("xml/include", _ERROR, "An include is missing, broken or circular, or selects nothing.")
ENTITY = rule("xml/entity", _ERROR, "An entity file is missing or broken.")
PLACEHOLDER = rule("xml/placeholder", _ERROR, "A placeholder is unknown or misspelt.")
UNKNOWN_ELEMENT = rule(
    "xml/unknown-element", _WARNING, "refgen does not know an element, and keeps its text."
)
TEX = rule("xml/tex", _WARNING, "TeX between dollar signs cannot be read, and is printed as written.")
NOT_A_PAGE = rule(
    "structure/not-a-page",
    _ERROR,
    "A file looks like a page, but lacks a page's root element or a guide's title.",
)
UNSAFE_NAME = rule(
    "structure/unsafe-name", _ERROR, "The name of a page cannot be used as a file name in the site."
)
SAME_STEM = rule("structure/same-stem", _ERROR, "Two files would become the same page of the site.")
STRAY_MARKDOWN = rule(
    "structure/stray-markdown", _WARNING, "A Markdown file is neither a guide nor the examples of a page."
)
DECLARATION = rule("structure/declaration", _WARNING, "A declaration cannot be read, and is kept as text.")
VERSION_CELL = rule("structure/version-cell", _WARNING, "A version table's cell says neither yes nor no.")
LOST_CELL = rule("structure/markdown-row", _ERROR, "A Markdown table's row has more cells than its header.")
GENERATED_TABLE = rule(
    "structure/generated-table",
    _ERROR,
    "The catalog cannot give what a `{catalog:FACT}` asks for.",
)
UNSAFE_LINK = rule("link/unsafe", _WARNING, "A URL is neither a page nor a web address, so it is not linked.")
SAME_TOPIC = rule("structure/same-topic", _WARNING, "Two places in the guides claim to explain one term.")
DIRECTIVE = rule(
    "structure/directive",
    _WARNING,
    "A `keywords`, `explains`, `order` or `needs` comment is misspelt or misplaced.",
)
IMAGE = rule("link/image", _ERROR, "An image is missing, or is not a file that a page can safely show.")
INVALID_LIBRARY = rule("library/invalid", _ERROR, "The project's GLSL library does not compile.")
CLASH = rule(
    "library/clash", _ERROR, "A file uses a name that it lacks, and two other files define it differently."
)
UNCOMPILED = rule(
    "library/unchecked", Severity.NOTE, "A library's code uses something that refgen cannot type-check."
)
COMMENT_PARAMETER = rule(
    "comment/parameter",
    _WARNING,
    "A doc comment describes a parameter or a member that its declaration lacks.",
)
COMMENT_TYPE = rule(
    "comment/type",
    _WARNING,
    "A doc comment gives a parameter, a member or a result another type than it has.",
)
COMMENT_NAME = rule("comment/name", _WARNING, "A doc comment's `@name` is not that of its declaration.")
INVALID_CATALOG = rule("library/catalog", _ERROR, "A line of a project's `.def` file cannot be read.")
