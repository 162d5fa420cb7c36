"""What follows an `@` word."""

import difflib
import re

from game.rules.solo.parser.findings import Fault, quoted, unknown
from game.rules.solo.terms import slug
from game.translation import tr

LARGEST = 999_999
LISTS = ("armour", "armor", "aim", "loot", "tactics")
"""Settings whose value goes on past a comma."""
TITLED = ("book", "act")
"""Instructions whose bare words are the author's own, commas and all."""
_THOUSANDS = re.compile(r"(?<![\w,.])[0-9]{1,3}(?:[, '][0-9]{3})+(?![\w]|,[0-9])")
_QUOTATION = re.compile('"([^"]*)"|\u201e([^"]*)"|\u00ab ?([^\u00bb]*?) ?\u00bb|\u00bb([^\u00ab]*)\u00ab')
_SINGLE_QUOTATION = re.compile(r"(?<![^ =])'([^\"=]+?)'(?![^ ,;])")
_WORD = re.compile(r'([,;]?) ?((?:[^\s",;]|"[^"]*")+)')


def ungrouped(text: str) -> str:
    """The text with the likes of 1,000 written as 1000."""
    return _THOUSANDS.sub(lambda found: re.sub("[, ']", "", found[0]), text)


def number(what: str, text: str, low: int = 0, high: int = LARGEST) -> int:
    digits = re.sub(r"^([+-]) ", r"\1", text.replace("\u2013", "-"))
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", digits) or not low <= int(digits) <= high:
        raise Fault(
            tr(
                "{what} must be a whole number from {low} to {high}, not {text}",
                what=what,
                low=low,
                high=high,
                text=quoted(text),
            )
        )
    return int(digits)


def straightened(text: str) -> str:
    """The text with any language's quotation marks as plain ones."""
    text = _QUOTATION.sub(lambda found: '"' + "".join(filter(None, found.groups())) + '"', text)
    parts = text.split('"')
    parts[::2] = [_SINGLE_QUOTATION.sub(r'"\1"', part) for part in parts[::2]]
    return '"'.join(parts)


class Arguments:
    """Bare words, and `key=value` pairs, with spaces or commas between. Whatever is not taken is a fault."""

    def __init__(self, verb: str, text: str) -> None:
        parts = straightened(text).split('"')
        if len(parts) % 2 == 0:
            raise Fault(tr("a quotation mark is not closed"))
        self.verb, self.words, self._pairs, self._asked = verb, list[str](), dict[str, str](), list[str]()
        parts[::2] = [re.sub(r" ?([=,;]) ?", r"\1", part) for part in parts[::2]]
        if verb not in ("fight", "flag", *TITLED):
            parts[::2] = map(ungrouped, parts[::2])
        last = ""
        for comma, word in _WORD.findall('"'.join(parts)):
            last = self._add(comma, word, last)

    def _add(self, comma: str, word: str, last: str) -> str:
        """Take one word in. `last` is the setting before it, if any, and the result is that for the next."""
        key, equals, value = word.partition("=")
        if equals and '"' not in key:
            if slug(key) in self._pairs:
                raise Fault(tr("{key} is given twice", key=quoted(key)))
            self._pairs[slug(key)] = value.replace('"', "")
            return slug(key)
        word = word.replace('"', "")
        if comma and last and (last in LISTS or (word.isdigit() and self.verb != "fight")):
            self._pairs[last] += f",{word}"
            return last
        if comma and self.verb in TITLED and self.words[self.verb == "act" :] and slug(word) != "noise":
            self.words[-1] += comma
        self.words.append(word)
        return ""

    def word(self, what: str) -> str:
        if not self.words or not self.words[0].strip():
            raise Fault(tr("@{verb} needs {what}", verb=self.verb, what=what))
        return self.words.pop(0).strip()

    def rest(self, what: str = "") -> str:
        """The remaining words as one, which may be none unless `what` says what is needed."""
        text, self.words = " ".join(self.words).strip(), []
        if what and not text:
            raise Fault(tr("@{verb} needs {what}", verb=self.verb, what=what))
        return text

    def switch(self, name: str) -> bool:
        before, self.words = len(self.words), [word for word in self.words if slug(word) != name]
        return len(self.words) < before

    def opens_with(self, name: str) -> bool:
        """Take the word if it comes first: as `switch`, for a word that means something else further on."""
        found = bool(self.words) and slug(self.words[0]) == name
        del self.words[:found]
        return found

    def text(self, key: str, *spellings: str) -> str | None:
        self._asked.append(key)
        return next((self._pairs.pop(each) for each in (key, *spellings) if each in self._pairs), None)

    def names(self, key: str, *spellings: str) -> list[str]:
        return [name for name in (self.text(key, *spellings) or "").split(",") if name]

    def maybe(self, key: str, low: int = 0, high: int = LARGEST, *spellings: str) -> int | None:
        text = self.text(key, *spellings)
        return None if text is None else number(f"{key}=", text, low, high)

    def needed_text(self, key: str, *spellings: str) -> str:
        if (text := self.text(key, *spellings)) is None:
            misspelt = difflib.get_close_matches(key, self._pairs, 1)
            raise Fault(
                tr("@{verb} needs {key}=", verb=self.verb, key=key)
                + (tr(", and has {misspelt}", misspelt=quoted(misspelt[0])) if misspelt else "")
            )
        return text

    def needed(self, key: str, low: int = 0, high: int = LARGEST, *spellings: str) -> int:
        return number(f"{key}=", self.needed_text(key, *spellings), low, high)

    def pairs(self) -> dict[str, str]:
        taken, self._pairs = self._pairs, {}
        return taken

    def done(self) -> None:
        for key in self._pairs:
            raise unknown(
                f"@{self.verb} setting",
                key,
                self._asked,
                tr("it takes {items}", items=", ".join(self._asked) or "none"),
            )
        for word in self.words:
            raise Fault(tr("@{verb} has no use for {word}", verb=self.verb, word=quoted(word)))
