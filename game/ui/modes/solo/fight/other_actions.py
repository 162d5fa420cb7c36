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
from game.rules.solo.constants import AIM_BONUS, GRENADE_LEVELS
from game.rules.solo.hero.gear import GRENADE, INJECTION
from game.rules.solo.state import HERO, Engagement, Fighter, extras_of, sheet_of
from game.rules.solo.terms import Combat
from game.translation import tr, tr_plural
from game.ui.input import button_names
from game.ui.kit.wording import percent
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.words import tip
from game.ui.render.gui import Gui
from game.ui.render.layout import flow, is_compact
from game.ui.render.theme import DIM, GOLD, TEXT


class Offer(NamedTuple):
    id: str
    label: str
    gist: str
    action: Action
    entry: str
    """Its heading in the rulebook."""
    key: str = ""
    """Each keeps its own, so that a key never comes to mean something else in the middle of a fight."""


def _at_range(world: World) -> Iterator[Offer]:
    extras, gun = extras_of(world), world.get(HERO, Fighter).weapon
    if extras.aim:
        yield Offer("aim", tr("AIM"), tr("next shot +{bonus}", bonus=AIM_BONUS), TakeAim(), "Taking aim", "5")
    if extras.cover:
        gist = tr("{chance} to be hit", chance=percent(TakeCover().risk(world)))
        yield Offer("cover", tr("COVER"), gist, TakeCover(), "Taking cover", "6")
    gist = tr_plural("{count} bullet", "{count} bullets", gun.ammo if gun else 0)
    yield Offer("reload", tr("RELOAD"), gist, Reload(), "Ammunition", "7")
    if sheet_of(world).find(GRENADE.slug):
        yield Offer("grenade", tr("GRENADE"), tr("{levels} to all", levels=GRENADE_LEVELS), Lob(), "Grenade", "8")


def _offers(world: World) -> Iterator[Offer]:
    sheet, fight = sheet_of(world), fight_of(world)
    if world.get(HERO, Engagement).combat is Combat.GUN:
        yield from _at_range(world)
    blades = {each.slug: each for each in sheet.carried if Draw(each.slug).refusal(world) is None}
    for k, blade in enumerate(sorted(blades.values(), key=lambda each: -each.attack)):
        label, gist = tr("DRAW {name}", name=tr(blade.name).upper()), tr("Attack +{attack}", attack=blade.attack)
        yield Offer(f"draw {blade.slug}", label, gist, Draw(blade.slug), "Guns in melee", "45678"[k : k + 1])
    if sheet.find(INJECTION.slug):
        gist = tr("heals {levels}", levels=extras_of(world).injection_in_a_fight)
        if Inject().is_in_cover(world):
            gist = tr("heal {levels}, in cover", levels=extras_of(world).injection_in_a_fight)
        rule = "Adrenaline" if extras_of(world).adrenaline else "Remedial injection"
        yield Offer("inject", tr("INJECTION"), gist, Inject(), rule, "9")
    if fight.escape:
        yield Offer("escape", tr("ESCAPE"), percent(1 - Escape().risk(world)), Escape(), "Escape", "0")
    if fight.interrogate:
        yield Offer("interrogate", tr("INTERROGATE"), tr("ends the fight"), Interrogate(), "Interrogation")


def draw(g: Gui, box: FRect, buttons: CommandButtons) -> float:
    """Draw a button of the box's height for each. On a compact screen the row wraps. Returns where it ends."""
    offers = list(_offers(buttons.world))
    step = (box.w + 6) / max(len(offers), 3)
    widths = [
        max(g.width(each.label, 19, "head") + 52 * bool(each.key), g.width(each.gist, 18)) + 12 for each in offers
    ]
    cells = flow(box, widths, box.h, 4) if is_compact(g) else flow(box, [step - 6] * len(offers), box.h, 6)
    for offer, cell in zip(offers, cells, strict=True):
        legal = buttons.plate(g, offer.id, cell, offer.action, tip(tr(offer.entry)), offer.key)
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
        if offer.key:
            at = (cell.x + 16, cell.y + 18) if is_compact(g) else (cell.centerx, cell.bottom + 12)
            g.keycap(button_names.cap(offer.key), at, DIM, "center")
    return max((cell.bottom for cell in cells), default=box.y)
