"""`hardwired measure`"""

import json
from argparse import Namespace

from game.authoring.maps.map_objects import on_table
from game.authoring.maps.setup import set_up
from game.cli.main import Failure
from game.content.missions import open_mission
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.previews.tape_measure import measure


def run(options: Namespace) -> None:
    tiled = open_mission(options.mission)
    world = set_up(tiled)
    for x, y in (options.start, options.end):
        if not (0 <= x <= tiled.width and 0 <= y <= tiled.height):
            raise Failure(f'{x:g},{y:g} is off the table, which is {tiled.width:g}" x {tiled.height:g}"')
    found = measure(world, on_table(options.start), on_table(options.end))
    walk = None if found.walk is None else found.walk / INCH
    if options.json:
        cover = found.cover.slug if found.cover else None
        print(
            json.dumps(
                {"range": found.range / INCH, "sight": found.cover is not None, "cover": cover, "walk": walk}
            )
        )
        return
    print(f'Range  {found.range / INCH:.2f}"')
    print("Sight  " + ("yes" if found.cover else "no"))
    print(f"Cover  {found.cover.slug if found.cover else '-'}")
    print("Walk   " + ("no legal move joins these points" if walk is None else f'{walk:.2f}"'))
