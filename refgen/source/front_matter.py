"""The YAML block that may open a Markdown file."""

import re

import yaml

from refgen.source import rules
from refgen.source.limits import MAX_FRONT_MATTER_CHARACTERS
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import one_line
from refgen.text import harmless

_BLOCK = re.compile(r"\s*---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# Without a key at its start, the block is Markdown between two horizontal rules.
_STARTS_AS_YAML = re.compile(r"""(?:[ \t]*(?:#.*)?\n)*+(?:\Z|[ \t]*["']?[\w.:-]+["']?[ \t]*:\s|\{)""")


def split_front_matter(text: str, log: Log) -> tuple[str, str]:
    """The front matter's `title`, and the text with blank lines in place of the front matter."""
    block = _BLOCK.match(text)
    if not block or not _STARTS_AS_YAML.match(block["yaml"]):
        return "", text
    if len(block[0]) > MAX_FRONT_MATTER_CHARACTERS:
        message = f"the front matter is longer than {MAX_FRONT_MATTER_CHARACTERS:,} characters"
        raise Unreadable(rules.LIMIT, message)
    line = text.count("\n", 0, block.start("yaml")) + 1
    return _title(block["yaml"], line, log), "\n" * block[0].count("\n") + text[block.end() :]


def _title(source: str, line: int, log: Log) -> str:
    try:
        # Nodes, not objects: `title: 1.10` and `title: No` stay as they are written, and no tag is run.
        root = yaml.compose(source, yaml.SafeLoader)
    except RecursionError as error:
        raise Unreadable(rules.LIMIT, "the front matter nests too deeply", line) from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = excerpt(getattr(error, "problem", None) or one_line(str(error)), 200)
        message = f"the front matter is not valid YAML: {cause}"
        log.report(rules.MALFORMED, line + (mark.line if mark else 0), message)
        return ""
    for key, value in root.value if isinstance(root, yaml.MappingNode) else ():
        if key.value != "title":
            continue
        if isinstance(value, yaml.ScalarNode):
            return "" if value.tag.endswith(":null") else harmless(one_line(value.value))
        message = "the title in the front matter is not text; put it in quotes"
        log.report(rules.MALFORMED, line + key.start_mark.line, message)
    return ""
