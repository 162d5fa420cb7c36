import re
from pathlib import Path

from game.content.rulebook import entries
from game.rules.war.constants import FREE_STRATAGEMS, PROFILES, STRATAGEM_PROFILES, WEAPON_PROFILES
from game.rules.war.terms import Faction, Kind, Stratagem, Weapon
from game.rules.war.units.forces import stock

PAGES = {entry.title: entry for entry in entries() if entry.book == "Open war"}


def rows(title):
    return [(table.rows[0][0], row) for table in PAGES[title].passages for row in table.rows[1:]]


def test_every_rule_has_an_entry_and_a_test():
    rules = {f"W{number}" for number in range(1, 45)}
    assert {rule for entry in PAGES.values() for rule in entry.rules.split(", ")} >= rules
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    # What a war's result does to the crew is the campaign's rule.
    assert {f"W{number}" for number in re.findall(r"def test_w(\d+)_", tests)} == rules - {"W40"}


def test_w32_the_units_and_stock_lists_are_the_rulebooks():
    assert [row[0] for _, row in rows("Units")] == list(map(str, Kind))
    for faction, (name, *numbers, weapons, tags, count) in rows("Units"):
        p = PROFILES[Kind(name)]
        assert list(map(int, numbers)) == [
            p.hp,
            p.evasion,
            p.armour,
            p.melee,
            p.ballistic,
            p.speed,
            p.cooling,
            p.lc,
        ]
        assert (weapons, tags) == (", ".join(map(str, p.weapons)), ", ".join(map(str, p.tags)))
        assert faction == "In no list" or stock(Faction(faction)).count(Kind(name)) == int(count)


def test_w33_the_weapons_are_the_rulebooks():
    printed = {Weapon(name): list(map(int, numbers)) for _, (name, *numbers) in rows("Weapons")}
    assert printed == {weapon: [a.range, a.damage, a.pierce, a.ap, a.heat] for weapon, a in WEAPON_PROFILES.items()}
    assert [weapon for weapon, arm in WEAPON_PROFILES.items() if arm.blast] == [Weapon.MORTAR]


def test_w29_the_stratagems_are_the_rulebooks():
    assert len(rows("Stratagems")) == len(Stratagem)
    for _, (name, who, lc, cp, roll) in rows("Stratagems"):
        ploy = STRATAGEM_PROFILES[Stratagem(name)]
        assert (ploy.lc, ploy.cp, f"{ploy.needs}+") == (int(lc), int(cp), roll)
        assert all((Stratagem(name) in FREE_STRATAGEMS[each]) == (who in ("All", str(each))) for each in Faction)
