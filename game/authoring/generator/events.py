"""What makes a generated mission react: a specialist on watch, an ambush, lines on the radio and a quiet start."""

from random import Random

from game.authoring.generator.mission_types import Staging

LOOKOUTS = ("marksman", "shield-bearer", "spotter", "field-medic", "grenadier", "jammer")
AMBUSHES = (
    ("hound", "Something just came off its leash, {where}."),
    ("grenadier", "Movement {where}. That one has a launcher, so keep your feet moving."),
    ("netrunner", "Someone else has jacked in {where}. They are after your work."),
    ("shield-bearer", "A shield has come out {where}. Do not waste shots on the front of it."),
    ("captain", "An officer has turned up {where}, and is picking one of you out."),
)
QUIET_UNTIL = 3
QUIET_SHARE = 0.5


def script(staging: Staging, chance: Random) -> str:
    """Add the specialists and triggers. Returns what the briefing should add."""
    draft, (name, (x, y)) = staging.draft, staging.aside
    draft.add(
        "guard", (staging.far[0], staging.far[1] + 2.4), unit=chance.choice(LOOKOUTS), guards=staging.charges[-1]
    )
    unit, line = chance.choice(AMBUSHES)
    ambush = draft.add("guard", (x + 1.65, y), unit=unit, reserve=True)
    first = next(item for item in draft.items if item.kind == "objective")
    say = line.format(where=f"{staging.site.within} {name}")
    draft.add("trigger", (1, -2), when="met", target=first, speaker="Handler", say=say, bring=ambush)
    if chance.random() >= QUIET_SHARE:
        draft.add(
            "trigger", (2, -2), when="turn", turn=1, speaker="Handler", say="They are expecting you. Be quick."
        )
        return ""
    draft.properties["quiet_until"] = QUIET_UNTIL
    draft.add("trigger", (2, -2), when="alarm", speaker="Handler", say="That is the alarm. No more tiptoeing.")
    return f" Nobody knows that you are coming until turn {QUIET_UNTIL}, unless you are seen or heard."
