from pathlib import Path

from kilowatt.arena import Tournament

ROOT = Path(__file__).parents[2]


def entrant(name):
    return f"tests.arena.entrants:{name}"


def short(*seats, games=6, seed=1, **options):
    """A tournament of quick games."""
    return Tournament("classic", seats, games, seed, {"first_game": True, **options}, home=str(ROOT))


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
