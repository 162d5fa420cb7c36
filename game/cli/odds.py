"""`hardwired odds`"""

import json
from argparse import Namespace
from collections.abc import Mapping
from typing import TypeVar

from game.authoring.value_readers import nearest
from game.cli.main import Failure
from game.engine.machine import Refused
from game.rules.skirmish.constants import DIE_SIZES, TIER_DICE
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.items.weapons import WEAPONS
from game.rules.skirmish.previews.duel import Fighter, odds
from game.rules.skirmish.terms import Body, Cap, Cover, Item, Protocol, Task
from game.tiled.model import canonical

T = TypeVar("T")
MODELS: dict[str, Protocol | tuple[int, Body]] = {
    **{protocol.slug: protocol for protocol in Protocol},
    **{f"d{die}": (tier, Body.HUMAN) for tier, die in TIER_DICE.items()},
    **{f"d{die}-{body.slug}": (tier, body) for tier, die in TIER_DICE.items() for body in Body},
}
_AIDS: tuple[Item | Cap, ...] = (
    *WEAPONS,
    Cap.TARGET_SYSTEM,
    Cap.WIRED_REFLEX,
    Cap.DERMAL_ARMOR,
    Cap.ADRENAL_BOOST,
    Cap.NANO_SHIELD,
)
ATTACKS: dict[str, Task | Item] = {
    "ranged": Task.RANGED,
    "melee": Task.MELEE,
    **{item.slug: item for item, rule in GRENADES.items() if not (rule.stuns or rule.screens)},
}
COVERS = {cover.slug: cover for cover in Cover} | {"heavy": Cover.HARD}


def _one_of(what: str, word: str, known: Mapping[str, T]) -> T:
    slug = canonical(word).replace("_", "-")
    if slug not in known:
        raise Failure(f'"{word}" is not {what}{nearest(slug, known)}; choose from {", ".join(known)}')
    return known[slug]


def _fighter(model: str, aids: list[str]) -> Fighter:
    kind = _one_of("a model", model, MODELS)
    has = tuple(_one_of("gear or a CAP", word, {aid.slug: aid for aid in _AIDS}) for word in aids)
    if has and not isinstance(kind, Protocol):
        raise Failure(f"{model} cannot have {has[0]}: H-SEC troopers have no gear and no CAPs")
    return Fighter(kind, has)


def run(options: Namespace) -> None:
    attacker, target = _fighter(options.attacker, options.aids), _fighter(options.target, options.target_aids)
    die = _one_of("a die", options.die, {f"{d}{size}": size for d in ("d", "") for size in DIE_SIZES})
    attack, cover = _one_of("an attack", options.attack, ATTACKS), _one_of("a kind of cover", options.cover, COVERS)
    if isinstance(attack, Item) and not isinstance(attacker.kind, Protocol):
        raise Failure(f"{options.attacker} cannot throw a grenade: H-SEC troopers have no gear")
    try:
        chances = dict(zip(("hit", "wound"), odds(attacker, target, attack, die, cover), strict=True))
    except Refused as refused:
        raise Failure(str(refused)) from refused
    exact = {name: f"{chance.numerator}/{chance.denominator}" for name, chance in chances.items()}
    if options.json:
        print(json.dumps(exact))
        return
    for name, chance in chances.items():
        print(f"{name.title():6} {float(chance):6.1%}  {exact[name]}")
