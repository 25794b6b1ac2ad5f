"""Charts, drawn by Vega-Lite as SVG. Series differ in shape as well as colour."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from lxml import etree
from markupsafe import Markup

from congress_platform.answers.formats import printable

WIDTH, HEIGHT = 340, 250
COLOURS = (
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#555555",
    "#cc79a7",
    "#b07c00",
)  # Okabe and Ito's, for the colour-blind
SHAPES = ("circle", "triangle-up", "square", "diamond", "cross", "triangle-down")
PARTY_STYLES = {"Democrat": 0, "Republican": 1, "Neither": 3}
SVG = "{http://www.w3.org/2000/svg}"


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    name: str = ""
    low: float | None = None
    high: float | None = None
    label: str = ""
    """Written beside it."""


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
    has_table: bool = True
    """Whether its figures are listed under it. If not, a table nearby must have them."""

    def _shown(self, value: float, axis: str) -> str:
        if axis == "x" and self.x_names:
            return self.x_names[int(value)]
        return f"{value:.1%}" if axis in self.percent else f"{value:,.3g}" if value % 1 else f"{value:,.0f}"

    def figures(self, point: Point) -> list[str]:
        """Just what is plotted."""
        y = self._shown(point.y, "y")
        if point.low is not None and point.high is not None:
            y += f" ({self._shown(point.low, 'y')} to {self._shown(point.high, 'y')})"
        return [self._shown(point.x, "x"), y]

    def _rows(self) -> list[dict[str, Any]]:
        rows, placed = [], list[Point]()
        points = [point for series in self.series.values() for point in series]
        across, up = (
            max(values) - min(values) or 1 for values in ([p.x for p in points], [p.y for p in points])
        )
        middle = min(point.x for point in points) + across / 2
        for name, point in sorted(
            ((n, p) for n, own in self.series.items() for p in own), key=lambda pair: -pair[1].y
        ):
            x, y = self.figures(point)
            tip = (
                point.name if self.ties else f"{point.name or name}. {self.x_label}: {x}. {self.y_label}: {y}"
            )
            label_y = point.y
            if point.label:  # below any in its way
                label_y = min([point.y, *(p.y - up / 20 for p in placed if abs(p.x - point.x) < across / 3)])
                placed.append(Point(point.x, label_y))
            rows.append(
                vars(point)
                | {"series": name, "tip": printable(tip), "label": printable(point.label), "label_y": label_y}
                | {"is_right": bool(point.x > middle)}
            )
        return rows

    def _spec(self, with_title: bool) -> dict[str, Any]:
        import altair as alt

        def axis(name: str, title: str) -> dict[str, Any]:
            shown: dict[str, Any] = {"format": "~%" if name in self.percent else "~r", "tickCount": 6}
            if name == "x" and self.x_names:
                shown = {
                    "values": list(range(len(self.x_names))),
                    "labelExpr": f"{list(self.x_names)}[datum.value]",
                }
            elif name == "x" and title == "Congress":
                shown["tickMinStep"] = 1
            scale: dict[str, Any] = (
                {"domain": [0, 1]} if self.diagonal else {"zero": False, "nice": False, "padding": 10}
            )
            return {"scale": scale, "axis": None if self.ties else {"title": title, **shown}}

        names = list(self.series)
        styles = [PARTY_STYLES.get(name, n) % len(COLOURS) for n, name in enumerate(names)]
        legend = (
            alt.Legend(title=None, orient="bottom", columns=2, labelLimit=190) if len(names) > 1 else None
        )
        colour = alt.Color(
            "series:N", scale={"domain": names, "range": [COLOURS[n] for n in styles]}, legend=legend
        )
        shape = alt.Shape(
            "series:N", scale={"domain": names, "range": [SHAPES[n] for n in styles]}, legend=legend
        )
        x, y = alt.X("x:Q", **axis("x", self.x_label)), alt.Y("y:Q", **axis("y", self.y_label))
        rows = self._rows()
        points, ties = (alt.Chart(alt.NamedData(name)).encode(x, y) for name in ("points", "ties"))
        layers = []
        if self.ties or self.diagonal:
            layers.append(
                ties.mark_rule(aria=False, color="#777", strokeWidth=0.7).encode(
                    x2="x2:Q",
                    y2="y2:Q",
                    opacity=alt.Opacity("opacity:Q", scale=None),
                    strokeDash=alt.StrokeDash("dashed:N", scale={"domain": [False, True]}, legend=None),
                )
            )
        if self.lines:
            layers.append(points.mark_line(aria=False, strokeWidth=1.2).encode(colour))
        if any(row["low"] is not None for row in rows):
            layers.append(points.mark_rule(aria=False).encode(colour, y="low:Q", y2="high:Q"))
        opacity = 0.6 if len(rows) > 150 else 1
        layers.append(
            points.mark_point(filled=True, size=36, opacity=opacity).encode(
                colour, shape, description="tip:N"
            )
        )
        if any(row["label"] for row in rows):
            side = {
                "align": alt.expr("datum.is_right ? 'right' : 'left'"),
                "dx": alt.expr("datum.is_right ? -5 : 5"),
            }
            named = points.transform_filter("datum.label != ''").encode(y="label_y:Q", text="label:N")
            layers += [
                named.mark_text(aria=False, fontWeight="bold", **side, **style)
                for style in ({"stroke": "white", "strokeWidth": 3}, {})
            ]
        chart = alt.layer(*layers).properties(
            width=WIDTH, height=HEIGHT, title=self.title if with_title else ""
        )
        chart = chart.configure_axis(labelFontSize=12, titleFontSize=12).configure_legend(labelFontSize=12)
        edges = self.ties or [(Point(0, 0), Point(1, 1), -1.0)]
        lines = [
            {
                "x": a.x,
                "y": a.y,
                "x2": b.x,
                "y2": b.y,
                "opacity": min(0.7, 0.1 + abs(weight)),
                "dashed": weight < 0,
            }
            for a, b, weight in edges
        ]
        return chart.configure_view(stroke=None).to_dict(validate=False) | {
            "datasets": {"points": rows, "ties": lines}
        }

    def svg(self, with_title: bool = False) -> str:
        """One image to a screen reader. Each mark's description becomes its tooltip."""
        import vl_convert

        root = etree.fromstring(vl_convert.vegalite_to_svg(self._spec(with_title), allowed_base_urls=[]))
        for node in root.iter():
            role, tip = node.get("role"), node.get("aria-label")
            for name in ("role", "aria-label", "aria-roledescription", "aria-hidden", "class"):
                node.attrib.pop(name, None)
            if role == "graphics-symbol" and node.tag == f"{SVG}path":
                etree.SubElement(node, f"{SVG}title").text = tip
        root.attrib.update({"role": "img", "aria-label": printable(self.title)})
        return etree.tostring(root, encoding="unicode")

    def __html__(self) -> str:
        return Markup(self.svg())
