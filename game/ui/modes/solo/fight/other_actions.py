"""The row of things to do with a round besides attacking."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.engine.world import World
from game.rules.solo.combat.actions import (
    Action,
    Draw,
    Escape,
    Inject,
    Interrogate,
    Lob,
    Reload,
    TakeAim,
    TakeCover,
)
from game.rules.solo.combat.enemies import fight_of
from game.rules.solo.constants import AIM_BONUS, GRENADE_LEVELS, INJECTION_LEVELS
from game.rules.solo.hero.gear import GRENADE, INJECTION
from game.rules.solo.state import HERO, Engagement, Fighter, extras_of, sheet_of
from game.rules.solo.terms import Combat
from game.translation import tr, tr_plural
from game.ui.kit.wording import percent
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import tip
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, GOLD, TEXT


class Offer(NamedTuple):
    id: str
    label: str
    gist: str
    action: Action
    entry: str
    """Its heading in the rulebook."""


def _at_range(world: World) -> Iterator[Offer]:
    extras, gun = extras_of(world), world.get(HERO, Fighter).weapon
    if extras.aim:
        yield Offer("aim", tr("AIM"), tr("next shot +{bonus}", bonus=AIM_BONUS), TakeAim(), "Taking aim")
    if extras.cover:
        gist = tr("{chance} to be hit", chance=percent(TakeCover().risk(world)))
        yield Offer("cover", tr("COVER"), gist, TakeCover(), "Taking cover")
    gist = tr_plural("{count} bullet", "{count} bullets", gun.ammo if gun else 0)
    yield Offer("reload", tr("RELOAD"), gist, Reload(), "Ammunition")
    if sheet_of(world).find(GRENADE.slug):
        yield Offer("grenade", tr("GRENADE"), tr("{levels} to all", levels=GRENADE_LEVELS), Lob(), "Grenade")


def _offers(world: World) -> Iterator[Offer]:
    sheet, fight = sheet_of(world), fight_of(world)
    if world.get(HERO, Engagement).combat is Combat.GUN:
        yield from _at_range(world)
    blades = {each.slug: each for each in sheet.carried if Draw(each.slug).refusal(world) is None}
    for blade in sorted(blades.values(), key=lambda each: -each.attack):
        label, gist = tr("DRAW {name}", name=tr(blade.name).upper()), tr("Attack +{attack}", attack=blade.attack)
        yield Offer(f"draw {blade.slug}", label, gist, Draw(blade.slug), "Guns in melee")
    if sheet.find(INJECTION.slug):
        gist = tr("heals {levels}", levels=INJECTION_LEVELS)
        yield Offer("inject", tr("INJECTION"), gist, Inject(), "Remedial injection")
    if fight.escape:
        yield Offer("escape", tr("ESCAPE"), percent(1 - Escape().risk(world)), Escape(), "Escape")
    if fight.interrogate:
        yield Offer("interrogate", tr("INTERROGATE"), tr("ends the fight"), Interrogate(), "Interrogation")


def draw(g: Gui, box: FRect, buttons: CommandButtons, first_key: int) -> None:
    offers = list(_offers(buttons.world))
    step = (box.w + 6) / max(len(offers), 3)
    for k, offer in enumerate(offers):
        cell, key = FRect(box.x + k * step, box.y, step - 6, box.h), buttons.digit(first_key + k)
        legal = buttons.plate(g, offer.id, cell, offer.action, tip(tr(offer.entry)), key)
        g.text(
            offer.label, (cell.centerx, cell.y + 18), 19, TEXT if legal else DIM, "head", "center", fit=cell.w - 8
        )
        g.text(
            offer.gist,
            (cell.centerx, cell.bottom - 15),
            18,
            GOLD if legal else DIM,
            anchor="center",
            fit=cell.w - 8,
        )
        if key:
            g.keycap(key, (cell.centerx, cell.bottom + 12), DIM, "center")
