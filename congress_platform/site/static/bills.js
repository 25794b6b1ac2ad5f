// Search and filters. The address holds the whole state.
"use strict";

const PAGE = 50;
const FEW = 12; // members named above the bills
const CHANCES = { "0.01": "1% or more", "0.1": "10% or more", "0.5": "50% or more", "0.9": "90% or more" };
const later = (a, b) => (a === b ? 0 : (a ?? "") < (b ?? "") ? 1 : -1);
const SORTS = {
  law: ["Chance of law", (a, b) => (b.p_enact ?? -1) - (a.p_enact ?? -1) || (b.status === "enacted") - (a.status === "enacted")],
  committee: ["Chance in committee", (a, b) => ((b.p_survive ?? 1) % 1) - ((a.p_survive ?? 1) % 1)],
  acted: ["Last action", (a, b) => later(a.acted_on, b.acted_on)],
  introduced: ["Newest", (a, b) => later(a.introduced_on, b.introduced_on)],
  number: ["Number", () => 0],
};
const FILTERS = {
  chamber: (bill, chamber) => bill.id[0] === chamber[0],
  committee: (bill, id) => bill.committees.includes(id),
  subject: (bill, subject) => bill.subject === subject,
  sponsor: (bill, id) => bill.sponsor === id,
  stage: (bill, stage) => (stage === "open" ? !bill.is_final : stage === "decided" ? bill.is_final : bill.status === stage),
  chance: (bill, least) => bill.p_enact >= Number(least),
};
const shelves = new Map();
let turn = 0;

// The bills of some Congresses, and what their filters can offer.
async function shelf(congresses) {
  const key = congresses.join();
  const [lists, people] = await Promise.all([
    Promise.all(congresses.toReversed().map(loadList)),
    Promise.all(congresses.map((congress) => load(`bills-${congress}/people`))),
  ]);
  if (!shelves.has(key)) {
    const bills = lists.flat();
    const labels = Object.assign({}, ...people.map(({ labels }) => labels));
    const used = (names, values) => {
      const found = new Set(values);
      return Object.entries(names).filter(([value]) => found.has(value));
    };
    const members = (await load("data/members")).toSorted((a, b) => a.surname.join().localeCompare(b.surname.join()));
    shelves.set(key, {
      bills,
      labels: Object.fromEntries(congresses.map((congress, n) => [congress, people[n].labels])),
      byKey: new Map(bills.map((bill) => [bill.id, bill])),
      committee: used(rules.committees, bills.flatMap((bill) => bill.committees)),
      subject: used(rules.subjects, bills.map((bill) => bill.subject)),
      sponsor: used(Object.fromEntries(members.map(({ id, label }) => [id, labels[id] ?? label])), bills.map((bill) => bill.sponsor)),
    });
  }
  return shelves.get(key);
}

function offerAll(query, congress, held, members) {
  const chosen = (name) => query.get(name) ?? "";
  const options = {
    chamber: [["house", "House"], ["senate", "Senate"]],
    committee: held.committee,
    subject: held.subject,
    sponsor: held.sponsor,
    stage: [["open", "Undecided"], ["decided", "Decided"], ...Object.entries(rules.statuses)],
    chance: Object.entries(CHANCES),
  };
  const names = {
    committee: rules.committees[chosen("committee")],
    subject: rules.subjects[chosen("subject")],
    sponsor: members.find(({ id }) => id === chosen("sponsor"))?.label,
  };
  for (const [name, own] of Object.entries(options)) offer(byId(name), [["", "Any"], ...own], chosen(name), names[name]);
  offer(byId("congress"), [["all", "All"], ...rules.withBills.toReversed().map((n) => [n, `${ordinal(n)}, ${1787 + 2 * n}`])], congress);
  offer(byId("sort"), [["", chosen("q").trim() ? "Best match" : "Likeliest first"], ...Object.entries(SORTS).map(([key, [label]]) => [key, label])], chosen("sort"));
}

function others(typed, members) {
  const people = searchMembers(typed, members);
  const words = keyWords(wordsOf(typed)).filter((word) => word !== "committee");
  const committees = Object.keys(rules.committees).filter((id) => words.length && words.every((word) => wordsOf(rules.committees[id]).includes(word)));
  const more = people.length > FEW && ["; ", link(`all ${people.length} members`, "members.html", { q: typed })];
  return nodes([
    people.length > 0 && text(make("strong", {}, "Members: "), joined(people.slice(0, FEW).map(({ label, id }) => memberLink(label, id)), "; "), more),
    committees.length > 0 && text(make("strong", {}, "Committees: "), joined(committees.map(committeeLink), "; ")),
  ]);
}

function download(bills, held) {
  const cell = (value) => `"${String(value ?? "").replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const heads = "bill_id bill congress name sponsor committees subject stage introduced_on last_action_on p_survive p_enact is_simulated".split(" ");
  const rows = bills.map((bill) => [
    bill.id, cite(bill.id), bill.congress, bill.name, held.labels[bill.congress][bill.sponsor], bill.committees.map((id) => rules.committees[id]).join("; "),
    rules.subjects[bill.subject], bill.standing, bill.introduced_on, bill.acted_on, bill.p_survive, bill.p_enact, rules.isSimulated,
  ]);
  const file = new Blob(["\ufeff", ...[heads, ...rows].map((row) => `${row.map(cell).join()}\r\n`)], { type: "text/csv" }); // the mark tells Excel that it is UTF-8
  make("a", { href: URL.createObjectURL(file), download: rules.isSimulated ? "simulated-bills.csv" : "bills.csv" }).click();
}

async function draw() {
  const [own, query] = [++turn, asked()];
  const typed = (query.get("q") ?? "").trim();
  const congress = query.get("congress") ?? (typed ? "all" : String(rules.withBills.at(-1) ?? "all"));
  const congresses = rules.withBills.filter((n) => congress === "all" || String(n) === congress);
  byId("count").textContent = "Loading the bills…";
  const [members, held, matches] = await Promise.all([load("data/members"), shelf(congresses), typed && searchBills(typed, congresses)]);
  if (own !== turn) return;
  offerAll(query, congress, held, members);
  let bills = matches ? matches.map(({ id }) => held.byKey.get(id)).filter(Boolean) : [...held.bills];
  for (const [name, fits] of Object.entries(FILTERS)) {
    const value = query.get(name);
    if (value) bills = bills.filter((bill) => fits(bill, value));
  }
  const sort = Object.keys(SORTS).find((key) => key === query.get("sort")) ?? (!matches && "law");
  if (sort) bills.sort(SORTS[sort][1]);
  const shown = bills.slice(0, Math.max(Number(query.get("shown")) || 0, PAGE));
  const ids = new Set(shown.map(({ id }) => id));
  const matched = new Map((matches || []).filter(({ id }) => ids.has(id)).map(({ id, name }) => [id, name]));
  const list = make("ol", { className: "bills" }, shown.map((bill) => {
    const name = matched.get(bill.id);
    const facts = [bill.standing, held.labels[bill.congress][bill.sponsor], bill.acted_on && `last action ${bill.acted_on}`];
    if (sort === "committee" && bill.p_survive < 1) facts.push(bill.p_survive && `${percent(bill.p_survive)} chance of getting past committee`);
    return listedBill(bill, [name && name !== bill.name && aside(`Found as: ${shortened(name)}`), aside(facts.filter(Boolean).join(" · "))]);
  }));
  const more = make("button", {}, `Show more (${(bills.length - shown.length).toLocaleString("en")} left)`);
  more.onclick = async () => {
    await change("shown", shown.length + 4 * PAGE);
    byId("view").querySelectorAll("li a")[shown.length]?.focus();
  };
  const lacks = congresses.length === 1 && rules.absent[congress];
  show(bills.length > 0 && list, bills.length > shown.length && more, lacks && aside(`Missing from our data for this Congress: ${lacks}.`));
  byId("others").replaceChildren(...others(typed, members));
  byId("count").textContent = !congresses.length ? "We hold no bills of that Congress."
    : !bills.length ? `No bill fits${typed ? ` “${typed}”` : ""}. Try fewer words or filters.`
    : `${counted(bills.length, "bill")}${bills.length > shown.length ? `; the first ${shown.length} are shown` : ""}.`;
  Object.assign(byId("download"), { hidden: !bills.length, onclick: () => download(bills, held) });
}

const change = followForm(byId("filters"), draw);
