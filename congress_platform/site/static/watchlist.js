// The visitor's own list, kept in the browser.
"use strict";

const storageKey = () => `congress-watchlist${rules.isSimulated ? "-simulated" : ""}`;
const isBillId = (id) => Object.hasOwn(rules.citations, id.match(/^([a-z]+)\d+-\d+$/)?.[1] ?? "");

function watched() {
  try {
    return (localStorage.getItem(storageKey()) ?? "").split(",").filter(isBillId);
  } catch {
    return []; // the browser forbids storage; saving says so
  }
}

function saveWatched(ids) {
  try {
    localStorage.setItem(storageKey(), [...new Set(ids)].join());
  } catch {
    throw new Error("This browser does not let the site keep a list. Allow it to store data, and reload the page.");
  }
}
