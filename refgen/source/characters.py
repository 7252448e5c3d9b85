"""The names that DocBook's and XHTML's DTDs give to characters."""

from html.entities import html5

# The sets of ISO 8879 spell each Greek letter in Latin ones: &agr; is alpha, and &THgr; a capital theta.
_SPELLINGS = "a b g d e z ee th i k l m n x o p r s t u ph kh ps oh"
_GREEK = dict(zip(_SPELLINGS.split(), "αβγδεζηθικλμνξοπρστυφχψω", strict=True))
_MARKED = {
    "aac": "ά", "eac": "έ", "eeac": "ή", "iac": "ί", "oac": "ό",
    "uac": "ύ", "ohac": "ώ", "idi": "ϊ", "udi": "ϋ",
}  # fmt: skip
_OTHERS = {
    "sfgr": "ς", "idiagr": "ΐ", "udiagr": "ΰ", "epsis": "ϵ", "thetas": "θ", "phis": "φ",
    "darr2": "⇊", "larr2": "⇇", "rarr2": "⇉", "uarr2": "⇈", "lrarr2": "⇆", "rlarr2": "⇄",
    "lrhar2": "⇋", "rlhar2": "⇌", "drarr": "↘", "dlarr": "↙", "sbsol": "﹨", "vprime": "′",
    "cupre": "≼", "gsdot": "⋗", "ldot": "⋖", "samalg": "∐", "ang90": "∟",
}  # fmt: skip


def named_characters() -> dict[str, str]:
    """HTML's names, and those of ISO 8879 that HTML left out."""
    found = {name[:-1]: text for name, text in html5.items() if name.endswith(";")} | _OTHERS
    # The bold Greek letters, such as &b.alpha;, are plain ones in DocBook's DTD.
    found |= {f"b.{name}": text for name, text in found.items() if "Α" <= text <= "϶"}
    for name, letter in (_GREEK | _MARKED).items():
        spelling = name if name in _GREEK else name[:-2]
        found[f"{name}gr"] = letter
        found[f"{spelling.upper()}{name[len(spelling) :]}gr"] = letter.upper()
    return found
