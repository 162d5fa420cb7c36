"""Names for agents, their contracts and what they steal."""

from collections.abc import Collection, Iterator
from itertools import count

from game.rules.crew import Protocol

CODE_COLOURS = [
    "Amber",
    "Ashen",
    "Black",
    "Cobalt",
    "Copper",
    "Crimson",
    "Glass",
    "Iron",
    "Ivory",
    "Jade",
    "Neon",
    "Paper",
    "Silver",
]
CODE_BEASTS = [
    "Carp",
    "Crane",
    "Cricket",
    "Dragon",
    "Eel",
    "Fox",
    "Heron",
    "Koi",
    "Magpie",
    "Mantis",
    "Moth",
    "Orchid",
    "Owl",
    "Pangolin",
    "Sparrow",
    "Tiger",
    "Viper",
]
HANDLES = {
    Protocol.RONIN: ("Kestrel", "Rook", "Longview", "Marrow", "Ishida", "Tally", "Corvid", "Dace"),
    Protocol.RAZOR: ("Vesper", "Mei Feng", "Switch", "Nettle", "Cinder", "Jin", "Quill", "Sable"),
    Protocol.SPLICER: ("Packet", "Wren", "Null", "Abacus", "Tam", "Sprite", "Lattice", "Echo"),
    Protocol.SAWBONES: ("Suture", "Doc Anand", "Mercy", "Gauze", "Okoro", "Tonic", "Bishop", "Poppy"),
}
CONTRACTS = {
    Protocol.RONIN: ("Rooftop overwatch", "Bodyguard for hire", "Armoured escort", "Range instructor"),
    Protocol.RAZOR: ("Debt collection", "Cage fights", "Club door", "Repossessions"),
    Protocol.SPLICER: ("Forged identities", "Odds fixing", "Pirate relay", "Record scrubbing"),
    Protocol.SAWBONES: ("Back-room clinic", "Grey-market implants", "Ringside medic", "Custom tonics"),
}
_OWNERS = (
    "Han Chou",
    "Harbour Authority",
    "Yintai",
    "Shunyi Union",
    "Ceasefire Office",
    "Tidewall Bank",
    "Lantern",
)
_SECRETS = (
    "payroll",
    "patrol rota",
    "bribe ledger",
    "gene patents",
    "door codes",
    "merger drafts",
    "drone firmware",
    "informer list",
    "trial results",
    "shipping manifests",
    "board minutes",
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
