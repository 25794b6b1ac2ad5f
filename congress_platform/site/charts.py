"""Charts as SVG. Every mark has a tooltip, and series differ in shape as well as colour."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup, escape

WIDTH, HEIGHT = 440, 320
LEFT, RIGHT, TOP, BOTTOM = 52, 14, 12, 44
COLOURS = (
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#555555",
    "#cc79a7",
    "#b07c00",
)  # Okabe and Ito's, for the colour-blind
SHAPES = (
    "m-3,0a3,3 0 1 0 6,0a3,3 0 1 0-6,0",
    "m0,-3.6l3.6,6.4h-7.2z",
    "m-3,-3h6v6h-6z",
    "m0,-4l4,4l-4,4l-4,-4z",
)
PARTY_STYLES = {"Democrat": 0, "Republican": 1}


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    tip: str
    low: float | None = None
    high: float | None = None
    label: str = ""
    link: str = ""


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    y_label: str
    series: dict[str, list[Point]]
    lines: bool = False
    diagonal: bool = False
    percent: str = ""
    """The axes, `x` or `y` or both, whose values are shares."""
    x_names: Sequence[str] = ()
    """Names for the x values 0, 1, 2, ..."""
    ties: list[tuple[Point, Point, float]] = field(default_factory=list)
    """Edges of a network, drawn without axes. A negative weight is dashed."""

    def _style(self, name: str) -> tuple[str, str]:
        is_parties = bool(PARTY_STYLES.keys() & self.series.keys())
        number = PARTY_STYLES.get(name, 3) if is_parties else list(self.series).index(name)
        return COLOURS[number % len(COLOURS)], SHAPES[number % len(SHAPES)]

    def svg(self) -> str:
        points = [point for series in self.series.values() for point in series]
        xs = _Axis(
            [point.x for point in points] + [0, 1] * self.diagonal,
            LEFT if not self.ties else RIGHT,
            WIDTH - RIGHT,
        )
        reach = [value for point in points for value in (point.y, point.low, point.high) if value is not None]
        ys = _Axis(reach + [0, 1] * self.diagonal, HEIGHT - (BOTTOM if not self.ties else TOP), TOP)
        parts = [] if self.ties else self._frame(xs, ys)
        if self.diagonal:
            parts.append(f'<path d="M{xs(0)},{ys(0)}L{xs(1)},{ys(1)}" stroke="#888" stroke-dasharray="4"/>')
        for one, other, weight in self.ties:
            dashes = ' stroke-dasharray="3"' if weight < 0 else ""
            parts.append(
                f'<path d="M{xs(one.x)},{ys(one.y)}L{xs(other.x)},{ys(other.y)}" stroke="#777" '
                f'opacity="{min(0.7, 0.1 + abs(weight)):.2f}" stroke-width=".6"{dashes}/>'
            )
        for name, series in self.series.items():
            colour, shape = self._style(name)
            parts.append(f'<g fill="{colour}" fill-opacity="{0.65 if len(points) > 150 else 1}">')
            if self.lines:
                parts.append(
                    f'<polyline fill="none" stroke="{colour}" '
                    f'points="{" ".join(f"{xs(p.x)},{ys(p.y)}" for p in series)}"/>'
                )
            for point in series:
                if point.low is not None and point.high is not None:
                    parts.append(
                        f'<path d="M{xs(point.x)},{ys(point.low)}V{ys(point.high)}" stroke="{colour}"/>'
                    )
                mark = (
                    f'<path d="M{xs(point.x)},{ys(point.y)}{shape}"><title>{escape(point.tip)}</title></path>'
                )
                parts.append(
                    f'<a href="{escape(point.link)}" tabindex="-1">{mark}</a>' if point.link else mark
                )
            parts.append("</g>")
        placed: list[tuple[float, float]] = []
        for point in sorted((point for point in points if point.label), key=lambda point: -point.y):
            x, y = xs(point.x), ys(point.y)
            y = max(
                [y, *(above + 12 for near, above in placed if abs(near - x) < 70)]
            )  # below any in its way
            placed.append((x, y))
            side = 'text-anchor="end" dx="-5"' if xs(point.x) > WIDTH / 2 else 'dx="5"'
            parts.append(
                f'<text x="{x}" y="{y}" dy="4" {side} font-weight="600" '
                f'stroke="#fff" stroke-width="3" paint-order="stroke">{escape(point.label)}</text>'
            )
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            f'aria-label="{escape(self.title)}"'
        )
        return (
            f'{opening} font-family="system-ui,sans-serif" font-size="12" fill="#222" '
            f'style="background:#fff">{"".join(parts)}</svg>'
        )

    def picture(self) -> str:
        """The chart with its title and legend, as a file of its own."""
        keys = (
            f'<text x="{LEFT + 125 * n}" y="38" fill="{self._style(name)[0]}">{escape(name)}</text>'
            for n, name in enumerate(self.series)
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT + 45}" '
            'font-family="sans-serif" font-size="12">'
            f'<rect width="100%" height="100%" fill="#fff"/>'
            f'<text x="{LEFT}" y="18" font-weight="600">{escape(self.title)}</text>'
            f'{"".join(keys)}<svg y="45" height="{HEIGHT}">{self.svg()}</svg></svg>'
        )

    def _frame(self, xs: "_Axis", ys: "_Axis") -> list[str]:
        def shown(value: float, axis: str) -> str:
            return f"{100 * value:.10g}%" if axis in self.percent else f"{value:.10g}"

        x_ticks: list[tuple[float, str]] = list(enumerate(self.x_names)) or [
            (tick, shown(tick, "x")) for tick in xs.ticks()
        ]
        return [
            *(
                (
                    f'<path d="M{LEFT},{ys(tick)}H{WIDTH - RIGHT}" stroke="#e4e4e4"/><text x="{LEFT - 5}" '
                    f'y="{ys(tick)}" dy="4" text-anchor="end">{shown(tick, "y")}</text>'
                )
                for tick in ys.ticks()
            ),
            *(
                f'<text x="{xs(tick)}" y="{HEIGHT - BOTTOM + 16}" text-anchor="middle">{escape(name)}</text>'
                for tick, name in x_ticks
            ),
            f'<text x="{(LEFT + WIDTH - RIGHT) / 2}" y="{HEIGHT - 8}" '
            f'text-anchor="middle">{escape(self.x_label)}</text>',
            f'<text transform="translate(11,{(HEIGHT - BOTTOM + TOP) / 2})rotate(-90)" '
            f'text-anchor="middle">{escape(self.y_label)}</text>',
        ]

    def __html__(self) -> str:
        if not any(self.series.values()):
            return ""
        keys = (
            (
                f'<span><svg viewBox="-5 -5 10 10" width="12" height="12"><path d="M0,0{shape}" '
                f'fill="{colour}"/></svg> {escape(name)}</span>'
            )
            for name in self.series
            for colour, shape in [self._style(name)]
        )
        legend = f'<p class="legend">{" ".join(keys)}</p>' if len(self.series) > 1 else ""
        return Markup(f"<figure><figcaption>{escape(self.title)}</figcaption>{self.svg()}{legend}</figure>")


class _Axis:
    def __init__(self, values: list[float], start: float, end: float) -> None:
        low, high = min(values, default=0), max(values, default=1)
        margin = 0.05 * (high - low) or 0.5
        self.low, self.high, self.start, self.end = low - margin, high + margin, start, end
        self.is_whole = all(value % 1 == 0 for value in values) and high > 1

    def __call__(self, value: float) -> float:
        return round(self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start), 1)

    def ticks(self) -> list[float]:
        rough = max((self.high - self.low) / 7, self.is_whole)
        step = next(step for n in (1, 2, 5, 10) if (step := n * 10 ** math.floor(math.log10(rough))) >= rough)
        return [
            round(n * step, 10) for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        ]
