"""Names for agents, their contracts and what they steal."""

from collections.abc import Collection, Iterator
from itertools import count

from game.rules.crew import Protocol
from game.translation import tr

CODE_COLOURS = [
    tr("Amber"),
    tr("Ashen"),
    tr("Black"),
    tr("Cobalt"),
    tr("Copper"),
    tr("Crimson"),
    tr("Glass"),
    tr("Iron"),
    tr("Ivory"),
    tr("Jade"),
    tr("Neon"),
    tr("Paper"),
    tr("Silver"),
]
CODE_BEASTS = [
    tr("Carp"),
    tr("Crane"),
    tr("Cricket"),
    tr("Dragon"),
    tr("Eel"),
    tr("Fox"),
    tr("Heron"),
    tr("Koi"),
    tr("Magpie"),
    tr("Mantis"),
    tr("Moth"),
    tr("Orchid"),
    tr("Owl"),
    tr("Pangolin"),
    tr("Sparrow"),
    tr("Tiger"),
    tr("Viper"),
]
HANDLES = {
    Protocol.RONIN: (
        tr("Rook"),
        tr("Osprey"),
        tr("Longview"),
        tr("Marrow"),
        tr("Ishida"),
        tr("Flint"),
        tr("Corvid"),
        tr("Dace"),
    ),
    Protocol.RAZOR: (
        tr("Vesper"),
        tr("Mei Feng"),
        tr("Switch"),
        tr("Nettle"),
        tr("Cinder"),
        tr("Jin"),
        tr("Quill"),
        tr("Sable"),
    ),
    Protocol.SPLICER: (
        tr("Packet"),
        tr("Cipher"),
        tr("Null"),
        tr("Abacus"),
        tr("Tam"),
        tr("Sprite"),
        tr("Lattice"),
        tr("Echo"),
    ),
    Protocol.SAWBONES: (
        tr("Suture"),
        tr("Doc Anand"),
        tr("Mercy"),
        tr("Gauze"),
        tr("Okoro"),
        tr("Tonic"),
        tr("Bishop"),
        tr("Poppy"),
    ),
}
CONTRACTS = {
    Protocol.RONIN: (
        tr("Rooftop overwatch"),
        tr("Bodyguard for hire"),
        tr("Armoured escort"),
        tr("Range instructor"),
    ),
    Protocol.RAZOR: (tr("Debt collection"), tr("Cage fights"), tr("Club door"), tr("Repossessions")),
    Protocol.SPLICER: (tr("Forged identities"), tr("Odds fixing"), tr("Pirate relay"), tr("Record scrubbing")),
    Protocol.SAWBONES: (
        tr("Back-room clinic"),
        tr("Grey-market implants"),
        tr("Ringside medic"),
        tr("Custom tonics"),
    ),
}
_OWNERS = (
    tr("Han Chou"),
    tr("Harbour Authority"),
    tr("Yintai"),
    tr("Shunyi Union"),
    tr("Ceasefire Office"),
    tr("Tidewall Bank"),
    tr("Lantern"),
)
_SECRETS = (
    tr("payroll"),
    tr("patrol rota"),
    tr("bribe ledger"),
    tr("gene patents"),
    tr("door codes"),
    tr("merger drafts"),
    tr("drone firmware"),
    tr("informer list"),
    tr("trial results"),
    tr("shipping manifests"),
    tr("board minutes"),
)


def _handles(protocol: Protocol) -> Iterator[str]:
    for round_ in count(1):
        yield from (f"{handle} {round_}" if round_ > 1 else handle for handle in HANDLES[protocol])


def handle(protocol: Protocol, taken: Collection[str]) -> str:
    return next(name for name in _handles(protocol) if name not in taken)


def contract(protocol: Protocol, number: int) -> str:
    return CONTRACTS[protocol][number % len(CONTRACTS[protocol])]


def paydata_name(number: int) -> str:
    """The two lists share no factor, so 77 pass before one comes again, and no crew holds that many."""
    return f"{_OWNERS[number % len(_OWNERS)]} {_SECRETS[number % len(_SECRETS)]}"


def code_name(seed: int) -> str:
    """What tells one campaign from another in a list of saves."""
    return f"{CODE_COLOURS[seed % len(CODE_COLOURS)]} {CODE_BEASTS[seed % len(CODE_BEASTS)]}"
