"""Writes the lines of `usage_data/` that say what the compiler did, for a failed test to print."""

import itertools
from collections import defaultdict

from refgen.glsl.catalog.conditions import properties_of
from refgen.glsl.catalog.entries import Overload

MOST_TERMS = 3


def instruction_lines(observed):
    """For the uses of one name, with the instructions of each: (instructions, condition) for each line."""
    groups = defaultdict(list)
    for use, instructions in observed.items():
        groups[" ".join(instructions) or "-"].append(use)
    usual, *others = groups
    lines = [(usual, "")] if others or usual != "-" else []
    for index, instructions in enumerate(others):
        allowed = [
            use for later in others[index:] for use in groups[later]
        ]  # a later line overrules this one
        lines += [(instructions, each) for each in _conditions(groups[instructions], allowed, observed)]
    return lines


def need_lines(observed, implied):
    """The same for needs. `implied` has those that the types and the stage of each use bring already."""
    by_condition = defaultdict(list)
    for need in sorted(set().union(*observed.values())):
        allowed = [use for use in observed if need in observed[use]]
        if wanted := [use for use in allowed if need not in implied[use]]:
            for condition in _conditions(wanted, allowed, observed):
                by_condition[condition].append(need)
    return [(" ".join(needs), condition) for condition, needs in by_condition.items()]


def printed(heading, lines_by_name):
    """Names that have the same lines share them."""
    sharing = defaultdict(list)
    for name, lines in lines_by_name.items():
        sharing[tuple(lines)].append(name)
    text = [
        " | ".join(filter(None, (" ".join(names), words, condition)))
        for lines, names in sharing.items()
        for words, condition in lines
    ]
    return "\n".join([f"[{heading}]", *text])


def _conditions(wanted, allowed, every):
    """Few and short conditions that hold for all the `wanted` uses, and for none that is not `allowed`."""
    holds = defaultdict(set)
    for use in every:
        for term in _terms(use, every):
            holds[term].add(use)
    refused, left, chosen = set(every) - set(allowed), list(wanted), []
    if not refused:
        return [""]
    while left:
        terms = _terms(left[0], every)
        sizes = range(1, MOST_TERMS + 1)
        candidates = itertools.chain(*(itertools.combinations(terms, size) for size in sizes), [terms])
        covers = {each: set.intersection(*(holds[term] for term in each)) for each in map(tuple, candidates)}
        sound = [each for each, uses in covers.items() if uses.isdisjoint(refused)] or [tuple(terms)]
        best = max(sound, key=lambda each: len(covers[each].intersection(left)))
        chosen.append(best)
        left = [use for use in left if use not in covers[best]]
    return _written(chosen)


def _terms(use, every):
    """All that is true of a use, as (attribute, parameter or stage, property), the plainest first."""
    own = _parameters(use)
    terms = [("outside", "fragment", "")] if own and use.stage != "fragment" else []
    terms.append(("in", use.stage, ""))
    names = dict.fromkeys(name for other in every for name in _parameters(other))
    terms += [("with" if name in own else "without", name, "") for name in names]
    terms += [("for", name, each) for name, type in own.items() for each in properties_of(type)]
    return list(dict.fromkeys(terms))


def _parameters(use):
    return {each.name: each.type for each in use.form.parameters} if isinstance(use.form, Overload) else {}


def _written(chosen):
    """Conditions that differ only in their last term's property, or in their stage, become one."""
    merged = defaultdict(list)
    for *rest, (attribute, subject, property) in chosen:
        merged[(*rest, (attribute, "" if attribute == "in" else subject))].append(property or subject)
    texts = []
    for (*rest, (attribute, subject)), choices in merged.items():
        words = defaultdict(list)
        for each, name, property in rest:
            words[each].append(f"{property} {name}".strip())
        if attribute == "for":
            words["for"].append(
                f"{{{','.join(choices)}}} {subject}" if choices[1:] else f"{choices[0]} {subject}"
            )
        else:
            words[attribute] += choices
        texts.append("; ".join(f"{each} {' '.join(parts)}" for each, parts in words.items()))
    return texts
