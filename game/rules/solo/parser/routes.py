"""Faults that show only in the book as a whole (S45)."""

from collections import defaultdict

from game.rules.solo.book import FIRST_SECTION, End, reached
from game.rules.solo.parser.sections import Draft
from game.rules.solo.parser.text import Findings, quoted, unknown
from game.translation import tr


def check_routes(draft: Draft, findings: Findings) -> None:
    if findings.full:
        return
    leaves, errors = draft.leaves, findings.errors
    # A line with a fault may have been the one that set a flag or led somewhere.
    whole = not errors
    if FIRST_SECTION not in leaves:
        errors.append((1, tr("there is no section 1, where a book starts; open it with # 1")))
    for leaf in leaves.values():
        errors += [
            (line, tr("there is no section {target}", target=target))
            for target, line in leaf.targets
            if target not in leaves
        ]
        if leaf.sound and not leaf.way and all(choice.conditions for choice in leaf.choices):
            advice = (
                tr("add a choice with no condition") if leaf.choices else tr("add a choice, a @fight or an @end")
            )
            errors.append(
                (
                    leaf.line,
                    tr("section {number} has no unconditional way on; {advice}", number=leaf.number, advice=advice),
                )
            )
    for name, line in draft.flags_tested:
        if name not in draft.flags_set and not findings.full:
            errors.append((line, str(unknown("flag", name, draft.flags_set, tr("no @flag sets it")))))
    if FIRST_SECTION in leaves and all(leaf.sound for leaf in leaves.values()):
        links = {number: [target for target, _ in leaf.targets] for number, leaf in leaves.items()}
        found = reached([FIRST_SECTION], links)
        errors += [
            (leaf.line, tr("section {n} cannot be reached", n=n)) for n, leaf in leaves.items() if n not in found
        ]
    if not errors:
        _check_endings(draft, findings)
    if whole:
        tested = {name for name, _ in draft.flags_tested}
        unused = ((name, line) for name, line in draft.flags_set.items() if name not in tested)
        findings.warnings += [
            (line, tr("nothing asks about the flag {name}", name=quoted(name))) for name, line in unused
        ]


def _check_endings(draft: Draft, findings: Findings) -> None:
    sources = defaultdict(list)
    for leaf in draft.leaves.values():
        for target, _ in leaf.targets:
            sources[target].append(leaf.number)
    endings = {number: leaf.way for number, leaf in draft.leaves.items() if isinstance(leaf.way, End)}
    ending = reached(endings, sources)
    trapped = (leaf for leaf in draft.leaves.values() if leaf.number not in ending)
    findings.errors += [
        (leaf.line, tr("no @end can be reached from section {number}", number=leaf.number)) for leaf in trapped
    ]
    if endings and not any(end.won for end in endings.values()):
        findings.warnings.append((draft.leaves[min(endings)].line, tr("no ending is a win")))
