"""The lines of a book, gathered into sections."""

import re
from dataclasses import dataclass, field, replace

from game.rules.solo import book
from game.rules.solo.book import PLACES, Act, Book, Choice, Choices, Condition, Effect, Line, Prose, Section, Way
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.hero.gear import Thing
from game.rules.solo.parser.names import Names
from game.rules.solo.parser.text import (
    LARGEST,
    LONGEST_LINE,
    MOST_SECTIONS,
    Arguments,
    Fault,
    Findings,
    named,
    number,
    quoted,
    unknown,
)
from game.rules.solo.terms import Combat, Kind, slug
from game.translation import tr

MOST_ENEMIES = 4
TOP_SECURITY = 3
EFFECTS = ("give", "take", "damage", "heal", "skill", "credits", "flag", "shop", "place", "paydata", "noise")
WAYS = ("fight", "test", "dive", "end")
DECLARATIONS = ("item", "enemy", "book")
"""Read first and in this order, wherever they stand."""
_VERB = re.compile(r"@ ?(\S*) ?(.*)")
_ARROW = re.compile("(?:--?|\u2013|\u2014)>|\u2192")


@dataclass
class PartialSection:
    """A section as far as it has been read."""

    line: int
    number: int
    title: str = ""
    lines: list[Line] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    way: Way | None = None
    act: Act | None = None
    targets: list[tuple[int, int]] = field(default_factory=list)
    """Each section that it names, and the line on which it does."""
    sound: bool = True
    """False once a line that might have been its way on has had a fault."""


class Draft:
    def __init__(self, title: str, findings: Findings) -> None:
        self.title, self.findings, self.names = title, findings, Names()
        self.leaves: dict[int, PartialSection] = {}
        self.flags_tested: list[tuple[str, int]] = []
        self.flags_set: dict[str, int] = {}
        self._leaf = self._preface = PartialSection(0, 0)
        self._line, self._in_paragraph, self._titled = 0, False, False

    def bound(self) -> Book:
        sections = (
            Section(leaf.number, leaf.title, tuple(leaf.lines), leaf.way or Choices(tuple(leaf.choices)), leaf.act)
            for leaf in self.leaves.values()
        )
        blurb = tuple(line.effect.text for line in self._preface.lines if isinstance(line.effect, Prose))
        specials = tuple(name for name, thing in self.names.things.items() if thing.kind is Kind.SPECIAL)
        return Book(self.title, blurb, tuple(sections), specials)

    def read(self, lines: list[str]) -> None:
        verbs = [(found[1].casefold(), found[2]) if (found := _VERB.match(text)) else ("", "") for text in lines]
        for wanted in DECLARATIONS:
            for self._line, (verb, rest) in enumerate(verbs, 1):
                if verb == wanted and len(rest) <= LONGEST_LINE and not self.findings.full:
                    with self.findings.at(self._line):
                        self._declare(Arguments(verb, rest))
        for self._line, text in enumerate(lines, 1):
            if self.findings.full:
                return
            before = len(self.findings.errors)
            with self.findings.at(self._line):
                self._take(text)
            if len(self.findings.errors) > before and verbs[self._line - 1][0] not in EFFECTS:
                self._leaf.sound = False

    def _declare(self, given: Arguments) -> None:
        if given.verb == "item":
            self.names.declare_item(given)
        elif given.verb == "enemy":
            self.names.declare_enemy(given)
        elif self._titled:
            raise Fault(tr("the book already has a title"))
        else:
            self.title, self._titled = given.rest("a title"), True
        given.done()

    def _take(self, text: str) -> None:
        if len(text) > LONGEST_LINE:
            raise Fault(
                tr("a line may be at most {longest_line} letters long; break it in two", longest_line=LONGEST_LINE)
            )
        if text.startswith("//"):
            return
        joined, self._in_paragraph = self._in_paragraph, False
        if text.startswith("#"):
            self._open(text.lstrip("# "))
        elif text.startswith(("*", "•")):
            self._choice(text[1:])
        elif found := _VERB.match(text):
            self._instruction(found[1].casefold(), found[2], ())
        elif text:
            if re.search(r"(->|\u2192) ?[0-9]+$", text) and not text.startswith("\\"):
                self.findings.warnings.append((self._line, tr("this is read as prose; a choice begins with *")))
            self._prose(text, (), joined)

    def _prose(self, text: str, conditions: tuple[Condition, ...], joined: bool = False) -> None:
        lines, text = self._leaf.lines, text.removeprefix("\\")
        if joined and isinstance(before := lines[-1].effect, Prose):
            lines[-1] = replace(lines[-1], effect=Prose(f"{before.text} {text}"))
        else:
            lines.append(Line(Prose(text), conditions))
        self._in_paragraph = True

    def _open(self, heading: str) -> None:
        # What follows a bad heading must not be taken for part of the section before.
        self._leaf = PartialSection(self._line, 0)
        first, _, title = heading.partition(" ")
        opened = number(tr("the number after #"), first.rstrip(".:"), 1)
        if opened in self.leaves:
            raise Fault(
                tr(
                    "section {opened} has already been opened, on line {line}",
                    opened=opened,
                    line=self.leaves[opened].line,
                )
            )
        if len(self.leaves) >= MOST_SECTIONS:
            raise Fault(tr("a book may have at most {most_sections} sections", most_sections=MOST_SECTIONS))
        self._leaf = self.leaves[opened] = PartialSection(self._line, opened, title)

    def _conditions(self, text: str) -> tuple[tuple[Condition, ...], str]:
        found: list[Condition] = []
        while (text := text.strip()).startswith("["):
            inside, closed, text = text[1:].partition("]")
            if not closed:
                raise Fault(tr("a [ is not closed"))
            found += map(self.names.condition, inside.split(","))
        self.flags_tested += [(each.name, self._line) for each in found if each.subject is book.Subject.FLAG]
        return tuple(found), text

    def _need_section(self) -> None:
        if self._leaf is self._preface:
            raise Fault(tr("this stands before the first section; open one with # 1"))

    def _choice(self, text: str) -> None:
        self._need_section()
        *parts, last = _ARROW.split(text)
        if not parts:
            raise Fault(tr("a choice ends with -> and a section's number; to begin prose with *, put \\ before it"))
        target = number(tr("the section after ->"), last.strip().rstrip("."), 1)
        self._leaf.targets.append((target, self._line))
        conditions, words = self._conditions("->".join(parts))
        if not words:
            raise Fault(tr("this choice has no words"))
        if self._leaf.way:
            raise Fault(tr("a section with @fight, @test, @dive or @end has no choices"))
        self._leaf.choices.append(Choice(words, target, conditions))

    def _instruction(self, verb: str, rest: str, conditions: tuple[Condition, ...]) -> None:
        if verb.startswith("if["):
            verb, rest = "if", f"{verb[2:]} {rest}"
        if verb not in (*EFFECTS, *WAYS, *DECLARATIONS, "act", "if"):
            raise unknown("instruction", verb, (*EFFECTS, *WAYS, *DECLARATIONS, "act"), tr("put \\ before prose"))
        if conditions and verb not in EFFECTS:
            raise Fault(tr("@{verb} cannot follow @if", verb=verb))
        if verb in DECLARATIONS:
            return
        self._need_section()
        if verb == "if":
            return self._only_if(rest)
        given = Arguments(verb, rest)
        if verb == "act":
            self._act(given)
        elif verb in EFFECTS:
            self._leaf.lines.append(Line(self._effect(given), conditions))
        else:
            way = self._way(given)
            self._leaf.targets += [(target, self._line) for target in way.targets()]
            if self._leaf.way or self._leaf.choices:
                raise Fault(tr("this section already has a way on; give @{verb} a section of its own", verb=verb))
            self._leaf.way = way
        given.done()

    def _only_if(self, text: str) -> None:
        conditions, rest = self._conditions(text)
        if not conditions or not rest or rest.startswith("*"):
            raise Fault(tr("@if takes a [condition], and then prose or an effect"))
        if found := _VERB.match(rest):
            self._instruction(found[1].casefold(), found[2], conditions)
        else:
            self._prose(rest, conditions)

    def _act(self, given: Arguments) -> None:
        opened = number(tr("an act's number"), given.word("a number"), 1, 99)
        if self._leaf.act or any(leaf.act and leaf.act.number == opened for leaf in self.leaves.values()):
            raise Fault(tr("an act has one first section, and a section opens one act"))
        noisy, paydata = given.switch("noise"), given.maybe("paydata", 0, MOST_PAYDATA) or 0
        self._leaf.act = Act(opened, given.rest(), paydata, noisy, given.text("pitch") or "")

    def _effect(self, given: Arguments) -> Effect:
        match given.verb:
            case "give" | "take":
                thing = self.names.thing(given.rest(tr("an item")))
                return book.Give(thing) if given.verb == "give" else book.Take(thing)
            case "damage" | "heal":
                levels = number("levels", given.rest(tr("a number of levels")), 1, 5)
                return book.Damage(levels) if given.verb == "damage" else book.Heal(levels)
            case "skill" | "credits":
                amount = number(given.verb, given.rest("a number").replace(" ", ""), -LARGEST)
                return book.Pay(skill=amount) if given.verb == "skill" else book.Pay(credits=amount)
            case "flag":
                raised = not given.opens_with("not")
                name = slug(given.rest("a name"))
                if raised:
                    self.flags_set.setdefault(name, self._line)
                return book.Flag(name, raised)
            case "paydata":
                return book.Spoils(paydata=number("paydata", given.rest("a number"), 1, MOST_PAYDATA))
            case "noise":
                return book.Spoils(noisy=True)
            case "place":
                return book.Place(named("place", given.rest("a place"), {place: place for place in PLACES}))
        return book.Shop(self._stock(given))

    def _stock(self, given: Arguments) -> tuple[Thing, ...]:
        stock = [self.names.thing(name) for word in given.words for name in word.split(",") if name]
        given.rest()
        stock += [
            replace(self.names.thing(name), price=number("a price", price, 1))
            for name, price in given.pairs().items()
        ]
        for thing in stock:
            if not thing.price:
                raise Fault(
                    tr("{name} has no price; write it as {slug}=100", name=quoted(thing.name), slug=thing.slug)
                )
        if not stock:
            raise Fault(tr("@shop needs something to sell"))
        return tuple(stock)

    def _way(self, given: Arguments) -> Way:
        match given.verb:
            case "test":
                against = number(tr("a test's number"), given.word(tr("a number to reach")), 2, 12)
                return book.Test(against, given.needed("win", 1), given.needed("lose", 1))
            case "dive":
                security = given.needed("security", 0, TOP_SECURITY)
                return book.Dive(security, given.needed("win", 1), given.needed("lose", 1))
            case "end":
                noisy = given.switch("noise")
                won = named(tr("kind of ending"), given.word(tr("win or lose")), {"win": True, "lose": False})
                return book.End(won, given.maybe("paydata", 0, MOST_PAYDATA) or 0, noisy)
        return self._fight(given)

    def _fight(self, given: Arguments) -> book.Fight:
        cards = [
            number(tr("an enemy's number"), each) for each in given.rest(tr("an enemy")).replace(",", " ").split()
        ]
        if not 1 <= len(cards) <= MOST_ENEMIES:
            raise Fault(tr("a fight has 1 to {most_enemies} enemies", most_enemies=MOST_ENEMIES))
        for card in cards:
            if card not in self.names.enemies:
                raise Fault(tr("there is no enemy {card}; declare it with @enemy", card=card))
        enemies = tuple(enemy for card in cards if (enemy := self.names.enemies[card]))
        text = given.text("mode")
        mode = named("mode", text, {"melee": Combat.MELEE, "gun": Combat.GUN}) if text else None
        if mode is Combat.GUN and not all(enemy.gun for enemy in enemies):
            raise Fault(tr("mode=gun needs every enemy to have a gun="))
        win, exits = given.needed("win", 1), (given.maybe(key, 1) for key in ("escape", "interrogate", "flees"))
        escape, interrogate, flees = exits
        return book.Fight(enemies, win, escape, interrogate, flees, mode)
