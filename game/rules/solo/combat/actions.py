"""What the hero can do with a round. Each command holds its own refusal and effect."""

import math
from fractions import Fraction

from game.engine.codec import Record, record
from game.engine.machine import Command, Match, Refusal
from game.engine.world import World, amend
from game.rules.solo.combat.attacks import Aim, Attack, add_hit, blow_at, shot_at, standing
from game.rules.solo.combat.enemies import cornered, fight_of, threat
from game.rules.solo.constants import GRENADE_LEVELS
from game.rules.solo.events import Bolted, Drew, Prepared, Reloaded, Used
from game.rules.solo.hero.gear import GRENADE, INJECTION, Thing
from game.rules.solo.hero.inventory import Use
from game.rules.solo.state import HERO, Engagement, Fighter, Hit, extras_of, sheet_of
from game.rules.solo.terms import Blow, Combat, Kind, Part, Why


class Action(Command):
    def only_in(self) -> Combat | None:
        return None

    def own_refusal(self, world: World) -> Refusal | None:
        raise NotImplementedError

    def stance(self) -> Blow:
        return Blow.NORMAL

    def is_in_cover(self, world: World) -> bool:
        return False

    def attacks(self, world: World) -> list[Attack]:
        return []

    def threats(self, world: World) -> list[Attack | Aim]:
        """The rolls that the enemies make at a hero who spends the round on this."""
        if self.is_in_cover(world):
            duck(world := world.fork())
        return [roll for enemy in standing(world) if (roll := threat(world, enemy, self.stance()))]

    def risk(self, world: World) -> Fraction:
        """The chance of being hit at least once meanwhile."""
        return 1 - math.prod((1 - roll.chance for roll in self.threats(world)), start=Fraction(1))

    def apply(self, match: Match) -> None:
        """Whatever it does besides rolling its attacks."""

    def refusal(self, world: World) -> Refusal | None:
        fits = self.only_in() in (None, world.get(HERO, Engagement).combat)
        return self.own_refusal(world) if fits else Why.NOT_NOW()


def duck(world: World) -> None:
    amend(world, HERO, Fighter, in_cover=True, aimed=False)


def _spend(world: World, bullets: int) -> None:
    amend(world, HERO, Fighter, bullets=world.get(HERO, Fighter).bullets - bullets)


def _gun(world: World) -> Thing:
    gun = world.get(HERO, Fighter).weapon
    assert gun is not None
    return gun


@record("solo.strike")
class Strike(Action):
    target: int
    blow: Blow = Blow.NORMAL

    def only_in(self) -> Combat:
        return Combat.MELEE

    def own_refusal(self, world: World) -> Refusal | None:
        if self.target not in standing(world):
            return Why.NO_TARGET()
        special = self.blow is not Blow.NORMAL
        return Why.STRIKE_WITH_GUN() if special and world.get(HERO, Fighter).holds_gun else None

    def stance(self) -> Blow:
        return self.blow

    def attacks(self, world: World) -> list[Attack]:
        return [blow_at(world, HERO, self.target, self.blow)]

    def apply(self, match: Match) -> None:
        if match.world.get(HERO, Fighter).holds_gun:
            _spend(match.world, 1)


@record("solo.draw")
class Draw(Action):
    name: str

    def only_in(self) -> Combat:
        return Combat.MELEE

    def own_refusal(self, world: World) -> Refusal | None:
        weapon = sheet_of(world).find(self.name)
        if weapon is None or weapon.kind is not Kind.WEAPON or weapon.is_gun:
            return Why.NOT_WEAPON()
        return Why.ARMED() if world.get(HERO, Fighter).weapon else None

    def apply(self, match: Match) -> None:
        weapon = sheet_of(match.world).find(self.name)
        assert weapon is not None
        amend(match.world, HERO, Fighter, weapon=weapon)
        match.emit(Drew(HERO, weapon))


@record("solo.shot")
class Shot(Record):
    target: int
    part: Part
    added: int = 0


@record("solo.shoot")
class Shoot(Action):
    shots: tuple[Shot, ...]

    @property
    def bullets(self) -> int:
        return sum(1 + shot.added for shot in self.shots)

    def only_in(self) -> Combat:
        return Combat.GUN

    def own_refusal(self, world: World) -> Refusal | None:
        left, targets = world.get(HERO, Fighter).bullets, {shot.target for shot in self.shots}
        added = [shot.added for shot in self.shots if shot.added]
        if not left:
            return Why.EMPTY()
        if not targets or len(targets) < len(self.shots) or not targets <= set(standing(world)):
            return Why.NO_TARGET()
        if len(added) > 1 or any(not 0 < count <= _gun(world).rf for count in added):
            return Why.RATE_OF_FIRE(_gun(world).rf)
        return Why.BULLETS(self.bullets, left) if self.bullets > left else None

    def attacks(self, world: World) -> list[Attack]:
        return [shot_at(world, HERO, shot.target, shot.part, shot.added) for shot in self.shots]

    def apply(self, match: Match) -> None:
        _spend(match.world, self.bullets)
        amend(match.world, HERO, Fighter, aimed=False)


@record("solo.take_aim")
class TakeAim(Action):
    """Give up the round's attack for a better next shot (S49)."""

    def only_in(self) -> Combat:
        return Combat.GUN

    def own_refusal(self, world: World) -> Refusal | None:
        if not extras_of(world).aim:
            return Why.NO_SUCH_RULE()
        return Why.AIMED() if world.get(HERO, Fighter).aimed else None

    def apply(self, match: Match) -> None:
        amend(match.world, HERO, Fighter, aimed=True)
        match.emit(Prepared(HERO))


@record("solo.take_cover")
class TakeCover(Action):
    """Give up the round's attack, and any aim, to be harder to hit (S50)."""

    def only_in(self) -> Combat:
        return Combat.GUN

    def own_refusal(self, world: World) -> Refusal | None:
        if not extras_of(world).cover:
            return Why.NO_SUCH_RULE()
        return Why.JUST_IN_COVER() if world.get(HERO, Fighter).was_in_cover else None

    def is_in_cover(self, world: World) -> bool:
        return True


@record("solo.reload")
class Reload(Action):
    def only_in(self) -> Combat:
        return Combat.GUN

    def own_refusal(self, world: World) -> Refusal | None:
        return Why.FULL() if world.get(HERO, Fighter).bullets == _gun(world).ammo else None

    def apply(self, match: Match) -> None:
        amend(match.world, HERO, Fighter, bullets=_gun(match.world).ammo)
        match.emit(Reloaded(HERO))


@record("solo.lob")
class Lob(Action):
    """A grenade (S16)."""

    def only_in(self) -> Combat:
        return Combat.GUN

    def own_refusal(self, world: World) -> Refusal | None:
        return None if sheet_of(world).find(GRENADE.slug) else Why.NOT_CARRIED()

    def apply(self, match: Match) -> None:
        sheet = sheet_of(match.world)
        match.world.put(HERO, sheet.losing(sheet.find(GRENADE.slug) or GRENADE))
        match.emit(Used(GRENADE))
        for enemy in standing(match.world):
            add_hit(match, Hit(enemy, GRENADE_LEVELS))


@record("solo.inject")
class Inject(Action):
    def own_refusal(self, world: World) -> Refusal | None:
        return Use(INJECTION.slug).refusal(world)

    def is_in_cover(self, world: World) -> bool:
        """A hero who could take cover does so for the injection (S50)."""
        return TakeCover().refusal(world) is None

    def apply(self, match: Match) -> None:
        Use(INJECTION.slug).carry_out(match)


@record("solo.escape")
class Escape(Action):
    def own_refusal(self, world: World) -> Refusal | None:
        return Why.NO_ESCAPE() if fight_of(world).escape is None else None

    def apply(self, match: Match) -> None:
        match.emit(Bolted(HERO))


@record("solo.interrogate")
class Interrogate(Action):
    """Question an enemy. It stops the fight at once: no round is fought."""

    def own_refusal(self, world: World) -> Refusal | None:
        if fight_of(world).interrogate is None:
            return Why.NO_INTERROGATION()
        return None if cornered(world) else Why.NOT_CRIPPLED()
