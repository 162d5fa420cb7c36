"""Odds, saves and replays."""

from game.cli.options import Commands


def add(commands: Commands) -> None:
    odds = commands.add("odds", "the exact chances of one attack", json=True)
    odds.add_argument(
        "attacker", metavar="ATTACKER", help="ronin, razor, splicer, sawbones, d6, d8, d10, d8-drone..."
    )
    odds.add_argument("target", metavar="TARGET", help="a model, named in the same way")
    odds.add_argument("--die", default="d10", help="d6, d8 or d10 (the default); H-SEC use their own")
    odds.add_argument("--attack", default="ranged", help="ranged (the default), melee, frag or emp")
    odds.add_argument(
        "--cover", default="none", metavar="KIND", help="none (the default), obstruction, light or hard"
    )
    for flag, dest, whose in (("--with", "aids", "attacker"), ("--target-with", "target_aids", "target")):
        words = f"the {whose}'s gear or running CAP, such as smart-ammo or dermal-armor; may be repeated"
        odds.add_argument(flag, dest=dest, action="append", default=[], metavar="X", help=words)

    resume = commands.add("resume", "go on with a saved game")
    resume.add_argument("file", nargs="?", metavar="SAVE", help="a file or a save's name; default: the latest")
    resume.set_defaults(watch=False)

    replay = commands.add("replay", "watch a mission, dive, book or battle again", module="resume")
    replay.add_argument("file", metavar="FILE")
    replay.set_defaults(watch=True)
