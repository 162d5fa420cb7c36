"""Who is in the way: the guards, the waves and one complication."""

from collections.abc import Callable

from game.authoring.generator.draft import XY
from game.authoring.generator.mission_types import Staging
from game.rules.skirmish.terms import Protocol
from game.translation import tr_later

LADDER = (
    ("human-1, 1d6, human-1, 1d8, human-2", (1,)),
    ("human-1, hound, human-2, 1d8, human-2", (1, 1)),
    ("hound, human-2, 1d8, grenadier, cyborg-3", (1, 2)),
    ("hound, human-2, 1d8, cyborg-3, 1d10", (2, 2)),
    ("human-2, shield-bearer, cyborg-3, 1d10, human-3", (2, 2)),
    ("human-2, cyborg-3, grenadier + hound, 1d10, human-3", (2, 2, 2)),
    ("1d10, cyborg-3, grenadier + hound, human-3, 1d10", (3, 2, 2)),
    ("1d10, cyborg-3, captain, 2d10, human-3", (3, 3, 2)),
    ("human-3, 1d10, captain + 1d10, 2d10, human-3", (3, 3, 3)),
    ("human-3, 2d10, captain + 1d10, 2d10, 2d10", (3, 3, 3, 3)),
    ("2d10, 2d10, captain + 1d10, 2d10, 2d10", (3, 3, 3, 3)),
    ("2d10, 2d10, captain + 2d10, 3d10, 2d10", (3, 3, 3, 3)),
    ("3d10, 3d10, captain + 2d10, 3d10, 3d10", (3, 3, 3, 3)),
)
"""For each step of pressure, the waves and the tiers of the guards."""
POSTS = ((-1.65, -1.65), (1.65, 1.65), (1.65, -1.65), (-1.65, 1.65))


def add_opposition(staging: Staging, pressure: int) -> None:
    waves, tiers = LADDER[min(max(pressure, 0), len(LADDER) - 1)]
    staging.draft.properties["waves"] = waves
    for k, tier in enumerate(tiers):
        charge = staging.charges[k % len(staging.charges)]
        x, y = min((staging.near, staging.far), key=lambda station: abs(station[1] - charge.at[1]))
        at: XY = x + POSTS[k][0], y + POSTS[k][1]
        staging.draft.add("guard", at, tier=tier, guards=charge, body="drone" if k == 1 else None)


def _rival(staging: Staging) -> str:
    name, (x, y) = staging.aside
    protocol = staging.chance.choice((Protocol.SPLICER, Protocol.SAWBONES))
    staging.draft.add("enemy_agent", (x, y + 1.5), protocol=protocol.slug, gear="flash-bang")
    return staging.tr(
        "A rival {protocol} is on the same job, and was last seen {where}.",
        protocol=staging.tr(protocol.value),
        where=staging.at(name),
    )


def _turret(staging: Staging) -> str:
    name, (x, y) = staging.aside
    staging.draft.add("turret", (x, y + 1.6), tr_later("Sentry gun"), tier=2)
    return staging.tr("A sentry gun covers {place}. It can be shot, shut down or turned.", place=staging.tr(name))


def _patrol(staging: Staging) -> str:
    name, (x, y) = staging.aside
    for dx in (-1, 1):
        staging.draft.add("guard", (x + dx, y + 1.6), tier=2, body="drone")
    return staging.tr("Two heavy drones are loose {where}, and will come looking for you.", where=staging.at(name))


def _hunter(staging: Staging) -> str:
    name, (x, y) = staging.aside
    staging.draft.add("guard", (x, y + 1.6), tr_later("Bounty hunter"), tier=3, body="cyborg")
    return staging.tr(
        "You have a price on your heads, and a cyborg waits {where} to collect it.", where=staging.at(name)
    )


COMPLICATIONS: tuple[Callable[[Staging], str], ...] = (_rival, _turret, _patrol, _hunter)
