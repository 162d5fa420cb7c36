"""The lessons, in order. The dice are real, so each is set up to go well without being sure to."""

import math
from collections.abc import Sequence

from game.engine.machine import Command, Event
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import events as e
from game.rules.skirmish.actions.movement import move_reach
from game.rules.skirmish.components import Door, Drone, Link, Terminal
from game.rules.skirmish.constants import BLAST_RADIUS, COVER_TO_ATTACK, DIE_SIZES, INCH, MOVE, TARGET_NUMBER
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.roster import actors, agents, drone_of, enemies, runs, squad
from game.rules.skirmish.specialists.effects import has_line
from game.rules.skirmish.specialists.records import Laser
from game.rules.skirmish.specialists.steps import template_hits
from game.rules.skirmish.terms import Cap, Cover, HardPoint, Item, Phase, Protocol, Side, Task
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Fitting, Recruit
from game.translation import tr, tr_later
from game.ui.modes.skirmish.tutorial.lesson import Exercise, Goal, Inches, Lesson, Ways, spot

RONIN, RAZOR, SPLICER, _ = DEFAULT_SQUAD.recruits
PILOT = Recruit(tr("Splicer"), Protocol.SPLICER, drone=Fitting((HardPoint.GUN, HardPoint.GUN)))
BEST = DIE_SIZES[-1]
FIRST_STEP = (5.5, 10)
SECOND_STEP = (8, 12)
BARRIER = (8.55, 9.9)
CROWD = (17.6, 10.4)
SMOKER = Recruit(tr("Ronin"), Protocol.RONIN, (Item.SMOKE,))
OFF_THE_CHARGE = (5.4, 7.6)
SCREEN = (12.5, 9)
KIOSK = (18.65, 7)


def _seen(kind: type[Event], **fields: object) -> Goal:
    def goal(world: World, events: Sequence[Event]) -> bool:
        return any(isinstance(one, kind) and fields.items() <= vars(one).items() for one in events)

    return goal


def _paid_for_a_move(world: World, events: Sequence[Event]) -> bool:
    return any(isinstance(one, e.Tested) and one.test.task is Task.MOVE and one.passed for one in events)


def _street_is_clear(world: World, events: Sequence[Event]) -> bool:
    return not actors(world, Side.HSEC)


def _in_cover(world: World, events: Sequence[Event]) -> bool:
    pairs = ((enemy, agent) for agent in agents(world) for enemy in enemies(world, agent))
    views = (board.view(world, *(board.position(world, model) for model in pair)) for pair in pairs)
    return all(view is None or view.cover in (Cover.LIGHT, Cover.HARD) for view in views)


def _is_linked(world: World, events: Sequence[Event]) -> bool:
    return bool(world.all(Link))


def _drone_has_flown(world: World, events: Sequence[Event]) -> bool:
    doers = (getattr(one, "attacker", None) or (one.model if isinstance(one, e.Moved) else 0) for one in events)
    return any(world.has(model, Drone) for model in doers)


def _toward(world: World, agent: int, goal: Point) -> list[Command]:
    spots = [goal, *(move.to for move in do.Move.choices(world, agent, BEST))]
    nearest_first = sorted(move_reach(world, agent).legal(spots), key=lambda at: math.dist(at, goal))
    return [do.Move(agent, BEST, at) for at in nearest_first]


def _walk(to: Inches) -> Ways:
    return lambda world, agent: _toward(world, agent, spot(to))


def _end_phase(world: World, agent: int) -> list[Command]:
    return [do.EndPhase()]


def _attack(world: World, agent: int) -> list[Command]:
    return [kind(agent, BEST, foe) for kind in (do.MeleeAttack, do.RangedAttack) for foe in enemies(world, agent)]


def _frag(world: World, agent: int) -> list[Command]:
    aims = (spot(CROWD), *(board.position(world, foe) for foe in enemies(world, agent)))
    return [do.Throw(agent, BEST, Item.FRAG, at) for at in aims]


def _terminal(world: World) -> int:
    return world.all(Terminal)[0][0]


def _reach_terminal(world: World, agent: int) -> list[Command]:
    return _toward(world, agent, board.contact_spots(world, _terminal(world), spot(KIOSK))[0])


def _fly(world: World, agent: int) -> list[Command]:
    return [kind(agent, BEST, drone_of(world, agent) or agent) for kind in (do.OrderDrone, do.Pilot)]


def _is_off_the_charge(world: World, events: Sequence[Event]) -> bool:
    return not any(template_hits(world, agent, board.position(world, agent)) for agent in agents(world))


def _laser_is_broken(world: World, events: Sequence[Event]) -> bool:
    return not any(has_line(world, marksman, laser.target) for marksman, laser in world.all(Laser))


def _smoke(world: World, agent: int) -> list[Command]:
    return [do.Throw(agent, BEST, Item.SMOKE, at) for at in (spot(SCREEN), board.position(world, agent))]


def _take_down(world: World, agent: int) -> list[Command]:
    if not is_quiet(world):
        return []
    here = board.position(world, agent)
    spots = [at for foe in enemies(world, agent) for at in board.contact_spots(world, foe, here)]
    closing = _toward(world, agent, move_reach(world, agent).nearest(spots) or spots[0]) if spots else []
    return [*(do.MeleeAttack(agent, BEST, foe) for foe in enemies(world, agent)), *closing]


_NEW_TURN = _seen(e.PhaseBegan, phase=Phase.AGENT)

LESSONS = (
    Lesson(
        tr_later("Moving, and the pool"),
        ((RONIN, (2.5, 10)),),
        (),
        (
            Exercise(
                tr(
                    'This is Ronin. Once a turn, an agent may move {move}" for free: anywhere in the '
                    "blue area. Select the gold ring.",
                    move=MOVE // INCH,
                ),
                _seen(e.Moved),
                _walk(FIRST_STEP),
                ring=FIRST_STEP,
            ),
            Exercise(
                tr(
                    "Every other action spends a die from the pool, a D6, a D8 and a D10, and works on a "
                    "{target_number} or more. Point at the next ring: each die below shows its chance. "
                    "Select the spot to roll for the move. If it fails, try again with the next die.",
                    target_number=TARGET_NUMBER,
                ),
                _paid_for_a_move,
                _walk(SECOND_STEP),
                ("tray",),
                SECOND_STEP,
            ),
            Exercise(tr("Spent dice come back next turn. End the phase."), _NEW_TURN, _end_phase, ("finish",)),
        ),
        tr(
            "A Free Move and three dice, every turn. Keep the D10 for what must not fail: select a die to spend it."
        ),
    ),
    Lesson(
        tr_later("Shooting"),
        ((RONIN, SECOND_STEP),),
        ((1, (16, 11.3)),),
        (
            Exercise(
                tr(
                    "A rent-a-cop, in the open. Point at him: the card shows your roll, his, and the "
                    "chance of a wound. Select him to fire, until he is down."
                ),
                _street_is_clear,
                _attack,
            ),
        ),
        tr(
            "One wound drops any trooper. Ronin rolls two dice to shoot and keeps the better: "
            "that is the ×2 on the button."
        ),
    ),
    Lesson(
        tr_later("Cover"),
        ((RONIN, (7.5, 12.6)),),
        ((2, (20, 10.4)),),
        (
            Exercise(
                tr(
                    "A SWAT trooper has you in his sights. Point at the ground: the tag under him shows "
                    "your odds and his from that spot. Get behind the barrier."
                ),
                _in_cover,
                _walk(BARRIER),
                ring=BARRIER,
            ),
            Exercise(
                tr(
                    "Cover takes {cover_to_attack} from his roll, and adds to your defence. End the "
                    "phase, and see what he does about it.",
                    cover_to_attack=-COVER_TO_ATTACK,
                ),
                _NEW_TURN,
                _end_phase,
                ("finish",),
            ),
        ),
        tr(
            "The security forces, H-SEC, take cover too, and go round yours. Each wound costs an "
            "agent their best die, and the fourth is fatal."
        ),
    ),
    Lesson(
        tr_later("Combat programs"),
        ((RONIN, BARRIER),),
        ((2, (16.4, 8.3)),),
        (
            Exercise(
                tr(
                    "This one is behind crates. Every agent has twelve programs, called CAPs, and "
                    "running one takes a die. Open Combat and start Target System."
                ),
                lambda world, events: runs(world, squad(world)[0], Cap.TARGET_SYSTEM),
                lambda world, agent: [do.StartCap(agent, BEST, Cap.TARGET_SYSTEM)],
                ("combat", f"verb {Cap.TARGET_SYSTEM}"),
            ),
            Exercise(
                tr("Now point at him. The card names every modifier, in green if it helps you. Fire."),
                _seen(e.Attacked),
                _attack,
            ),
        ),
        tr(
            "Other CAPs heal, shield, speed you up, or let you act on H-SEC's turn. Each "
            "explains itself in its list."
        ),
    ),
    Lesson(
        tr_later("Grenades"),
        ((RONIN, (11.5, 11)),),
        ((1, (17, 9.8)), (1, (18.6, 9.6)), (1, (17.8, 11.2))),
        (
            Exercise(
                tr(
                    'Three together. Open Gear, take the Frag, and lay its {blast_radius}" template over '
                    "them all. It marks everyone that it touches, friends too.",
                    blast_radius=2 * BLAST_RADIUS // INCH,
                ),
                _seen(e.Thrown, landed=True),
                _frag,
                ("gear", f"verb {Item.FRAG}"),
                CROWD,
                tr("The Frag did not land, and it is spent all the same."),
            ),
        ),
        tr(
            "A grenade is spent whether it lands or not. Each agent carries two pieces of gear, "
            "chosen under Squads."
        ),
    ),
    Lesson(
        tr_later("Hacking"),
        ((SPLICER, (15.6, 6.4)),),
        (),
        (
            Exercise(
                tr(
                    "The gate is locked, and the terminal controls it. Splicer is the hacker. Select the "
                    "terminal to walk into contact."
                ),
                lambda world, events: any(board.in_contact(world, one, _terminal(world)) for one in agents(world)),
                _reach_terminal,
                ring=KIOSK,
            ),
            Exercise(
                tr("Select it again to break in with the Black Hat CAP. Its Security comes off the roll."),
                lambda world, events: all(door.open for _, door in world.all(Door)),
                lambda world, agent: [do.Hack(agent, BEST, Cap.BLACK_HAT, _terminal(world))],
            ),
        ),
        tr("Drones and cyborgs can be hacked from a distance: Overload stalls one, and Hijack borrows it."),
    ),
    Lesson(
        tr_later("The drone"),
        ((PILOT, (12, 10.5)),),
        ((1, (19.8, 10.8)),),
        (
            Exercise(
                tr("Splicer has traded both gear slots for a drone. Open Cyber and run Pilot to launch it."),
                _is_linked,
                _fly,
                ("cyber", f"verb {Cap.PILOT}"),
            ),
            Exercise(
                tr(
                    "Select the drone to hand it a die. It must pass a roll to answer, so it may take a "
                    "few tries. Once you see through its feed, fly it, or select the guard to open fire."
                ),
                _drone_has_flown,
                _fly,
            ),
        ),
        tr("The link holds while the pilot only moves or gives orders. Any other action, or being hit, cuts it."),
    ),
    Lesson(
        tr_later("Specialists"),
        ((SMOKER, (6.2, 11.2)),),
        (("grenadier", (16.6, 11.4)), ("marksman", (20.2, 10.2))),
        (
            Exercise(
                tr(
                    "Specialists show what they will do a turn ahead. The grenadier has laid a charge under Ronin, "
                    "which goes off as the H-SEC Phase begins. Select the gold ring to step off it."
                ),
                _is_off_the_charge,
                _walk(OFF_THE_CHARGE),
                ring=OFF_THE_CHARGE,
            ),
            Exercise(
                tr(
                    "The red line is a marksman's laser. It fires only along that line, and seldom misses. "
                    "Open Gear and throw Smoke on the ring."
                ),
                _laser_is_broken,
                _smoke,
                ("gear", f"verb {Item.SMOKE}"),
                SCREEN,
                tr("The Smoke is spent, and the laser is unbroken. Even a good throw can fail."),
            ),
        ),
        tr("Point at any enemy to read its trick, the answer to it, and whom it would go for."),
    ),
    Lesson(
        tr_later("A quiet start"),
        ((RAZOR, (5, 8.6)),),
        ((1, (11.4, 11.6)),),
        (
            Exercise(
                tr(
                    "Some missions start quietly: nobody attacks and no wave comes until the alarm. The guard "
                    "watches the amber ground. End a move there and the alarm goes off. Cover hides you, so select "
                    "the gold ring."
                ),
                _seen(e.Moved),
                _walk(BARRIER),
                ring=BARRIER,
            ),
            Exercise(
                tr(
                    "A guard has no time to shout if you end a move in contact with it. Select it to close in, and "
                    "again to strike. The card shows the chance that it stays standing and raises the alarm."
                ),
                _seen(e.Attacked, task=Task.MELEE),
                _take_down,
                setback=tr("The alarm has gone off."),
            ),
        ),
        tr("A shot, a failed hack and any grenade but Smoke are heard too. Each quiet turn is one wave fewer."),
        is_quiet=True,
    ),
    Lesson(
        tr_later("The waves"),
        ((RONIN, (18.8, 11.3)), (RAZOR, (20, 10)), (SPLICER, (18.6, 8.6))),
        (),
        (
            Exercise(
                tr(
                    "H-SEC arrive every turn, at two of the numbered access points. The track at the top "
                    "shows what is coming. Get the squad through the gate. Agents act one at a time: "
                    "select Done to go on to the next. Then end the phase."
                ),
                _NEW_TURN,
                None,
                ("turn 1",),
            ),
            Exercise(
                tr(
                    "They only get stronger, so no mission is won by fighting. The exit opens on turn 3: "
                    "last until then, and walk everyone into it. The warning sign, at the top left, "
                    "shades the ground by how dangerous it is."
                ),
                lambda world, events: False,
                None,
                ("threats",),
            ),
        ),
        "",
        is_finale=True,
    ),
)
