"use strict";

const PAGE = 50;
const STAGES = "introduced hearing ordered_reported out_of_committee passed_origin passed_both agreed_by_both presented vetoed enacted".split(" ");
const TARGETS = { survived_committee: "getting past committee", enacted: "law" };
const PHASES = { usual: "Usually", introduction: "At introduction", since: "Since" };
const COLUMNS = [
  ["Bill", "place", "id"], ["Title", "name", ""], ["Sponsor", "sponsor", "wide"], ["Committee", "committees", "wide"],
  ["Subject", "subject", "wide"], ["Stage", "step", "wide"], ["Past committee", "survive", "n"], ["Law", "enact", "n"],
];

load("bills").then(({ shards, rows }) => {
  const bills = rows.map(([id, short, title, others, sponsor, committees, subject, stage, survive, enact], place) => ({
    id, title, others, sponsor, committees, subject, stage, survive, enact, place,
    name: short ?? title ?? "",
    step: STAGES.indexOf(stage),
    prospect: stage === "enacted" ? 0 : enact,
    text: searchable([id, short, title, ...others, sponsor, committees, subject, words(stage)].join(" ")),
  }));
  const compare = new Intl.Collator("en").compare;
  let sort = { key: "prospect", sign: -1 }; // at first, the likeliest laws that are not laws yet
  let shown = PAGE;

  function matching() {
    const typed = searchable(byId("search").value).trim();
    const cited = typed.replace(/\s/g, "").match(/^([hs](?:r|j?res|conres)?\d+)(-\d+)?$/);
    if (cited) return bills.filter((bill) => bill.id.startsWith(cited[1] + (cited[2] ?? "-")));
    const [terms, stage, least] = [typed.split(/\s+/), byId("stage").value, Number(byId("least").value)];
    const atStage = (bill) => !stage || bill.stage === stage;
    return bills.filter((bill) => atStage(bill) && (bill.enact ?? 0) >= least && terms.every((term) => bill.text.includes(term)));
  }

  function draw() {
    const order = (a, b) => (typeof (a ?? b) === "string" ? compare(a ?? "", b ?? "") : (a ?? -1) - (b ?? -1));
    const found = matching().sort((a, b) => sort.sign * order(a[sort.key], b[sort.key]));
    const heads = COLUMNS.map(([label, key, kind]) => {
      const onclick = () => {
        sort = { key, sign: sort.key === key ? -sort.sign : kind === "n" ? -1 : 1 };
        draw();
      };
      return make("button", { onclick }, label + (sort.key === key ? (sort.sign > 0 ? " ↑" : " ↓") : ""));
    });
    const lines = found.slice(0, shown).map((bill) => [
      make("a", { href: `#${bill.id}` }, bill.id), bill.name.length > 160 ? `${bill.name.slice(0, 160)}…` : bill.name,
      bill.sponsor, bill.committees?.replace(/(House|Senate) Committee on (the )?/g, ""), bill.subject, words(bill.stage),
      percent(bill.survive), percent(bill.enact),
    ]);
    byId("list").replaceChildren(table(heads, lines, COLUMNS.map((column) => column[2])));
    byId("count").textContent = `${found.length.toLocaleString("en")} of ${bills.length.toLocaleString("en")} measures`;
    byId("more").hidden = found.length <= shown;
  }

  function whip(bill, count) {
    const command = make("p", { className: "aside" }, "For every member's chance, run ", make("code", {}, `congress whip ${bill.id}`));
    if (!count) return bill.stage === "enacted" ? [] : [make("h2", {}, "Whip count"), command];
    const [chamber, procedure, expected, low, high, needed, chance, inPlay] = count;
    const summary = `If the ${chamber === "house" ? "House" : "Senate"} holds a roll call under ${procedure} on it as it stands: about ${expected} yeas `
      + `(90% interval ${low} to ${high}), and a ${percent(chance)} chance of the ${needed} needed. Most in play: ${inPlay}.`;
    return [make("h2", {}, "Whip count"), make("p", {}, summary), command];
  }

  function routes(more) {
    const link = (id) => make("a", { href: `#${id}` }, id);
    const found = (share) => (share === null ? "by name" : `${Math.round(100 * share)}%`);
    return [
      ...part("Its text became law as part of", ["Law", "Share of its text", "Day", "Name"],
        more.carried_by?.map(([id, share, day, name]) => [link(id), found(share), day, name]), ["id", "n", "id"]),
      ...part("Moving bills that hold its text", ["Bill", "Share of its text", "Stage", "Law", "Name"],
        more.held_by?.map(([id, share, stage, enact, name]) => [link(id), found(share), words(stage), percent(enact), name]), ["id", "n", "", "n"]),
      ...part("It carried the text of", ["Bill", "Share of that text", "Name"],
        more.carries?.map(([id, share, name]) => [link(id), found(share), name]), ["id", "n"]),
    ];
  }

  function reasons(rows) {
    const signed = (phase, points) => (phase !== "usual" && points > 0 ? "+" : "") + points.toFixed(Math.abs(points) < 0.095 ? 2 : 1);
    return Object.entries(TARGETS).flatMap(([target, name]) => {
      const lines = rows.filter((row) => row[0] === target).map(([, phase, reason, points]) => [PHASES[phase], reason, signed(phase, points)]);
      return part(`Reasons for its chance of ${name} (associations, not causes)`, ["When", "Reason", "Points"], lines.length ? lines : undefined, ["id", "", "n"]);
    });
  }

  async function view(id) {
    const bill = bills.find((bill) => bill.id === id);
    if (!bill) return null;
    const more = (await load(`bills-${id.match(/\d+/)[0] % shards}`))[id];
    const chance = (label, value) => make("p", {}, make("strong", {}, percent(value)), label);
    const sponsor = bill.sponsor ? make("a", { href: `members.html#${more.sponsor_id}` }, bill.sponsor) : "no sponsor";
    return [
      make("a", { href: "#" }, "← All bills"),
      make("h1", {}, bill.name === bill.title ? id : `${id}: ${bill.name}`),
      make("p", {}, more.is_shell ? `A shell: this number now bears another bill's text. As introduced: ${bill.title}` : bill.title),
      ...(bill.others.length ? [make("p", { className: "aside" }, `Also titled: ${bill.others.join("; ")}`)] : []),
      make("p", {}, `Introduced on ${more.introduced_on} by `, sponsor, `. ${bill.committees ?? "No committee"}. `,
        more.link ? make("a", { href: more.link, rel: "noreferrer" }, "On congress.gov") : ""),
      make("div", { className: "chances" }, chance("past committee", bill.survive), chance("passes the House", more.p_pass_house),
        chance("passes the Senate", more.p_pass_senate), chance("law, under its own number", bill.enact),
        ...(more.p_enact_any === null ? [] : [chance("its text law, by any route", more.p_enact_any)])),
      make("p", { className: "aside" }, `As of ${more.as_of}.${more.is_provisional ? " Provisional: the committee roster is not known yet." : ""}`),
      ...routes(more),
      ...reasons(more.reasons ?? []),
      ...part("How the chances moved", ["Day", "Past committee", "Law", "Event"],
        more.history?.map(([day, survive, enact, event]) => [day, percent(survive), percent(enact), event]), ["id", "n", "n"]),
      ...part("Stages", ["Day", "Stage"], more.stages.map(([day, stage]) => [day, words(stage)])),
      ...whip(bill, more.whip),
      ...part("Similar past bills", ["Bill", "Fate", "Title"], more.similar, ["id"]),
    ];
  }

  byId("stage").append(...STAGES.map((stage) => make("option", { value: stage }, words(stage))));
  for (const control of ["search", "stage", "least"]) {
    byId(control).oninput = () => {
      shown = PAGE;
      draw();
    };
  }
  byId("more").onclick = () => {
    shown += 4 * PAGE;
    draw();
  };
  draw();
  route(view);
});
