"""What a book can name: the game's own things and abilities, and the items and enemies that it declares."""

import re
from collections.abc import Callable, Iterable

from game.rules.solo.book import FIGURES, PICTURE, Condition, Enemy, Subject
from game.rules.solo.constants import DEFAULT_AIM
from game.rules.solo.hero import gear
from game.rules.solo.hero.gear import Cover, Thing
from game.rules.solo.parser.arguments import Arguments, number, straightened
from game.rules.solo.parser.findings import Fault, named, quoted
from game.rules.solo.terms import Ability, Kind, Part, Tactic, slug
from game.translation import tr

MOST_BOXES = 12
MOST_RF = 6
MOST_TACTICS = 6
LONGEST_NAME = 40
MOST_COVER = 7
"""Any more, and a gunfight could reach a state in which nobody can be hit."""
ABILITIES = {slug(ability.value): ability for ability in Ability}
PARTS = {slug(part.value): part for part in Part}
_SHORT = {"knife": gear.COMBAT_KNIFE, "injection": gear.INJECTION, "bandage": gear.BANDAGES}
_AREAS = {"b": Part.BODY, "ar": Part.ARMS, "le": Part.LEGS, "h": Part.HEAD}
_KINDS = {slug(kind.value): kind for kind in Kind} | {"armor": Kind.ARMOUR}
_TACTICS = {"attack": (Tactic.ATTACK,), "prepare": (Tactic.PREPARE, Tactic.HEAVY), "guard": (Tactic.GUARD,)}
FindPicture = Callable[[str], str]
"""From a picture's name in a book to its file. Raises Fault."""


def _name(given: Arguments) -> str:
    name = given.word(tr("a name in quotation marks"))
    if len(name) > LONGEST_NAME:
        raise Fault(tr("a name may be at most {longest_name} letters long", longest_name=LONGEST_NAME))
    return name


class Names:
    def __init__(self, find_picture: FindPicture) -> None:
        self._find_picture = find_picture
        self.item_lines, self.enemy_lines = dict[str, int](), dict[int, int]()
        """The line on which each is declared."""
        self.things = {thing.slug: thing for thing in gear.STANDARD} | _SHORT
        self.enemies: dict[int, Enemy | None] = {}
        """None for a card that has a fault, so that its fights are not reported too."""

    def thing(self, name: str) -> Thing:
        return named("item", name, self.things, tr("declare it with @item"))

    def enemy(self, card: int) -> Enemy | None:
        if card not in self.enemies:
            raise Fault(tr("there is no enemy {card}; declare it with @enemy", card=card))
        return self.enemies[card]

    def picture(self, kind: str, name: str, shipped: Iterable[str]) -> str:
        """One of the game's own pictures, or if the name has a suffix a file of the author's."""
        if re.search(r"\.\w+$", name):
            return PICTURE + self._find_picture(name)
        return named(
            kind,
            name,
            {each: each for each in shipped},
            tr("a file's name needs its ending, such as .png") * ("/" in name),
        )

    def declare_item(self, given: Arguments, line: int) -> None:
        name = _name(given)
        if slug(name) in self.things and self.things[slug(name)].slug == slug(name):
            raise Fault(tr("there is already an item {name}", name=quoted(name)))
        self.things[slug(name)], self.item_lines[slug(name)] = Thing(name, Kind.ITEM), line
        kind = named(tr("kind of item"), given.rest() or "item", _KINDS)
        price, about = given.maybe("price") or 0, given.text("about") or ""
        weight = given.maybe("weight", 0, 150) or 0 if kind in (Kind.WEAPON, Kind.ARMOUR) else 0
        attack, lr, rf, ammo, defence, holds, covers = 0, None, 0, 0, 0, 0, tuple[Cover, ...]()
        if kind is Kind.WEAPON:
            attack, lr = given.maybe("attack", 0, 99) or 0, given.maybe("lr", 0, 99)
            if lr is not None:
                rf, ammo = given.maybe("rf", 0, MOST_RF) or 0, given.needed("ammo", 1, 99)
            elif not attack:
                raise Fault(tr("a weapon needs attack= or lr="))
        elif kind is Kind.ARMOUR:
            defence = given.maybe("defence", 0, 99, "defense") or 0
            covers = tuple(
                Cover(part, bonus) for key, part in PARTS.items() if (bonus := given.maybe(key, 0, MOST_COVER))
            )
        elif kind is Kind.PACK:
            holds = given.needed("holds", 1, 99)
        self.things[slug(name)] = Thing(
            name, kind, weight, attack, lr, rf, ammo, defence, covers, holds, price, about
        )

    def declare_enemy(self, given: Arguments, line: int) -> None:
        card = number(tr("an enemy's number"), given.word(tr("a number")))
        if card in self.enemies:
            raise Fault(tr("there is already an enemy {card}", card=card))
        self.enemies[card], self.enemy_lines[card] = None, line
        name = _name(given)
        gun, weapon = (self.thing(each) if (each := given.text(key)) else None for key in ("gun", "weapon"))
        if gun and not gun.is_gun:
            raise Fault(tr("{name} is not a gun; give it as weapon=", name=quoted(gun.name)))
        if weapon and (weapon.is_gun or weapon.kind is not Kind.WEAPON):
            raise Fault(tr("{name} is not a melee weapon", name=quoted(weapon.name)))
        covers, armour = self._armour(given.names("armour", "armor"))
        aim = tuple(named(tr("body part"), part, PARTS) for part in given.names("aim")) or DEFAULT_AIM
        if 6 % len(aim):
            raise Fault(tr("aim= shares the six faces of a die, so it takes 1, 2, 3 or 6 parts"))
        loot = (*(each for each in (gun, weapon) if each), *armour, *map(self.thing, given.names("loot")))
        figure = self.picture(tr("figure"), given.text("figure") or FIGURES[0], FIGURES)
        tactics = tuple(each for word in given.names("tactics") for each in named(tr("tactic"), word, _TACTICS))
        if len(tactics) > MOST_TACTICS:
            raise Fault(tr("tactics= may fill at most {most} rounds, and prepare fills two", most=MOST_TACTICS))
        if set(tactics) == {Tactic.GUARD}:
            raise Fault(tr("an enemy cannot guard in every round; add attack to its tactics="))
        self.enemies[card] = Enemy(
            name,
            attack=given.needed("attack", 0, 99),
            defence=given.needed("defence", 0, 99, "defense"),
            boxes=given.needed("boxes", 1, MOST_BOXES),
            lr=given.maybe("lr", 0, 99) or 0,
            gun=gun,
            bullets=given.maybe("bullets", 0, gun.rf if gun else 0) or 0,
            weapon=weapon,
            covers=covers,
            aim=tuple(part for part in aim for _ in range(6 // len(aim))),
            loot=loot,
            figure=figure,
            tactics=tactics,
        )

    def _armour(self, names: list[str]) -> tuple[tuple[Cover, ...], list[Thing]]:
        """Read armour: pieces that can be looted, or bare bonuses such as B2."""
        covers: list[Cover] = []
        pieces = []
        for name in names:
            if bare := re.fullmatch(r"(b|ar|le|h)([0-9]{1,2})", slug(name)):
                covers.append(Cover(_AREAS[bare[1]], number("armour", bare[2], 0, MOST_COVER)))
            elif (piece := self.thing(name)).kind is Kind.ARMOUR:
                covers += piece.covers
                pieces.append(piece)
            else:
                raise Fault(tr("{name} is not armour", name=quoted(piece.name)))
        if len({cover.part for cover in covers}) < len(covers):
            raise Fault(tr("two pieces of armour cover one area"))
        return tuple(covers), pieces

    def condition(self, text: str) -> Condition:
        words = straightened(text).replace(">=", " >= ").replace('"', "").split()
        negated = bool(words) and slug(words[0]) == "not"
        first, *rest = words[negated:] or [""]
        subject = named("condition", first, {each.value: each for each in Subject})
        if subject in (Subject.SKILL, Subject.CREDITS):
            if len(rest) != 2 or rest[0] != ">=":
                raise Fault(tr("write this condition as [{value} >= 20]", value=subject.value))
            return Condition(subject, least=number(subject.value, rest[1]), negated=negated)
        name = " ".join(rest)
        if not name:
            raise Fault(tr("[{value}] needs a name", value=subject.value))
        if subject is Subject.ABILITY:
            return Condition(subject, named("ability", name, ABILITIES).value, negated=negated)
        return Condition(subject, self.thing(name).name if subject is Subject.ITEM else slug(name), negated=negated)
