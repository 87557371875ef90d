"""The chart of a tournament: a bar for each bot's win rate, with its interval."""

from html import escape

from kilowatt.arena.tournament import Tournament
from kilowatt.core.protocol import Json

_PLOT, _TOP, _ROW, _LETTER = 480, 78, 40, 8


def chart(tournament: Tournament, summary: Json) -> str:
    bots = sorted(summary["bots"].items(), key=lambda item: -item[1]["win_rate"])
    left = 24 + _LETTER * max(len(name) for name, _ in bots)
    width, bottom = left + _PLOT + 200, _TOP + _ROW * len(bots)
    even = left + _PLOT / len(tournament.seats)
    title = f"{tournament.game}: a seat's win rate over {summary['games']:,} games, with 95% intervals"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {bottom + 36}" width="{width}" role="img"'
        f' font-family="sans-serif" font-size="14" fill="#1c2430"><title>{escape(title)}</title>',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="12" y="28" font-size="16" font-weight="bold">{escape(title)}</text>',
    ]
    for percent in range(0, 101, 20):
        x = left + _PLOT * percent / 100
        parts.append(f'<path d="M{x} {_TOP - 8}V{bottom}" stroke="#dde1e7"/>')
        parts.append(f'<text x="{x}" y="{bottom + 20}" text-anchor="middle">{percent}%</text>')
    parts += [_bar(name, bot, left, _TOP + _ROW * row + _ROW // 2) for row, (name, bot) in enumerate(bots)]
    parts.append(f'<path d="M{even:.1f} {_TOP - 12}V{bottom}" stroke="#9a4b00" stroke-dasharray="4 3"/>')
    parts.append(f'<text x="{even:.1f}" y="{_TOP - 18}" text-anchor="middle" fill="#9a4b00">even share</text>')
    return "\n".join([*parts, "</svg>\n"])


def _bar(name: str, bot: Json, left: int, y: int) -> str:
    low, high = bot["interval"]
    start, end = f"{left + _PLOT * low:.1f}", f"{left + _PLOT * high:.1f}"
    return (
        f'<text x="{left - 10}" y="{y + 5}" text-anchor="end">{escape(name)}</text>'
        f'<rect x="{left}" y="{y - 12}" width="{_PLOT * bot["win_rate"]:.1f}" height="24" fill="#7fb2e0"/>'
        f'<path d="M{start} {y - 6}v12m0-6H{end}m0-6v12" stroke="#1c2430" stroke-width="1.5" fill="none"/>'
        f'<text x="{left + _PLOT + 12}" y="{y + 5}">{bot["win_rate"]:.1%} ({low:.1%} to {high:.1%})</text>'
    )
