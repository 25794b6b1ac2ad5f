"use strict";

async function draw() {
  const [members, query] = [await load("data/members"), asked()];
  const typed = (query.get("q") ?? "").trim();
  const congress = query.get("congress") ?? (typed ? "all" : String(rules.congresses.at(-1) ?? "all"));
  const chamber = query.get("chamber") ?? "";
  offer(byId("congress"), [["all", "All"], ...rules.congresses.toReversed().map((n) => [n, ordinal(n)])], congress);
  offer(byId("chamber"), [["", "Either chamber"], ["house", "House"], ["senate", "Senate"]], chamber);
  const among = members.filter((one) => one.served.length && (congress === "all" || one.served.includes(Number(congress))) && (!chamber || one.chamber === chamber));
  const found = typed ? searchMembers(typed, among) : among.sort((a, b) => a.surname.join().localeCompare(b.surname.join()));
  show(make("ul", { className: "names" }, found.map((one) => make("li", {}, memberLink(one.label, one.id, Number(congress))))));
  byId("count").textContent = found.length ? `${counted(found.length, "member")}.` : "No member fits.";
}

followForm(byId("filters"), draw);
