"use strict";

load("members").then((members) => {
  const dollars = (amount) => (amount == null ? "unknown" : `$${amount.toLocaleString("en")}`);
  const figure = (value) => value?.toFixed(2);

  byId("search").oninput = (event) => {
    const terms = searchable(event.target.value).split(/\s+/).filter(Boolean);
    const found = Object.entries(members)
      .filter(([, member]) => terms.length && terms.every((term) => searchable(member.name).includes(term)))
      .sort(([, a], [, b]) => b.congress - a.congress)
      .slice(0, 30)
      .map(([id, member]) => [make("a", { href: `#${id}` }, member.name), member.congress]);
    byId("list").replaceChildren(found.length ? table(["Member", "Last Congress"], found) : terms.length ? "No member fits." : "");
  };

  route((id) => {
    if (!Object.hasOwn(members, id)) return null;
    const { name, scores, committees, bills, money } = members[id];
    const scoreRows = scores.map(([congress, chamber, ideology, leadership, point, placed]) => [
      congress, chamber, figure(ideology), figure(leadership), figure(point), placed ? "" : "too few cosponsorships to place",
    ]);
    return [
      make("a", { href: "#" }, "← All members"),
      make("h1", {}, name),
      ...part("Scores", ["Congress", "Chamber", "Ideology (0 left, 1 right)", "Leadership", "Ideal point", ""], scoreRows, ["", "", "n", "n", "n"]),
      ...part("Committees", ["Congress", "Committee", "Role"], committees?.map(([congress, committee, role]) => [congress, committee, words(role)])),
      ...part("Bills", ["Congress", "Sponsored", "Past committee", "Laws"], bills, ["", "n", "n", "n"]),
      ...part("Money, in the cycles that elected the member", ["Cycle", "Receipts", "From people", "From PACs"],
        money?.map(([cycle, ...amounts]) => [cycle, ...amounts.map(dollars)]), ["", "n", "n", "n"]),
      make("p", { className: "aside" }, "For intervals and closest collaborators, run ", make("code", {}, `congress member ${id}`)),
    ];
  });
});
