"""Writes line numbers into XML text before it is parsed.

libxml2's own numbers stop at 65535, name the end of a tag, and restart inside an entity.
"""

import re

# On a start tag: its line and, if it runs on, the line of its end.
LINE_ATTRIBUTE = "refgen-line"
# A processing instruction that gives the line on which the text after it starts.
LINE_INSTRUCTION = "refgen-line"

_TOKEN = re.compile(
    r"""(?=[<&])(?:
        (?P<start><[^\s<>/!?"']++)(?P<rest>(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+>)
      | (?P<shift></[^<>\n]*+\n[^<>]*+>|&(?!(?:lt|gt|amp|quot|apos);)\#?[\w.-]++;)
      | <!--.*?(?:-->|\Z) | <!\[CDATA\[.*?(?:\]\]>|\Z) | <\?.*?(?:\?>|\Z)
    )""",
    re.VERBOSE | re.DOTALL,
)


def mark_lines(text: str, first_line: int) -> str:
    line, position = first_line, 0

    def mark(match: re.Match[str]) -> str:
        nonlocal line, position
        start = line + text.count("\n", position, match.start())
        line, position = start + match[0].count("\n"), match.end()
        if match["start"]:
            lines = start if start == line else f"{start} {line}"
            return f'{match["start"]} {LINE_ATTRIBUTE}="{lines}"{match["rest"]}'
        return f"{match[0]}<?{LINE_INSTRUCTION} {line}?>" if match["shift"] else match[0]

    return _TOKEN.sub(mark, text)
