"""Faults that show only in the book as a whole (S45)."""

from collections import defaultdict

from game.rules.solo.book import End, reached
from game.rules.solo.parser.draft import Draft, PartialSection
from game.rules.solo.parser.findings import some, unknown
from game.translation import tr


def check_routes(draft: Draft) -> None:
    sections, findings = draft.sections, draft.findings
    if findings.full:
        return
    if draft.start not in sections:
        findings.error(1, tr("there is no section 1, where a book starts; open it with # 1"))
    for section in sections.values():
        for target, line in section.targets:
            if target not in sections:
                findings.error(line, tr("there is no section {target}", target=target))
    stuck = [each for each in sections.values() if each.sound and not each.way and _is_locked(each)]
    for has_choices, advice in (
        (True, tr("add a choice with no condition")),
        (False, tr("add a choice, a @fight or an @end")),
    ):
        if alike := [each for each in stuck if bool(each.choices) == has_choices]:
            words = (
                tr(
                    "sections {sections} have no unconditional way on; {advice}",
                    sections=_labels(alike),
                    advice=advice,
                )
                if alike[1:]
                else tr(
                    "section {sections} has no unconditional way on; {advice}",
                    sections=_labels(alike),
                    advice=advice,
                )
            )
            _report(draft, alike, words)
    for name, line in draft.flags_tested:
        if name not in draft.flags_set and not findings.full:
            findings.error(line, str(unknown("flag", name, draft.flags_set, tr("no @flag sets it"))))
    if draft.start in sections and all(section.sound for section in sections.values()):
        _check_reach(draft)
    if not findings.errors:
        _check_endings(draft)


def _is_locked(section: PartialSection) -> bool:
    return all(each.choice.conditions for each in section.choices)


def _labels(sections: list[PartialSection]) -> str:
    return some([section.label for section in sections])


def _report(draft: Draft, sections: list[PartialSection], words: str) -> None:
    for section in sections:
        draft.findings.error(section.line, words)


def _check_reach(draft: Draft) -> None:
    links = {number: [target for target, _ in section.targets] for number, section in draft.sections.items()}
    found = reached([draft.start], links)
    lost = [section for number, section in draft.sections.items() if number not in found]
    words = (
        tr("sections {sections} cannot be reached", sections=_labels(lost))
        if lost[1:]
        else tr("section {sections} cannot be reached", sections=_labels(lost))
    )
    for section in lost:
        draft.findings.warn(section.line, words)


def _check_endings(draft: Draft) -> None:
    sources = defaultdict(list)
    for number, section in draft.sections.items():
        for target, _ in section.targets:
            sources[target].append(number)
    endings = {number: each.way for number, each in draft.sections.items() if isinstance(each.way, End)}
    ending = reached(endings, sources)
    trapped = [section for number, section in draft.sections.items() if number not in ending]
    words = (
        tr("no @end can be reached from sections {sections}", sections=_labels(trapped))
        if trapped[1:]
        else tr("no @end can be reached from section {sections}", sections=_labels(trapped))
    )
    _report(draft, trapped, words)
    if endings and not any(end.won for end in endings.values()):
        draft.findings.warn(draft.sections[min(endings)].line, tr("no ending is a win"))
