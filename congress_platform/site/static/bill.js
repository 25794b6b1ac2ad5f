// One bill, from the same answer as `congress bill`.
"use strict";

const TARGETS = { survived_committee: ["getting past committee", "p_survive"], enacted: ["becoming law", "p_enact"] };
const PHASES = { usual: "Usually", introduction: "When filed", since: "Since" };
const VOTES = { passage: "passage", suspension: "passage under suspension of the rules", cloture: "cloture", override: "overriding the veto" };
const SIDES = { "-1": "Democrats", 1: "Republicans", 0: "Others" };
const share = (found) => (found === null ? "by name" : `${Math.round(100 * found)}%`);

const shell = (bill) => bill.is_shell && text(`This number was used as a shell for another bill's text. It was introduced as: ${bill.short_title ?? bill.title}`);

function watchButton(id) {
  const button = make("button", {});
  const label = () => (button.textContent = watched().includes(id) ? "Stop watching" : "Watch this bill");
  button.onclick = () => attempt(() => {
    saveWatched(watched().includes(id) ? watched().filter((other) => other !== id) : [...watched(), id]);
    label();
  });
  label();
  return button;
}

function fate(bill) {
  const day = bill.stages.findLast(({ stage }) => stage === "enacted")?.reached_on;
  const [first] = bill.history;
  const last = bill.history.findLast((row) => row !== bill.history.at(-1));
  const law = (row) => `a chance of ${percent(row.p_enact)} of becoming law`;
  const wasForecast = bill.history.length > 1;
  return [
    make("p", { className: "lead" }, bill.standing, day && ` on ${day}`, bill.law_number && `: ${bill.law_number}`, "."),
    shell(bill),
    bill.carried_by.map((by) => text(bill.is_shell ? "Its own first text" : "Its text", " became law as part of ", billLink(by.law_bill_id), `, ${shortened(by.name)}, on ${by.enacted_on}.`)),
    !bill.is_reserved && text(!wasForecast ? "We have no forecast from before it was decided."
      : [`Our forecast as of ${first.day} gave it `, first.p_survive < 1 ? `a chance of ${percent(first.p_survive)} of getting past committee` : "no hurdle in committee",
        bill.can_become_law && ` and ${law(first)}`, ". ", bill.can_become_law && last !== first && `The last before it was decided, as of ${last.day}, gave ${law(last)}. `,
        bill.congress < rules.firstReported && "Our models were designed on this Congress, which flatters them."]),
  ];
}

function chances(bill) {
  const chance = (value, label, usual) => value != null && text(
    make("strong", {}, value === 1 ? "Done" : percent(value)), label, usual != null && value < 1 && make("span", { className: "aside" }, ` (usually ${percent(usual)})`));
  const goesTo = (chamber) => !/^[hs]res$/.test(bill.bill_type) || bill.bill_type[0] === chamber[0];
  const lead = make("p", { className: "lead" }, `${bill.standing}.`);
  if (bill.p_survive == null) return [lead, text(`It has no forecast yet. Our data is complete through ${bill.complete_through}.`)];
  return [
    lead,
    make("div", { className: "chances" },
      chance(bill.p_survive, "gets past committee", bill.base_rates.survived_committee),
      goesTo("house") && chance(bill.p_pass_house, "passes the House"),
      goesTo("senate") && chance(bill.p_pass_senate, "passes the Senate"),
      bill.can_become_law && [
        chance(bill.p_enact, "becomes law under its own number", bill.base_rates.enacted),
        chance(bill.p_enact_any, "its text becomes law, by any route", bill.base_rates.enacted_any),
      ]),
    shell(bill),
    bill.carried_by.map((by) => text("Its text has become law as part of ", billLink(by.law_bill_id), `, ${shortened(by.name)}, on ${by.enacted_on}.`)),
    aside(`As of ${bill.as_of}. “Usually” is for a newly filed measure of its type. `, bill.is_provisional && "Provisional: the committee roster is not known yet. ", link("How good are these forecasts?", "record.html")),
  ];
}

function reasons(bill) {
  const signed = ({ phase, points }) => (phase !== "usual" && points > 0 ? "+" : "") + points.toFixed(Math.abs(points) < 0.095 ? 2 : 1);
  return !bill.is_final && Object.entries(TARGETS).map(([target, [name, column]]) => {
    const rows = bill.reasons.filter((row) => row.target === target).map((row) => [PHASES[row.phase], row.reason, signed(row)]);
    return rows.length > 0 && part(`Why ${percent(bill[column])} of ${name}`,
      aside("In percentage points, which add up to the chance. These are associations, not causes."),
      table(`Reasons for its chance of ${name}`, ["When", "Reason", "Points"], rows, "ttn"));
  });
}

// As `history.notable` has it.
function notable(rows) {
  const shown = [];
  for (const row of rows) {
    const hasMoved = !shown.length || ["p_survive", "p_enact"].some((p) => Math.abs(row[p] - shown.at(-1)[p]) >= rules.leastMove);
    if (row.is_event || hasMoved || row === rows.at(-1)) shown.push(row);
  }
  return shown;
}

function course(bill) {
  if (bill.history.length < 2) return null;
  const rows = notable(bill.history);
  const lines = [["Past committee", "p_survive"], ...(bill.can_become_law ? [["Law", "p_enact"]] : [])];
  const series = lines.map(([name, column], style) => ({ name, style, points: bill.history.map((row) => ({ x: Date.parse(row.day), y: row[column], isMarked: row.is_event })) }));
  const [first, last] = [rows[0], rows.at(-1)].map(({ day }) => Date.parse(day));
  const days = (byId("view").clientWidth > 600 && last - first > 9e8 ? [0, 0.25, 0.5, 0.75, 1] : [0, 1]).map((share) => first + share * (last - first));
  const notes = rows.flatMap((row, n) => (row.is_event ? [{ x: Date.parse(row.day), label: n + 1 }] : []));
  const figure = (row, column) => (row[column] === 1 ? "Yes" : bill.is_final && row === rows.at(-1) ? "No" : percent(row[column]));
  return part("How its chances moved",
    plot("Events are numbered as in the table", series, { label: "", ticks: days, format: (day) => new Date(day).toISOString().slice(0, 10) },
      { label: "Chance", format: (tick) => `${Number((100 * tick).toPrecision(4))}%`, ticks: ticks([0, ...series.flatMap(({ points }) => points.map(({ y }) => y))]) },
      { line: "steps", notes, widest: 800 }),
    table("How its chances moved", ["No.", "Day", "Event", ...lines.map(([name]) => name)],
      rows.map((row, n) => [String(n + 1), row.day, row.event, ...lines.map(([, column]) => figure(row, column))]), "iitnn"),
    aside("A figure is what we published that day or, where we published none, what the model gives from that day's facts."));
}

function whip(bill, people) {
  if (!bill.votes) return null;
  const { chamber, procedure, p_yeas: odds } = bill.votes;
  const members = people.seated[chamber].map(([id, side], n) => ({ id, side, chance: Math.min(Math.max(odds[n], 0.0005), 0.9995) }));
  const line = ({ id, chance }) => make("li", {}, memberLink(people.labels[id] ?? "A new member", id, bill.congress), ` ${percent(chance)}`);
  const parties = Object.entries(SIDES).map(([side, name]) => [name, members.filter((one) => one.side === Number(side))]).filter(([, own]) => own.length);
  const { tally } = bill;
  return part(`If the ${capital(chamber)} voted on it`,
    text(`Its next vote would be on ${VOTES[procedure]}. `, tally && `On the bill as it stands we expect about ${Math.round(tally.expected_yeas)} yeas, allowing for absences `
      + `(nine times in ten, ${tally.fewest_yeas} to ${tally.most_yeas}). It needs ${tally.yeas_needed} if all vote, and would carry with a chance of ${percent(tally.p_pass)}. `,
    "This supposes that a vote is held, and most bills never get one."),
    parties.map(([name, own]) => folded(`${name}: about ${Math.round(own.reduce((sum, { chance }) => sum + chance, 0))} of ${own.length} are for it. Each one's chance of a yea`,
      make("ul", { className: "names" }, own.sort((a, b) => b.chance - a.chance).map(line)))));
}

function relatives(bill) {
  const carried = table("Bills that it carried", ["Bill", "Name", "Share of that bill"], bill.carries.map((one) => [billLink(one.bill_id), shortened(one.name), share(one.share)]), "itn");
  return [
    part("Moving bills that hold its text", table("Moving bills that hold its text", ["Bill", "Name", "Stage", "Share of this bill", "Law"],
      bill.held_by.map((one) => [billLink(one.holder_id), shortened(one.name), rules.stages[one.stage], share(one.share), percent(one.p_enact)]), "ittnn")),
    part("Other bills that became law in it", bill.carries.length > 10 ? folded(`All ${bill.carries.length}`, carried) : carried),
    part("Companions", table("Companions", ["Bill", "Name", "Match", "Furthest step"],
      bill.companions.map((one) => [billLink(one.bill_id), shortened(one.title), one.is_identical ? "Identical" : "Like title", one.stage]), "ittt")),
    part("Similar earlier bills", table("Similar earlier bills", ["Bill", "Name", "Fate"],
      bill.similar_bills.map((one) => [billLink(one.bill_id, true), shortened(one.name), one.standing]), "ttt")),
  ];
}

function record(bill, people) {
  const signer = ([id, joinedOn, withdrawnOn]) => make("li", {}, people.labels[id] ? memberLink(people.labels[id], id, bill.congress) : /^[A-Z]\d{6}$/.test(id) ? memberLink("A member", id) : id,
    ` ${withdrawnOn ? `withdrew ${withdrawnOn}` : joinedOn}`);
  const votes = (rolls) => table("Roll calls", ["Day", "Chamber", "Question", "Result", "Tally"],
    rolls.map((roll) => [roll.voted_on, capital(roll.chamber), shortened(roll.question, 90), roll.result, `${roll.yeas} to ${roll.nays}`]), "ittti");
  const amendments = bill.roll_calls.filter((roll) => roll.on_amendment);
  const steps = [...bill.stages.filter(({ stage }) => stage !== "expired"), ...bill.undone_stages].sort((a, b) => a.reached_on.localeCompare(b.reached_on));
  const signed = bill.cosponsors.reduce((sum, { cosponsors }) => sum + cosponsors, 0);
  return [
    part("Its steps", table("Its steps", ["Day", "Step"], steps.map((step) => [step.reached_on, [
      rules.steps[step.stage], step.reached_on < bill.introduced_on && ", dated before its introduction", step.undone_on && `; undone on ${step.undone_on}`,
    ]]), "it"),
      bill.actions.length > 0 && folded(`Every action (${bill.actions.length})`, table("Every action", ["Day", "Action"], bill.actions.map((action) => [action.acted_on, action.text]), "it"))),
    part("Roll calls", votes(bill.roll_calls.filter((roll) => !roll.on_amendment)), amendments.length > 0 && folded(`${counted(amendments.length, "roll call")} on amendments`, votes(amendments))),
    part("Cosponsors", text(signed ? `${signed}: ${bill.cosponsors.map(({ party, cosponsors }) => `${cosponsors} ${party}`).join(", ")}.` : "None."),
      bill.signers.length > 0 && folded("Who signed, and when", make("ul", { className: "names" }, bill.signers.map(signer)))),
  ];
}

function missing(id) {
  const congress = congressOf(id);
  const why = !isBillId(id) ? "This address names no bill."
    : !rules.withBills.includes(congress) ? `We hold no bills of the ${ordinal(congress)} Congress.`
    : `We hold no ${cite(id, true)}.${rules.absent[congress] ? ` Missing from our data for that Congress: ${rules.absent[congress]}.` : ""}`;
  entitle("No such bill");
  show(make("p", { className: "problem", role: "alert" }, why, " ", link("Search the bills.", "bills.html")));
}

attempt(async () => {
  const id = asked().get("id") ?? "";
  const bill = await loadBill(id);
  if (!bill) return missing(id);
  const people = await load(`bills-${bill.congress}/people`);
  const isNamed = bill.name && ![bill.title, bill.current_title].includes(bill.name);
  const official = `https://www.congress.gov/bill/${ordinal(bill.congress)}-congress/${rules.linkWords[bill.bill_type]}/${bill.number}`;
  const subject = Object.keys(rules.subjects).find((key) => rules.subjects[key].toLowerCase() === bill.subject?.toLowerCase());
  const last = bill.actions.at(-1);
  entitle(`${cite(id, true)}${bill.name ? `: ${isNamed ? bill.name : shortened(bill.name, 100)}` : ""}`);
  show(
    bill.is_final || bill.is_reserved ? fate(bill) : chances(bill),
    !bill.is_shell && (isNamed || bill.name?.length > 100) && text(bill.current_title ?? bill.title),
    text(`Introduced on ${bill.introduced_on}`, bill.sponsor_id && [" by ", memberLink(people.labels[bill.sponsor_id] ?? bill.sponsor, bill.sponsor_id, bill.congress)], ". ",
      bill.committees.length > 0 && ["Sent to: ", joined(bill.committees.map(({ committee_id: key }) => committeeLink(key)), "; "), ". "],
      subject && ["Subject: ", link(bill.subject, "bills.html", { congress: bill.congress, subject }), "."]),
    last && text(`Last action, ${last.acted_on}: ${last.text}`),
    make("p", { className: "links" }, watchButton(id), !rules.isSimulated && make("a", { href: official, rel: "noreferrer" }, "Its text, on congress.gov")),
    course(bill), reasons(bill), whip(bill, people), relatives(bill), record(bill, people),
    bill.can_become_law && !bill.has_text && aside("Missing data: we do not hold its text, so we cannot see which other bills or laws share it."),
  );
});
