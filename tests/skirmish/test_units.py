"""Unit files, what their numbers do on the table, and that every item, trait and objective kind has its rule."""

from dataclasses import replace

import PIL.Image
import pytest

from game.authoring.maps.setup import set_up
from game.authoring.unit_files import UnitError, UnitLibrary, shipped_units
from game.content.missions import check
from game.content.rulebook import has_entry
from game.paths import data_root
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import EndPhase, MeleeAttack, Move, RangedAttack, Throw
from game.rules.skirmish.events import Attacked, Moved
from game.rules.skirmish.items.catalogue import ITEMS
from game.rules.skirmish.objectives.kinds import kind_of
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Behaviour, Body, Goal, Item, Task, Trait
from game.rules.skirmish.units.traits import TRAITS
from game.rules.skirmish.units.troopers import spawn_trooper
from game.tiled.load import load
from tests.conformance import reloaded
from tests.skirmish.table import RONIN, Table, agent, at, guard
from tests.tiled.maps import mission, thing

WARDEN = """name = "Jade Wärden"  # the only key that is required
about = "Will not leave the shrine."
like = "cyborg-3"
wounds = 4
actions = 2
move = 2.5
range = 12
attack = 1
defence = -1
behaviour = "hold"
traits = ["plated", "self-repair"]
figure = "human-2"
"""


@pytest.fixture
def units(tmp_path, monkeypatch):
    """Writes a unit beside the test's map."""
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "units").mkdir()

    def write(text, name="own"):
        (folder / f"{name}.toml").write_bytes(text.encode() if isinstance(text, str) else text)
        return UnitLibrary(folder)

    return write


def table_with(units, text, x, *more, items=()):
    units(f'name = "Own"\n{text}')
    return Table(agent(RONIN, 10, 10, *items), guard(x, 10, name="", unit="own"), *more)


def hsec_phase(t):
    """The events of an H-SEC Phase that the computer plays."""
    events = t.match.submit(EndPhase()) + t.match.settle()
    while t.match.prompt and t.match.prompt.seat(t.world) == "HSEC":
        events += t.match.submit(computer.choose(t.match)) + t.match.settle()
    return events


def test_whatever_is_declared_has_a_rule_and_an_entry_in_the_manual():
    assert set(ITEMS) == set(Item) and set(TRAITS) == set(Trait)
    assert all(has_entry(str(term)) for term in (*Item, *Trait))
    manual = (data_root() / "docs" / "maps.md").read_text(encoding="utf-8")
    kinds = " ".join(row.split("|")[1] for row in manual.split("| `kind` |")[1].split("\n\n")[0].splitlines()[2:])
    assert all(kind_of(c.Objective(goal, "")) and f"`{goal.slug}`" in kinds for goal in Goal)


@pytest.mark.parametrize("figure", ["human", "drone", "cyborg", "turret"])
@pytest.mark.parametrize(("tier", "dice"), [(1, (6,)), (2, (8, 8)), (3, (10, 10, 10))])
def test_h43_the_shipped_units_are_the_booklets(figure, tier, dice):
    unit = shipped_units().unit(f"{figure}-{tier}")
    assert (unit.body.slug, unit.wounds) == (figure.replace("turret", "drone"), 1)
    assert (unit.trooper.dice, unit.trooper.move, unit.trooper.range) == (dice, 4000, 18000)
    assert (unit.trooper.attack, unit.trooper.defence, unit.trooper.traits) == (0, 0, ())


SAVED = {
    "clean": str.encode,
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "American": lambda text: text.replace("defence", "defense").replace("behaviour", "Behavior").encode(),
    "quoted numbers": lambda text: text.replace("12", '"12"').replace("hold", "HOLD").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_every_key_is_read_however_the_file_was_saved(units, saved):
    traits, about = (Trait.PLATED, Trait.SELF_REPAIR), "Will not leave the shrine."
    numbers = c.Trooper(3, 2, 2500, 12000, 1, -1, Behaviour.HOLD, traits, "human-2", about)
    assert units(SAVED[saved](WARDEN)).unit("Own") == c.Unit("Jade Wärden", Body.CYBORG, 4, numbers)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tier = 2", "it has no name"),
        ('name = "A"\nwonds = 2', '"wonds" is not a key of a unit (did you mean "wounds"?)'),
        ('name = "A"\nwounds = 100', "a whole number from 1 to 99"),
        ('name = "A"\ntier = true', "a whole number from 1 to 3"),
        ('name = ["A"]', "not a list"),
        ('name = "A"\nrange = nan', "inches from 0 to 72"),
        ('name = "A"\ntraits = ["flying"]', "one of plated"),
        ('name = "A"\nlike = "own"', "cannot be like itself"),
        ('name = "A"\nlike = "cyborg3"', 'there is no unit "cyborg3" (did you mean "cyborg-3"?)'),
        ('name = "A"\nfigure = "gone.png"', "is missing"),
        ('name = "A"\nfigure = "ronnin"', 'did you mean "ronin"'),
        ('name = "A"\ndefence = 1\ndefense = 2', "given twice"),
        ("name = “A”", "straight quotation marks"),
        ("#" * 20_000, "over the limit"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_unit_is_refused_with_its_file_and_the_cause(units, text, cause):
    with pytest.raises(UnitError) as refusal:
        units(text).unit("own")
    assert str(refusal.value).startswith("own.toml: ") and cause in str(refusal.value)


def test_a_map_finds_units_beside_its_folder_and_check_names_a_missing_one(units, tmp_path):
    (path := tmp_path / "missions" / "m.tmx").parent.mkdir()
    path.write_text(mission(thing("guard", 9, 9, unit="own")))
    assert 'there is no unit "own"' in check(path).errors[0]
    PIL.Image.new("RGB", (20, 40)).save(tmp_path / "units" / "own.png")
    units('name = "Own"\nfigure = "own.png"')
    ((_, trooper),) = set_up(load(path)).all(c.Trooper)
    assert trooper.figure == str(tmp_path / "units" / "own.png") and not check(path).errors


def test_a_save_keeps_its_units_when_their_files_have_gone(units, tmp_path):
    units('name = "Veteran"\nlike = "human-1"\nwounds = 2', "human-1")
    t = Table(agent(RONIN, 10, 10))
    (tmp_path / "units" / "human-1.toml").unlink()
    world = reloaded(t.match).world
    model = spawn_trooper(world, 1, Body.HUMAN)
    assert (world.get(model, c.Name).text, world.get(model, c.Wounds).limit) == ("Veteran", 2)


def test_a_save_of_the_first_release_gets_the_troopers_that_it_began_with():
    t = Table(agent(RONIN, 10, 10))
    t.world.drop(c.MISSION, c.WaveUnits)
    model = spawn_trooper(t.world, 2, Body.DRONE)
    assert (t.world.get(model, c.Name).text, t.world.get(model, c.Trooper).dice) == ("Heavy drone", (8, 8))


def test_a_units_numbers_are_its_dice_move_range_and_modifiers(units):
    t = table_with(units, "tier = 2\nactions = 3\nmove = 2\nrange = 6\nattack = 1\ndefence = 2\nwounds = 2", 18)
    own = t["own"]
    t.do(RangedAttack(t.a, 10, own), 10, 10, 1)
    assert t.rolls() == ["2D10", "D8+2"] and t.wounds(own) == 1
    t.hsec_phase()
    assert t.dice(own) == (8, 8, 8)
    assert str(t.match.check(RangedAttack(own, 8, t.a))) == 'Out of range: 7.0" against 6"'
    assert t.why(Move(own, FREE, at(15.9, 10))) is Why.TOO_FAR
    t.do(Move(own, FREE, at(16, 10)))
    t.do(RangedAttack(own, 8, t.a), 2)
    assert t.rolls() == ["D8+1"]


def test_plated_helps_against_shots_alone(units):
    t = table_with(units, 'traits = ["plated"]\nwounds = 9', 16, items=(Item.FRAG,))
    t.do(RangedAttack(t.a, 10, t["own"]), 10, 10, 1)
    assert t.rolls()[1] == "D6+2"
    t.do(Throw(t.a, 8, Item.FRAG, at(16, 10)), 8, 8, 1)
    assert t.rolls()[1] == "D6-2"
    t.place(t.a, 15, 10)
    t.do(MeleeAttack(t.a, 6, t["own"]), 6, 1)
    assert t.rolls()[1] == "D6"


def test_self_repair_heals_one_wound_a_turn(units):
    t = table_with(units, 'traits = ["self-repair"]\nwounds = 4', 30)
    t.wound(t["own"], 3)
    t.next_turn()
    assert t.wounds(t["own"]) == 2


def test_a_unit_that_holds_shoots_from_where_it_stands(units):
    near, far = (hsec_phase(table_with(units, 'behaviour = "hold"', x)) for x in (20, 34))
    assert any(isinstance(event, Attacked) for event in near)
    assert not any(isinstance(event, Moved) for event in (*near, *far))


@pytest.mark.parametrize("text", ['behaviour = "rush"', "range = 0"])
def test_a_unit_that_rushes_closes_to_melee(units, text):
    events = hsec_phase(table_with(units, f"{text}\nmove = 8", 18))
    assert [event.task for event in events if isinstance(event, Attacked)] == [Task.MELEE]


def test_a_melee_only_unit_cannot_shoot(units):
    t = table_with(units, "range = 0", 12)
    t.hsec_phase()
    assert t.why(RangedAttack(t["own"], 6, t.a)) is Why.UNARMED


def test_an_escort_stays_by_its_ally(units):
    t = table_with(units, 'behaviour = "escort"', 34, guard(34, 12, name="boss"))
    t.world.put(t["boss"], replace(t.world.get(t["boss"], c.Trooper), behaviour=Behaviour.HOLD))
    for _ in range(3):
        hsec_phase(t)
    assert board.gap(t.world, t["own"], t["boss"]) <= 4000
