"""Marks the places in XML text where counting the line ends in parsed text would lose count.

libxml2's own line numbers stop at 65535, name the end of a tag, and restart inside an entity.
"""

import re

# A processing instruction. It gives the line on which the text after it starts or, if it is empty,
# says that an entity's content follows.
LINE_MARK = "refgen-line"

_TOKEN = re.compile(
    r"""<(?![/\w]\w*+>)(?: !--.*?(?:-->|\Z) | !\[CDATA\[.*?(?:\]\]>|\Z) | \?.*?(?:\?>|\Z)
           | (?!(?:[^<>"'&\n]++|"[^"<&\n]*+"|'[^'<&\n]*+')*+>)(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+> )
      | &(?!(?:lt|gt|amp|quot|apos);)\#?[\w.-]++;""",
    re.VERBOSE | re.DOTALL,
)


def mark_lines(text: str, first_line: int) -> str:
    line, position = first_line, 0

    def mark(match: re.Match[str]) -> str:
        nonlocal line, position
        line += text.count("\n", position, match.end())
        position = match.end()
        token = match[0]
        if token[0] == "&":
            return f"<?{LINE_MARK}?>{token}<?{LINE_MARK} {line}?>"
        return f"{token}<?{LINE_MARK} {line}?>" if "\n" in token and token[-1] == ">" else token

    return f"<?{LINE_MARK} {first_line}?>{_TOKEN.sub(mark, text)}"
