// A watchlist: the visitor's own, or the one in the address.
"use strict";

const DAYS = 30;

function entry(bill, remove) {
  const since = new Date(Date.parse(bill.complete_through) - (DAYS - 1) * 864e5).toISOString().slice(0, 10);
  const then = bill.history.findLast(({ day }) => day < since) ?? bill.history[0];
  const steps = bill.history.filter(({ day, is_event }) => day >= since && is_event);
  const signed = bill.signers.filter(([, day]) => day >= since).length;
  const last = bill.actions.at(-1);
  const isLive = !bill.is_final && bill.can_become_law && then;
  return listedBill({ id: bill.bill_id, name: bill.name }, [
    text(`${bill.standing}.`, isLive && [" Chance of law: ", make("strong", {}, percent(bill.p_enact)), `; it was ${percent(then.p_enact)} on ${then.day}.`]),
    !bill.is_final && aside(`In the last ${DAYS} days: ${steps.map(({ event, day }) => `${event} (${day})`).join("; ") || "no new step"}. ${counted(signed, "new cosponsor")}.`),
    last && aside(`Last action, ${last.acted_on}: ${shortened(last.text)}`),
  ], remove && make("button", { onclick: remove, ariaLabel: `Remove ${cite(bill.bill_id, true)}` }, "Remove"));
}

// Saves the list, goes to it, and says what happened.
function keep(ids, message, focus = byId("count")) {
  return attempt(async () => {
    saveWatched(ids);
    if (asked().has("bills")) history.pushState(null, "", location.pathname);
    await draw(message);
    focus.focus();
  });
}

async function draw(message = "") {
  const shared = asked().get("bills")?.split(",").filter(Boolean);
  const ids = [...new Set(shared ?? watched())];
  const bills = await Promise.all(ids.map(loadBill));
  const unknown = ids.filter((_, n) => !bills[n]).map((id) => (isBillId(id) ? cite(id, true) : `“${id}”`));
  const remove = (id) => !shared && (() => keep(ids.filter((other) => other !== id), `Removed ${cite(id)}.`));
  const address = `${location.href.replace(/[?#].*/, "")}?bills=${ids.join()}`;
  entitle(shared ? "A shared watchlist" : "Your watchlist");
  show(
    unknown.length > 0 && make("p", { className: "problem" }, `We hold no such bill: ${unknown.join(", ")}.`),
    shared && make("p", { className: "links" }, make("button", { onclick: () => keep([...watched(), ...ids.filter((_, n) => bills[n])], "Added.") }, "Add these to my list"), link("My own list", "watch.html")),
    bills.some(Boolean) && make("ul", { className: "bills" }, bills.filter(Boolean).map((bill) => entry(bill, remove(bill.bill_id)))),
    !shared && ids.length > 0 && make("label", { className: "typed" }, "Share by this link ", make("input", { id: "share", readOnly: true, value: address, onfocus: ({ target }) => target.select() })),
    aside("The list is kept in this browser alone. ", link("Committees and subjects have feeds.", "committees.html")),
  );
  byId("count").textContent = `${message} ${ids.length ? `${counted(ids.length - unknown.length, "bill")} on the list.` : "No bills yet. Add some here, or on a bill's page."}`.trim();
}

byId("add").onsubmit = (event) => {
  event.preventDefault();
  attempt(async () => {
    const field = event.target.elements.bills;
    const [added, refused] = [[], []];
    for (const typed of field.value.split(/[,;](?!\s*\d)/).map((one) => one.trim()).filter(Boolean)) {
      const cited = readCitation(typed);
      const isLaw = cited && !rules.citations[cited.kind];
      const id = isLaw ? (await searchBills(typed, []))[0]?.id : cited && `${cited.kind}${cited.number}-${cited.congress ?? rules.withBills.at(-1)}`;
      if (id && (await loadBill(id))) added.push(id);
      else refused.push(typed);
    }
    field.value = refused.join(", ");
    await keep([...watched(), ...added], refused.length ? `No bill has the number “${refused.join("”, “")}”. To find one by name, search for it.` : "", field);
  });
};
addEventListener("popstate", () => attempt(draw));
attempt(draw);
