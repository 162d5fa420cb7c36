"""A book as far as it has been read, with the line that each part came from."""

from dataclasses import dataclass, field, replace

from game.rules.solo.book import FIRST_SECTION, Act, Book, Choice, Choices, Extras, Line, Place, Prose, Section, Way
from game.rules.solo.parser.findings import Findings, quoted
from game.rules.solo.parser.headings import Heading, Headings
from game.rules.solo.parser.names import Names
from game.rules.solo.parser.text import emphasised
from game.rules.solo.terms import Kind

Numbered = list[tuple[int, Line]]


def _bound(lines: Numbered) -> tuple[Line, ...]:
    return tuple(
        replace(line, effect=Prose(emphasised(line.effect.text))) if isinstance(line.effect, Prose) else line
        for _, line in lines
    )


@dataclass
class PartialChoice:
    line: int
    indent: int
    choice: Choice
    lines: Numbered = field(default_factory=list)


@dataclass
class PartialSection:
    line: int
    heading: Heading
    lines: Numbered = field(default_factory=list)
    choices: list[PartialChoice] = field(default_factory=list)
    way: Way | None = None
    way_line: int = 0
    act: Act | None = None
    act_line: int = 0
    targets: list[tuple[int, int]] = field(default_factory=list)
    """Each section that it names, and the line on which it does."""
    sound: bool = True
    """False once a line that might have been its way on has had a fault."""

    @property
    def label(self) -> str:
        return quoted(self.heading.name) if self.heading.name else str(self.heading.number)

    @property
    def every_line(self) -> Numbered:
        """Its own lines, and those of its choices."""
        return [*self.lines, *(line for each in self.choices for line in each.lines)]

    def bound(self) -> Section:
        choices = (
            replace(each.choice, text=emphasised(each.choice.text), lines=_bound(each.lines))
            for each in self.choices
        )
        number, title, name = self.heading
        return Section(number, title, _bound(self.lines), self.way or Choices(tuple(choices)), self.act, name)


@dataclass
class Draft:
    title: str
    names: Names
    findings: Findings = field(default_factory=Findings)
    headings: Headings = field(default_factory=Headings)
    preface: PartialSection = field(default_factory=lambda: PartialSection(0, Heading(0, "")))
    sections: dict[int, PartialSection] = field(default_factory=dict)
    extras: Extras = field(default_factory=Extras)
    extras_line: int = 0
    flags_tested: list[tuple[str, int]] = field(default_factory=list)
    flags_set: dict[str, int] = field(default_factory=dict)

    @property
    def start(self) -> int:
        """Section 1, or without one the first in the file if that has a name."""
        first = next(iter(self.sections.values()), self.preface).heading
        return first.number if first.name and FIRST_SECTION not in self.sections else FIRST_SECTION

    def bound(self) -> Book:
        preface = [line.effect for line in _bound(self.preface.lines)]
        return Book(
            self.title,
            blurb=tuple(effect.text for effect in preface if isinstance(effect, Prose)),
            sections=tuple(section.bound() for section in self.sections.values()),
            specials=tuple(name for name, thing in self.names.things.items() if thing.kind is Kind.SPECIAL),
            start=self.start,
            extras=self.extras,
            cover_picture=next((effect.name for effect in reversed(preface) if isinstance(effect, Place)), ""),
        )
