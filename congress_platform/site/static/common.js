// Text from the data only ever enters the page as text nodes.
"use strict";

let rules; // from site/rules.py
const loaded = new Map();
const byId = (id) => document.getElementById(id);
const asked = () => new URLSearchParams(location.search);

// Each file of data calls this with compressed JSON.
function receive(packed) {
  document.currentScript.packed = packed;
}

// A page opened from disk may not fetch, but it may load a script.
function load(path) {
  if (!loaded.has(path)) {
    const script = make("script", { src: `${path}.js` });
    const arrived = new Promise((resolve, reject) => Object.assign(script, { onload: resolve, onerror: reject }));
    document.head.append(script);
    loaded.set(path, arrived.then(() => unpack(script.packed)).catch(() => {
      loaded.delete(path);
      throw new Error("Some of this page's data did not load. Check your connection, and reload the page.");
    }).finally(() => script.remove()));
  }
  return loaded.get(path);
}

function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

// Runs a page's drawing, and says so if it fails.
async function attempt(draw) {
  try {
    rules ??= await load("data/site");
    await draw();
  } catch (error) {
    byId("count")?.replaceChildren();
    byId("download")?.setAttribute("hidden", "");
    show(make("p", { className: "problem", role: "alert" }, error.message));
  }
}

const nodes = (children) => children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
const show = (...children) => byId("view").replaceChildren(...nodes(children));

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...nodes(children));
  return node;
}

function entitle(title) {
  byId("title").textContent = title;
  document.title = `${title}${rules.isSimulated ? " (simulated)" : ""} · Congress forecasts`;
}

const text = (...children) => make("p", {}, ...children);
const aside = (...children) => make("p", { className: "aside" }, ...children);
const link = (label, page, query) => make("a", { href: query ? `${page}?${new URLSearchParams(query)}` : page }, label);
const folded = (label, ...children) => make("details", {}, make("summary", {}, label), ...children);
const joined = (parts, between) => nodes(parts.map((part, n) => [n > 0 && between, part]));

function part(heading, ...children) {
  return nodes(children).length > 0 && make("section", {}, make("h2", {}, heading), ...children);
}

// `kinds` has a letter for each column: n for a figure, i for a short label, t for text.
function table(label, heads, rows, kinds) {
  const isWordy = kinds.includes("t", 1) && heads.length > 2;
  const line = (tag, cells) => make("tr", {}, cells.map((content, n) => {
    const cell = make(tag, { className: { n: "n", i: "id" }[kinds[n]] ?? "" }, content);
    if (isWordy && n > 1 && heads[n] !== "Event") cell.dataset.head = heads[n];
    return cell;
  }));
  const whole = make("table", { className: isWordy ? "wordy" : "" }, make("thead", {}, line("th", heads)), make("tbody", {}, rows.map((row) => line("td", row))));
  return rows.length > 0 && make("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: label }, whole);
}

function percent(chance) {
  if (chance == null) return "unknown";
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${(100 * chance).toFixed(chance > 0 && chance < 0.1 ? 1 : 0)}%`;
}

const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
const shortened = (words, letters = 160) => (words?.length > letters ? `${words.slice(0, letters).replace(/ \S*$/, "")}…` : words);
const ordinal = (n) => n + ((n % 100 < 11 || n % 100 > 13) && ["st", "nd", "rd"][(n % 10) - 1] || "th");
const congressOf = (id) => Number(id.split("-")[1]);

function cite(id, withCongress) {
  const [, kind, number, congress] = id.match(/^([a-z]+)(\d+)-(\d+)$/);
  return `${rules.citations[kind]} ${number}${withCongress ? ` (${ordinal(congress)})` : ""}`;
}

const billLink = (id, withCongress) => link(cite(id, withCongress), "bill.html", { id });
const memberLink = (label, id, congress) => link(label, "member.html", congress ? { id, congress } : { id });
const committeeLink = (id) => (Object.hasOwn(rules.committees, id) ? link(rules.committees[id], `committee-${id}.html`) : "A committee that our sources do not name");

// All that is said of a bill, or nothing if we have none of that id.
async function loadBill(id) {
  const [, kind, number, congress] = id.match(/^([a-z]+)(\d+)-(\d+)$/) ?? [];
  const file = Math.floor(number / rules.inAFile);
  if (!rules.files[`${kind}-${congress}`]?.includes(file)) return null;
  return (await load(`bills-${congress}/${kind}-${file}`)).find((bill) => bill.bill_id === id);
}

async function loadList(congress) {
  const list = await load(`bills-${congress}/list`);
  list.bills ??= list.rows.map((row) => {
    const bill = { congress };
    list.columns.forEach((column, n) => (bill[column] = row[n]));
    return bill;
  });
  return list.bills;
}

function listedBill(bill, details, beside) {
  const odds = bill.p_enact != null && make("p", { className: "odds" }, make("strong", {}, percent(bill.p_enact)), "chance of law");
  const title = text(link([make("strong", {}, cite(bill.id, true)), " ", shortened(bill.name)], "bill.html", { id: bill.id }));
  return make("li", {}, make("div", {}, title, details), beside ?? odds);
}

// A choice in the address that the list lacks stays in view, so that the filter is never silently dropped.
function offer(select, options, chosen, unknown = "Not one that we know") {
  if (!options.some(([value]) => String(value) === chosen)) options = [...options, [chosen, unknown]];
  const key = JSON.stringify(options);
  if (select.offered !== key) select.replaceChildren(...options.map(([value, label]) => make("option", { value }, label)));
  Object.assign(select, { offered: key, value: chosen });
}

// Keeps a form and the address in step. A run of typing is one step back.
function followForm(form, draw) {
  let isTyping = false;
  function change(name, value, isTyped) {
    const query = asked();
    if (value) query.set(name, value);
    else query.delete(name);
    if (name !== "shown") query.delete("shown");
    const address = `${location.pathname}?${query}`.replace(/\?$/, "");
    if (String(query) !== String(asked())) history[(isTyped && isTyping) || name === "shown" ? "replaceState" : "pushState"](null, "", address);
    isTyping = isTyped;
    return attempt(draw);
  }
  function restore() {
    isTyping = false;
    form.elements.q.value = asked().get("q") ?? "";
    attempt(draw);
  }
  form.oninput = ({ target }) => change(target.name, target.value, target.name === "q");
  form.onsubmit = (event) => {
    event.preventDefault();
    change("q", form.elements.q.value, false);
  };
  addEventListener("popstate", restore);
  restore();
  return change;
}
