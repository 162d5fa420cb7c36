"""`hardwired list`"""

import json
from argparse import Namespace

from game.content.library import listings
from game.tiled.model import printable


def run(options: Namespace) -> None:
    found = listings()
    if options.json:
        rows = [
            {
                "name": each.name,
                "mode": each.mode,
                "title": each.title,
                "difficulty": each.difficulty and each.difficulty.slug,
            }
            for each in found
        ]
        print(json.dumps(rows))
        return
    width = max(len(each.name) for each in found)
    for each in found:
        difficulty = each.difficulty.slug if each.difficulty else "-"
        print(printable(f"{each.name:{width}}  {each.mode:8}  {difficulty:8}  {each.title}"))
