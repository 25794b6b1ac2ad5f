// The small charts of a bill's or a member's page. Vega's script alone is larger than such a page may be.
"use strict";

const COLOURS = ["#0072b2", "#d55e00", "#555555"];
const MARKS = ["m-3,0a3,3 0 1 0 6,0a3,3 0 1 0-6,0", "m0,-3.6l3.6,6.4h-7.2z", "m-3,-3h6v6h-6z"];

function drawn(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...nodes(children));
  return node;
}

function ticks(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = (high - low || 1) / 5;
  const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).find((size) => size >= rough);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(last - first, 1) + 1 }, (_, n) => Number(((first + n) * step).toPrecision(6)));
}

// A series has a name, a style, and points with x, y and perhaps `isMarked`. An axis has a label, and perhaps its
// ticks and their format. `line` joins the points, straight or in steps. `notes` are labels at an x, or at a point.
function plot(title, series, across, up, { line, notes = [], widest = 460 } = {}) {
  series = series.filter(({ points }) => points.length);
  if (!series.length) return null;
  const [width, height, left, top, bottom] = [Math.min(byId("view").clientWidth, widest), 280, 56, 22, 44];
  const scale = (axis, key, start, end) => {
    const marks = axis.ticks ?? ticks(series.flatMap(({ points }) => points.map((point) => point[key])));
    const [low, span] = [marks[0], marks.at(-1) - marks[0] || 1];
    return [marks, (value) => Math.round(10 * (start + ((value - low) / span) * (end - start))) / 10];
  };
  const [[xTicks, x], [yTicks, y]] = [scale(across, "x", left + 6, width - 36), scale(up, "y", height - bottom, top)];
  const label = (words, attributes) => drawn("text", { "text-anchor": "middle", ...attributes }, String(words));
  const picture = drawn("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title, "font-size": 12, fill: "#222" },
    yTicks.map((tick) => [drawn("path", { d: `M${left},${y(tick)}H${width - 30}`, stroke: "#e4e4e4" }), label(up.format?.(tick) ?? tick, { x: left - 5, y: y(tick) + 4, "text-anchor": "end" })]),
    xTicks.map((tick) => label(across.format?.(tick) ?? tick, { x: x(tick), y: height - bottom + 16 })),
    label(across.label, { x: (left + width - 30) / 2, y: height - 8 }),
    label(up.label, { transform: `translate(11,${(height - bottom + top) / 2})rotate(-90)` }),
    series.map(({ style, points }) => drawn("g", { fill: COLOURS[style], "fill-opacity": points.length > 30 && !line ? 0.45 : 1 },
      line && drawn("path", { fill: "none", stroke: COLOURS[style], "stroke-width": 2, d: points.map((p, n) => (!n ? `M${x(p.x)},${y(p.y)}` : line === "steps" ? `H${x(p.x)}V${y(p.y)}` : `L${x(p.x)},${y(p.y)}`)).join("") }),
      points.filter((p) => p.isMarked ?? true).map((p) => drawn("path", { d: `M${x(p.x)},${y(p.y)}${MARKS[style]}` })))));
  let taken = -Infinity;
  for (const note of notes) {
    if (note.y != null) {
      const side = x(note.x) > width / 2 ? { x: x(note.x) - 11, "text-anchor": "end" } : { x: x(note.x) + 11, "text-anchor": "start" };
      picture.append(drawn("circle", { cx: x(note.x), cy: y(note.y), r: 7, fill: "none", stroke: "#000", "stroke-width": 2.5 }),
        label(note.label, { ...side, y: y(note.y) + 4, "font-weight": 700, stroke: "#fff", "stroke-width": 4, "paint-order": "stroke" }));
    } else if (x(note.x) - taken >= 16) { // the table has those that there is no room for
      taken = x(note.x);
      picture.append(drawn("path", { d: `M${taken},${top - 4}V${height - bottom}`, stroke: "#999", "stroke-dasharray": 2 }), label(note.label, { x: taken, y: top - 8 }));
    }
  }
  const keys = series.map(({ name, style }) => make("span", {}, drawn("svg", { width: 14, height: 12, viewBox: "-5 -5 10 10", "aria-hidden": true }, drawn("path", { d: `M0,0${MARKS[style]}`, fill: COLOURS[style] })), name));
  return make("figure", { className: "drawn" }, make("figcaption", {}, title), picture, series.length > 1 && make("p", { className: "legend" }, keys));
}
