"""Bakes the tables that come from bot games: `uv run python -m tools.bake_tables [dive-wins] [vetted-jobs]`.

Each table is stored with a fingerprint of its cells and its inputs, which a test works out again. The dive's
odds depend on the dive's code. The jobs depend on each map and one expert game on it, since most changes to the
skirmish's code do not touch them.
"""

import argparse
import ast
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType

from game.authoring.generator.layout import Attempt, MissionRequest, lay_out
from game.authoring.generator.tmx import tmx
from game.content import dive, skirmish, vetted_jobs
from game.content.jobs import REQUESTS
from game.content.vetting import table_for, vet
from game.paths import data_root
from game.rules.contracts import dive_wins
from game.rules.contracts.dive import MEASURED_CYCLES
from game.rules.dive.constants import SECURITIES
from game.rules.dive.run import Run
from game.translation import in_english

DIVES_A_CELL = 400
RULES = Path(dive_wins.__file__).parents[1]
DIVE_CODE = (*sorted((RULES / "dive").glob("*.py")), RULES / "contracts" / "dive.py")


def _hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _dives(security: int, cycles: int, games: int) -> list[dive.PlayedRun]:
    return [dive.play_game(Run((security,), cycles, choices=False), "expert", seed) for seed in range(games)]


def _logic(node: ast.AST) -> Iterator[object]:
    """The names, numbers and operators of some code, without its imports, comments or words."""
    if isinstance(node, ast.Constant):
        yield from [] if isinstance(node.value, str) else [node.value]
    elif not isinstance(node, ast.JoinedStr | ast.Import | ast.ImportFrom):
        yield from (
            [] if isinstance(node, ast.Expr) else [getattr(node, "id", getattr(node, "attr", type(node).__name__))]
        )
        for child in ast.iter_child_nodes(node):
            yield from _logic(child)


def dive_fingerprint(wins: tuple[tuple[int, ...], ...], code: Iterable[Path] = DIVE_CODE) -> str:
    return _hash(wins, [[*_logic(ast.parse(path.read_bytes()))] for path in code])


def job_fingerprint(attempts: Mapping[int, tuple[int, int]]) -> str:
    def probe(request: MissionRequest) -> tuple[object, ...]:
        attempt = Attempt(*attempts[request.seed])
        game = skirmish.play_game(table_for(request, attempt) or (), "expert", 0)
        return (
            tmx(lay_out(request, attempt, in_english), data_root()),
            game.won,
            game.turns,
            game.wounds,
            [tuple(f.at) for f in game.falls],
        )

    return _hash(attempts, [probe(request) for request in REQUESTS])


def _write(module: ModuleType, name: str, value: object, about: str, fingerprint: str) -> None:
    text = f'"""Written by `tools.bake_tables`. Do not edit."""\n\n{name} = {value!r}\n"""{about}"""\n'
    Path(module.__file__ or "").write_text(f'{text}FINGERPRINT = "{fingerprint}"\n', encoding="utf-8")


def bake_dive_wins() -> None:
    def percent(security: int, cycles: int) -> int:
        return round(100 * sum(game.won for game in _dives(security, cycles, DIVES_A_CELL)) / DIVES_A_CELL)

    wins = tuple(tuple(percent(security, cycles) for cycles in MEASURED_CYCLES) for security in SECURITIES)
    about = "By security, the expert bot's wins in a hundred at each of MEASURED_CYCLES."
    _write(dive_wins, "DIVE_WINS", wins, about, dive_fingerprint(wins))


def bake_vetted_jobs() -> None:
    kept = {request.seed: [*vet(request)][-1].attempt for request in REQUESTS}
    attempts = {seed: (attempt.layout, attempt.pressure) for seed, attempt in kept.items()}
    about = "By seed, the layout and the pressure that vetting keeps for each of the campaign's generated jobs."
    _write(vetted_jobs, "VETTED", attempts, about, job_fingerprint(attempts))


TABLES: dict[str, Callable[[], None]] = {"dive-wins": bake_dive_wins, "vetted-jobs": bake_vetted_jobs}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(TABLES)}; all by default")
    chosen = parser.parse_args().tables or list(TABLES)
    if unknown := set(chosen) - set(TABLES):
        parser.error(f"there is no table {min(unknown)}")
    for table in chosen:
        TABLES[table]()
