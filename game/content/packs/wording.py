"""What a pack is and holds, in words."""

from collections import Counter
from collections.abc import Iterable

from game.content.packs.details import Details
from game.content.projects import Kind
from game.translation import tr, tr_plural


def credited(details: Details) -> str:
    title = f'"{details.title}" {details.version}'.strip()
    return tr("{title} by {author}", title=title, author=details.author) if details.author else title


def counted(kinds: Iterable[Kind]) -> str:
    """Such as "2 missions, 1 unit"."""
    counts = Counter(kinds)
    words = {
        Kind.MISSION: tr_plural("{count} mission", "{count} missions", counts[Kind.MISSION]),
        Kind.CAMPAIGN: tr_plural("{count} campaign", "{count} campaigns", counts[Kind.CAMPAIGN]),
        Kind.BATTLE: tr_plural("{count} battle", "{count} battles", counts[Kind.BATTLE]),
        Kind.BOOK: tr_plural("{count} book", "{count} books", counts[Kind.BOOK]),
        Kind.UNIT: tr_plural("{count} unit", "{count} units", counts[Kind.UNIT]),
    }
    return ", ".join(text for kind, text in words.items() if counts[kind])


def file_size(size: int) -> str:
    if size < 10**6:
        return tr("{size} kB", size=max(round(size / 1000), 1))
    return tr("{size:.1f} MB", size=size / 10**6)
