// One member in one Congress, from the same answers as `congress member`.
"use strict";

const CAUCUSES = ["Democrat", "Republican", null];
const FEW = 10; // bills
const fixed = (value, digits) => (value == null ? "" : value.toFixed(digits));
const signed = (value) => (value > 0 ? "+" : "") + fixed(value, 2);
const inPercent = (value, digits) => (value == null ? "" : `${fixed(100 * value, digits)}%`);

function peers(card, cards, name, title, [x, xLabel], [y, yLabel]) {
  const placed = cards.filter((one) => one.chamber === card.chamber && one[x] != null && one[y] != null);
  const series = CAUCUSES.map((caucus, style) => ({
    name: caucus ? `${caucus}s` : "Others", style, points: placed.filter((one) => one.caucus === caucus).map((one) => ({ x: one[x], y: one[y] })),
  }));
  return placed.includes(card) && plot(title, series, { label: xLabel }, { label: yLabel }, { notes: [{ x: card[x], y: card[y], label: name }] });
}

function place(card, cards, name, congress) {
  const voters = cards.filter((one) => one.chamber === card.chamber && one.ideal_point != null);
  const point = ["ideal_point", "Ideal point (left to right)"];
  for (const one of voters) one.rank = voters.filter((other) => other.ideal_point < one.ideal_point).length + 1;
  return part("Among their peers",
    text(card.ideal_point == null ? "No ideal point: we hold too few of their votes. "
      : `By votes their ideal point is ${signed(card.ideal_point)}, ${ordinal(card.rank)} from the left of ${voters.length}. `,
    card.unplaced ? `They have no score by cosponsorship: ${card.unplaced}.` : `By cosponsorship their ideology is ${fixed(card.ideology, 2)} and their leadership ${fixed(card.leadership, 2)}.`),
    card.far_end && text(card.far_end),
    make("div", { className: "charts" },
      peers(card, cards, name, "By votes", point, card.effectiveness == null ? ["rank", "Place from the left"] : ["effectiveness", "Effectiveness"]),
      peers(card, cards, name, "By cosponsorship", ["ideology", "Ideology (0 left, 1 right)"], ["leadership", "Leadership (0 to 1)"])),
    text(link(`Every member's figures in the ${ordinal(congress)}`, `congress-${congress}/scores.html`)));
}

function career(id, spells, posts) {
  const points = spells.filter((spell) => spell.career_point != null).map((spell) => ({ x: spell.congress, y: spell.career_point }));
  const congresses = [...new Set(points.map(({ x }) => x))];
  const everyOther = (tick) => (congresses.length < 7 || tick % 2 === 0 ? ordinal(tick) : "");
  return part("Career",
    table("Leadership posts", ["Leadership post", "From", "To"], posts.map((post) => [post.office, post.started_on, post.ended_on ?? "now"]), "tii"),
    congresses.length > 1 && plot("By votes, on one scale: Democrats near -1, Republicans near +1", [{ name: "Career point", style: 2, points }],
      { label: "Congress", ticks: congresses, format: everyOther }, { label: "Career point", ticks: ticks([-1, 1, ...points.map(({ y }) => y)]) }, { line: "straight" }),
    table("Career", ["Congress", "Chamber", "Career point", "Effectiveness", "Bipartisanship", "Party unity", "Missed votes"], spells.toReversed().map((spell) => [
      memberLink(ordinal(spell.congress), id, spell.congress), capital(spell.chamber), signed(spell.career_point), fixed(spell.effectiveness, 2),
      inPercent(spell.bipartisanship, 0), inPercent(spell.party_unity, 1), inPercent(spell.missed_share, 1),
    ]), "iinnnnn"),
    aside("An empty cell does not apply, or rests on data that we lack: that Congress's card says which."));
}

function bills(id, congress, chamber, list) {
  const order = Object.keys(rules.statuses).filter((status) => status !== "adopted");
  const own = list.filter((bill) => bill.sponsor === id && bill.status !== "reserved")
    .sort((a, b) => b.can_become_law - a.can_become_law || order.indexOf(b.status) - order.indexOf(a.status) || b.p_enact - a.p_enact);
  const isHeld = list.some((bill) => bill.id[0] === chamber[0]);
  return part(`Their bills in the ${ordinal(congress)}`,
    text(!isHeld ? `Missing data: we hold no ${capital(chamber)} bills of this Congress.` : !own.length ? "They sponsored none."
      : `They sponsored ${counted(own.length, "measure")}, counting resolutions.${own.length > FEW ? ` These ${FEW} got furthest.` : ""}`),
    own.length > 0 && make("ol", { className: "bills" }, own.slice(0, FEW).map((bill) => listedBill(bill, aside(bill.standing)))),
    make("p", { className: "links" }, own.length > 0 && link("All of this Congress", "bills.html", { congress, sponsor: id }), link("Their bills in every Congress", "bills.html", { congress: "all", sponsor: id })));
}

function conduct(id, { against, donors, seats }) {
  const role = (seat) => seat.role !== "member" && ` (${seat.role.replace("co_", "co-").replace("_", " ")})`;
  const [votes, gifts] = [against[id] ?? [], donors[id] ?? []];
  return [
    part("Committees", seats[id] && make("ul", {}, seats[id].map((seat) => make("li", {}, committeeLink(seat.committee_id), role(seat))))),
    part("Notable votes against their party", votes.length > 0 && aside(`The ${votes.length} that were closest, or loneliest.`),
      table("Notable votes against their party", ["Day", "On", "Vote", "Others of the party", "Tally"], votes.map((vote) => [
        vote.voted_on, [vote.bill_id && [billLink(vote.bill_id), " "], shortened(vote.subject, 100)], capital(vote.position), String(vote.others_of_party), `${vote.yeas} to ${vote.nays}`,
      ]), "ittni")),
    part("Largest gifts from political committees", gifts.length > 0 && aside(`The ${gifts.length} largest in the ${gifts[0].cycle} cycle, whose files are ${gifts[0].coverage}.`),
      table("Largest gifts", ["Donor", "Amount"], gifts.map((gift) => [gift.donor, `$${Math.round(gift.amount).toLocaleString("en")}`]), "tn")),
  ];
}

attempt(async () => {
  const id = asked().get("id") ?? "";
  const member = (await load("data/members")).find((one) => one.id === id);
  const problem = (words) => make("p", { className: "problem", role: "alert" }, words);
  entitle(member?.label ?? "No such member");
  if (!member) return show(problem(["This address names no member that we know. ", link("Search the members.", "members.html")]));
  if (!member.served.length) return show(problem("They did not serve in any Congress that we hold."));
  const wanted = Number(asked().get("congress"));
  const congress = member.served.includes(wanted) ? wanted : member.served.at(-1);
  const [{ careers, posts }, cards, list, acts, { labels }] = await Promise.all([
    load("data/careers"), load(`data/cards-${congress}`), loadList(congress), load(`congress-${congress}/conduct`), load(`bills-${congress}/people`),
  ]);
  entitle(labels[id] ?? member.label); // with the party and state of that time
  const card = cards.find((one) => one.legislator_id === id);
  show(
    asked().has("congress") && wanted !== congress && problem(`We have no record of them in that Congress. This is their last, the ${ordinal(congress)}.`),
    text(`In the ${capital(card.chamber)} in the ${ordinal(congress)} Congress. First served on ${member.first_served_on}.`),
    member.served.length > 1 && make("p", { className: "links" }, member.served.toReversed().map((n) => (n === congress ? make("strong", {}, ordinal(n)) : memberLink(ordinal(n), id, n)))),
    part(`Report card, ${ordinal(congress)} Congress`,
      table("Report card", ["Measure", "Value", `In the ${capital(card.chamber)}`, "In their party"], card.rows, "tnnn"), card.notes.map((note) => text(note)),
      aside("1st is the highest. Effectiveness is their share of the chamber's bills at each step toward law. Bipartisanship is how often they join, and are joined by, "
        + "the other party. Party unity counts votes on which the parties were opposed.")),
    place(card, cards, member.label.replace(/ \([^(]*$/, ""), congress),
    bills(id, congress, card.chamber, list),
    career(id, careers[id], posts[id] ?? []),
    conduct(id, acts),
  );
});
