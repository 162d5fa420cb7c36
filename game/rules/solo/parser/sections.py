"""The lines of a book, gathered into sections."""

import difflib
import re
from dataclasses import replace
from urllib.parse import unquote

from game.rules.solo.book import BREAK, PLACES, Act, Choice, Condition, Flag, Line, Place, Prose, Shop, Subject
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.parser.arguments import Arguments, number, ungrouped
from game.rules.solo.parser.draft import Draft, Numbered, PartialChoice, PartialSection
from game.rules.solo.parser.findings import Fault, quoted, unknown
from game.rules.solo.parser.headings import Heading, heading_of
from game.rules.solo.parser.instructions import DECLARATIONS, EFFECTS, WAYS, effect_of, extras_of, way_of
from game.rules.solo.parser.text import LONGEST_LINE, SourceLine
from game.translation import tr

MOST_SECTIONS = 2000
SUBJECTS = [subject.value for subject in Subject]
_VERB = re.compile(r"@ ?([^\s\[:]*):? ?(.*)")
# The private-use letters are what Word leaves of its bullets and arrows in plain text.
_ARROW = re.compile("(?:--?|==?|\u2013|\u2014)>|[\u2192\u21d2\u2794\u279c\u27f6\uf0e0\uf0e8]")
_BULLET = re.compile("[*\u2022\uf0b7\uf0a7]")
_LIST_MARK = re.compile("[-+\u2013\u2014\u00b7\u25e6\u25aa\u25cf\u2023] ?|(?:[0-9]{1,2}|[a-zA-Z])[.)] ")
"""These begin a choice only on a line that leads to a section, since prose begins with them too."""
_BREAK = re.compile(r"([*_-])(?: ?\1){2,}")
_IMAGE = re.compile(r'!\[[^\]]*\]\(<?([^">]+?)>?(?: "[^"]*")?\)')
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_CONDITION = re.compile(rf"(?:if |needs |requires )?((?:not )?(?:{'|'.join(SUBJECTS)})[ >].*)", re.IGNORECASE)
_SPEECH = ('"', "'", "\u201e", "\u00ab", "\u00bb", "\u2014", "\u300c")


def _verb(text: str) -> tuple[str, str]:
    return (found[1].casefold(), found[2]) if (found := _VERB.match(text)) else ("", "")


def _without_front_matter(lines: list[SourceLine]) -> list[SourceLine]:
    """The lines, less the block of `key: value` that Markdown editors put at the top. Its title is the book's."""
    rules = [k for k, line in enumerate(lines) if line.text == "---"][:2]
    block = lines[1 : rules[1]] if rules[1:] and rules[0] == 0 else []
    if not block or not all(re.match(r"[\w-]+:|- |$", line.text) for line in block):
        return lines
    titles = [line._replace(text=f"@book {line.text[6:]}") for line in block if line.text.startswith("title:")]
    return [*titles, *lines[rules[1] + 1 :]]


class Reader:
    """Fills a draft in from the lines of its file."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.findings = draft, draft.findings
        self._section, self._line = draft.preface, SourceLine(0, 0, "")
        self._paragraph: Numbered | None = None
        """The lines whose last is the paragraph that is being read."""
        self._titled = False

    def read(self, lines: list[SourceLine]) -> None:
        lines = _without_front_matter(lines)
        for wanted in DECLARATIONS:
            for self._line in lines:
                verb, rest = _verb(self._line.text)
                if verb == wanted and len(rest) <= LONGEST_LINE and not self.findings.full:
                    with self.findings.at(self._line.number):
                        self._declare(Arguments(verb, rest))
        body = self._unwrapped(self._outlined(lines))
        for self._line in body:
            if self.findings.full:
                return
            before = self.findings.faults
            with self.findings.at(self._line.number):
                self._take(self._line.text)
            if self.findings.faults > before and _verb(self._line.text)[0] not in EFFECTS:
                self._section.sound = False

    def _warn(self, words: str) -> None:
        self.findings.warn(self._line.number, words)

    def _declare(self, given: Arguments) -> None:
        draft = self.draft
        if given.verb == "item":
            draft.names.declare_item(given, self._line.number)
        elif given.verb == "enemy":
            draft.names.declare_enemy(given, self._line.number)
        elif given.verb == "rules":
            if draft.extras_line:
                raise Fault(tr("the book already has its @rules, on line {line}", line=draft.extras_line))
            draft.extras, draft.extras_line = extras_of(given), self._line.number
        elif self._titled:
            raise Fault(tr("the book already has a title"))
        else:
            draft.title, self._titled = given.rest(tr("a title")), True
        given.done()

    def _outlined(self, lines: list[SourceLine]) -> list[SourceLine]:
        """Note every section's heading, so that a line can name a later one. Returns the lines less the title.

        Headings at the top that have no number and no way on are the title and its subtitles.
        """
        opened = [k for k, line in enumerate(lines) if line.text.startswith("#")]
        lines, is_top = list(lines), True
        for k, end in zip(opened, [*opened[1:], len(lines)], strict=False):
            try:
                heading = heading_of(lines[k].text[:LONGEST_LINE])
            except Fault:
                continue
            body = [line.text for line in lines[k + 1 : end] if line.text]
            leads_on = any(_ARROW.search(text) or _verb(text)[0] in WAYS for text in body)
            is_top &= bool(heading.name) and not leads_on and end < len(lines)
            words, self._line = lines[k].text.strip("#*_ "), lines[k]
            if is_top and k == opened[0] and (not self._titled or words == self.draft.title):
                self.draft.title, lines[k] = words, lines[k]._replace(text="")
            elif is_top:
                lines[k] = lines[k]._replace(text=f"**{words}**")
            elif heading.name and not body and end < len(lines):
                self._warn(tr("this heading has nothing under it, so it has no effect; an act begins with @act"))
                lines[k] = lines[k]._replace(text="")
            else:
                self.draft.headings.add(heading)
        return lines

    def _unwrapped(self, lines: list[SourceLine]) -> list[SourceLine]:
        """The lines, with a choice that an editor has wrapped put back on one."""
        whole: list[SourceLine] = []
        for line in lines:
            before = whole[-1].text if whole else ""
            is_open = before[1:2] == " " and _BULLET.match(before) and not _BREAK.fullmatch(before)
            goes_on = line.text and not line.text.startswith(("@", "#", "*", "\u2022"))
            if is_open and goes_on and len(before) <= LONGEST_LINE and not _ARROW.search(before.rstrip("->")):
                whole[-1] = whole[-1]._replace(text=f"{before} {line.text}")
            else:
                whole.append(line)
        return whole

    def _take(self, text: str) -> None:
        if len(text) > LONGEST_LINE:
            raise Fault(
                tr("a line may be at most {longest_line} letters long; break it in two", longest_line=LONGEST_LINE)
            )
        paragraph, self._paragraph = self._paragraph, None
        if text.startswith("#"):
            self._open(text)
        elif text.startswith("@"):
            self._instruction(*_verb(text), ())
        elif _BREAK.fullmatch(text):
            self._add(Line(Prose(BREAK)))
        elif image := _IMAGE.fullmatch(text):
            self._add(Line(Place(self.draft.names.picture(tr("place"), unquote(image[1]), PLACES))))
        elif (choice := self._as_choice(text)) is not None:
            self._choice(choice)
        elif text:
            self._check_prose(text)
            self._prose(text, (), paragraph)

    def _leads_on(self, text: str) -> bool:
        *words, target = _ARROW.split(_BRACKETS.sub("", text))
        return bool(words) and self.draft.headings.knows(target.strip())

    def _as_choice(self, text: str) -> str | None:
        """The line less its bullet, if it is a choice."""
        if re.match(r"\*+[^\s*]", text) and not _ARROW.search(text):
            return None
        if re.match(r"\*+[^\s*]", text) and text.count("*") % 2 == 0:
            return text if self._leads_on(text) else None
        mark = _BULLET.match(text) or (self._leads_on(text) and _LIST_MARK.match(text))
        return text[mark.end() :] if mark else None

    def _check_prose(self, text: str) -> None:
        """Warn of prose that was probably meant as something else."""
        if text.startswith("\\"):
            return
        if self._leads_on(text):
            self._warn(tr("this is read as prose; a choice begins with *"))
        elif re.fullmatch(r"\*[^*]*[^*.!?\"]", text) and self._section.choices:
            self._warn(tr("this is read as prose; a choice ends with -> and a section"))
        elif any(_CONDITION.fullmatch(inside) for inside in _BRACKETS.findall(text)):
            self._warn(tr("this condition is read as prose; begin the line with @if and the condition"))
        elif _IMAGE.search(text):
            self._warn(tr("this picture is read as prose; give it a line of its own"))
        self._check_for_an_effect(text)

    def _check_for_an_effect(self, text: str) -> None:
        if any(word.casefold() in (*EFFECTS, *WAYS) for word in re.findall(r" @(\w+)", text)):
            self._warn(tr("an instruction in the middle of a line is read as words; give it a line of its own"))

    def _open_lines(self) -> Numbered:
        """Where this line belongs: to the choice that it is indented under, or else to the section."""
        section = self._section
        is_indented = section.choices and self._line.indent > section.choices[-1].indent
        return section.choices[-1].lines if is_indented else section.lines

    def _add(self, line: Line) -> None:
        lines = self._open_lines()
        if isinstance(line.effect, Shop) and lines is not self._section.lines:
            raise Fault(tr("@shop cannot belong to a choice; put it in the section that the choice leads to"))
        lines.append((self._line.number, line))

    def _prose(self, text: str, conditions: tuple[Condition, ...], paragraph: Numbered | None = None) -> None:
        lines, is_speech = self._open_lines(), text.startswith(_SPEECH)
        # Before any other sign the backslash is left to Markdown, which keeps the sign as it is.
        text = re.sub(r"^\\(?![*_\\])", "", text)
        if paragraph is lines and not is_speech and isinstance(before := lines[-1][1].effect, Prose):
            lines[-1] = lines[-1][0], replace(lines[-1][1], effect=Prose(f"{before.text} {text}"))
        else:
            inherited = lines[-1][1].conditions if paragraph is lines else conditions
            lines.append((self._line.number, Line(Prose(text), inherited)))
        self._paragraph = lines

    def _open(self, text: str) -> None:
        # What follows a bad heading must not be taken for part of the section before.
        self._section, sections = PartialSection(self._line.number, Heading(0, "")), self.draft.sections
        heading = heading_of(text)
        if before := sections.get(heading.number):
            raise Fault(
                tr(
                    "section {opened} has already been opened, on line {line}",
                    opened=before.label,
                    line=before.line,
                )
            )
        if len(sections) >= MOST_SECTIONS:
            raise Fault(tr("a book may have at most {most_sections} sections", most_sections=MOST_SECTIONS))
        self._section = sections[heading.number] = PartialSection(self._line.number, heading)

    def _conditions_in(self, inside: str) -> list[Condition]:
        inside = found[1] if (found := _CONDITION.fullmatch(inside.strip())) else inside
        conditions = [self.draft.names.condition(each) for each in re.split("[,;]", ungrouped(inside))]
        flags = (each.name for each in conditions if each.subject is Subject.FLAG)
        self.draft.flags_tested += [(name, self._line.number) for name in flags]
        return conditions

    def _leading_conditions(self, text: str) -> tuple[list[Condition], str]:
        found: list[Condition] = []
        while (text := text.strip()).startswith("["):
            inside, closed, text = text[1:].partition("]")
            if not closed:
                raise Fault(tr("a [ is not closed"))
            found += self._conditions_in(inside)
        return found, text

    def _need_section(self) -> None:
        if self._section is self.draft.preface:
            raise Fault(tr("this stands before the first section; open one with # 1"))

    def _choice(self, text: str) -> None:
        self._need_section()
        if not _ARROW.search(text):
            raise Fault(tr("a choice ends with -> and a section; to begin prose with *, put \\ before it"))
        conditions, text = self._leading_conditions(text)
        for bracket in _BRACKETS.finditer(text):
            if _CONDITION.fullmatch(bracket[1].strip()):
                conditions += self._conditions_in(bracket[1])
                text = text.replace(bracket[0], "")
            elif " " in bracket[1] and difflib.get_close_matches(bracket[1].split(" ")[0], SUBJECTS, 1, 0.7):
                self._warn(tr("{words} is read as words, and not as a condition", words=quoted(bracket[0])))
        *parts, last = _ARROW.split(text)
        if " @" in last:
            raise Fault(tr("a choice's effect goes on the next line, indented"))
        target = self.draft.headings.find(last.strip())
        self._section.targets.append((target, self._line.number))
        if not (words := " ".join("->".join(parts).split())):
            raise Fault(tr("this choice has no words"))
        if self._section.way:
            raise Fault(tr("a section with @fight, @test, @dive or @end has no choices"))
        self._check_for_an_effect(words)
        choice = Choice(words, target, tuple(conditions))
        self._section.choices.append(PartialChoice(self._line.number, self._line.indent, choice))

    def _instruction(self, verb: str, rest: str, conditions: tuple[Condition, ...]) -> None:
        known = (*EFFECTS, *WAYS, *DECLARATIONS, "act")
        if verb not in (*known, "if"):
            raise unknown("instruction", verb, known, tr("put \\ before prose"))
        if conditions and verb not in EFFECTS:
            raise Fault(tr("@{verb} cannot follow @if", verb=verb))
        if verb in DECLARATIONS:
            return
        if verb not in ("place", "picture"):
            self._need_section()
        if verb == "if":
            return self._only_if(rest)
        given, section = Arguments(verb, rest), self._section
        if verb == "act":
            self._act(given)
        elif verb in EFFECTS:
            effect = effect_of(given, self.draft.names)
            if isinstance(effect, Flag) and effect.raised:
                self.draft.flags_set.setdefault(effect.name, self._line.number)
            self._add(Line(effect, conditions))
        else:
            way = way_of(given, self.draft.names, self.draft.headings)
            section.targets += [(target, self._line.number) for target in way.targets()]
            if section.way or section.choices:
                raise Fault(tr("this section already has a way on; give @{verb} a section of its own", verb=verb))
            section.way, section.way_line = way, self._line.number
        given.done()

    def _only_if(self, text: str) -> None:
        conditions, rest = self._leading_conditions(text)
        if not conditions or not rest or self._as_choice(rest) is not None:
            raise Fault(tr("@if takes a [condition], and then prose or an effect"))
        if rest.startswith("@"):
            self._instruction(*_verb(rest), tuple(conditions))
        elif image := _IMAGE.fullmatch(rest):
            self._instruction("picture", f'"{unquote(image[1])}"', tuple(conditions))
        else:
            self._check_prose(rest)
            self._prose(rest, tuple(conditions))

    def _act(self, given: Arguments) -> None:
        opened, section = (
            number(tr("an act's number"), given.word(tr("a number")).rstrip(".:"), 1, 99),
            self._section,
        )
        if section.act or any(each.act and each.act.number == opened for each in self.draft.sections.values()):
            raise Fault(tr("an act has one first section, and a section opens one act"))
        noisy, paydata = given.switch("noise"), given.maybe("paydata", 0, MOST_PAYDATA) or 0
        section.act = Act(opened, given.rest(), paydata, noisy, given.text("pitch") or "")
        section.act_line = self._line.number
