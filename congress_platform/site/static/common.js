// Text from the data only ever enters the page as text nodes.
"use strict";

const waiting = {};
const loaded = {};
const byId = (id) => document.getElementById(id);

function receive(name, value) {
  waiting[name](value);
}

// A page opened from disk may not fetch, but it may load a script.
function load(name) {
  loaded[name] ??= new Promise((resolve) => {
    waiting[name] = resolve;
    document.head.append(make("script", { src: `data/${name}.js` }));
  });
  return loaded[name];
}

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.map((child) => child ?? ""));
  return node;
}

function table(heads, rows, classes = []) {
  const line = (tag, cells) => make("tr", {}, ...cells.map((cell, n) => make(tag, { className: classes[n] ?? "" }, cell)));
  const body = make("tbody", {}, ...rows.map((row) => line("td", row)));
  return make("div", { className: "scroll" }, make("table", {}, make("thead", {}, line("th", heads)), body));
}

function part(heading, heads, rows, classes) {
  return rows?.length ? [make("h2", {}, heading), table(heads, rows, classes)] : [];
}

function percent(chance) {
  if (chance == null) return "unknown";
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${(100 * chance).toFixed(chance > 0 && chance < 0.1 ? 1 : 0)}%`;
}

const words = (name) => name.replaceAll("_", " ");
const searchable = (text) => text.normalize("NFD").replace(/[\u0300-\u036f.'’]/g, "").toLowerCase();

// Shows the view that the address names, or the overview if `view` gives none.
function route(view) {
  async function show() {
    const key = location.hash.slice(1);
    const nodes = key && (await view(key));
    if (key !== location.hash.slice(1)) return;
    byId("detail").replaceChildren(...(nodes || []));
    byId("detail").hidden = !nodes;
    byId("overview").hidden = byId("sections").hidden = Boolean(nodes);
    if (nodes) scrollTo(0, 0);
  }
  addEventListener("hashchange", show);
  show();
}
