// The ranking of answers/lookup, rule for rule. A browser test holds the two to the same order.
"use strict";

const wordsOf = (typed) => typed.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'\u2019]|(?<=\b[a-z])\.(?=[a-z]\b)/g, "").match(/[a-z]+|[0-9]+/g) ?? [];
const yearsIn = (words) => words.filter((word) => new RegExp(`^${rules.year}$`).test(word));
const keyWords = (words) => nameWords(words).filter((word) => !rules.linking.includes(word));

function nameWords(words) {
  const years = yearsIn(words);
  const kept = words.filter((word) => !rules.minor.includes(word) && !years.includes(word));
  return kept.at(-1) === "for" ? kept.slice(0, -1) : kept;
}

function readCitation(typed) {
  const line = typed.toLowerCase().trim().split(/\s+/).join(" ");
  const kindOf = (letters) => Object.entries(rules.kinds).find(([spelling]) => spelling === letters.replace(/[^a-z]/g, ""))?.[1];
  for (const pattern of rules.addresses) {
    const found = line.match(pattern);
    if (found && kindOf(found[2])) return { kind: kindOf(found[2]), number: Number(found[3]), congress: Number(found[1]), rest: "" };
  }
  const found = new RegExp(rules.citation, "d").exec(line);
  const kind = found && kindOf(found[2]);
  if (!kind) return null;
  const [, before, , number, after, rest] = found;
  if (!rules.citations[kind]) {
    return { kind, number: Number(line.slice(found.indices[3][0]).match(/\d+\D+(\d{1,6})/)?.[1] ?? 0), congress: Number(number), rest: "" };
  }
  const digits = Number(after ?? before);
  const ofYear = Math.floor((digits - 1787) / 2);
  return { kind, number: Number(number), congress: ofYear >= rules.first && ofYear <= rules.last ? ofYear : digits || null, rest };
}

const stemOf = new Map();
const formsOf = new Map();

async function loadIndex(congress) {
  const index = await load(`bills-${congress}/search`);
  if (!index.entries) {
    for (const [word, stem] of index.stems) {
      stemOf.set(word, stem);
      formsOf.set(stem, (formsOf.get(stem) ?? new Set()).add(word));
    }
    index.entries = index.bills.map(([id, progress, cosponsors, rows]) => {
      const names = rows.map(([name, kind, words, years, acronyms]) => ({ name, kind, words: ` ${words} `, years, acronyms }));
      const all = (column) => ["", ...rows.map((row) => row[column]), ""].join(" ");
      return { id, congress, progress, cosponsors, names, words: all(2), acronyms: all(4) };
    });
  }
  return index.entries;
}

function readQuery(typed) {
  const words = wordsOf(typed);
  const keys = keyWords(words);
  const forms = keys.map((word) => formsOf.get(stemOf.get(rules.endings.map(([ending, other]) => word.replace(new RegExp(ending), other)).find((one) => stemOf.has(one)))));
  const patterns = keys.map((word, n) => `(?:${[...(forms[n] ?? [word])].join("|")})`);
  const [key] = keys;
  const saysAct = words.includes("act");
  const isAcronym = keys.length === 1 && nameWords(words).length === 1
    && (key.length > 3 || (key.length === 3 && (saysAct || typed.includes(key.toUpperCase()))));
  return {
    keys,
    asked: ` ${keys.join(" ")} `,
    name: nameWords(words).join(" "),
    years: yearsIn(words),
    terms: patterns.map((pattern) => new RegExp(` ${pattern} `)),
    phrase: new RegExp(` ${patterns.join(" ")} `),
    acronyms: isAcronym ? [`${key}a`, ...(saysAct ? [] : keys)] : [],
  };
}

// A whole acronym counts, and so does the end of one if it is typed with its A and has four letters.
const spells = (query, acronyms) => query.acronyms.some((one, n) => acronyms.includes(n === 0 || one.length < 4 ? ` ${one} ` : `${one} `));

function pointsOf(query, name) {
  const { points } = rules;
  const isName = name.kind === "name";
  if (isName && name.words === query.asked) return nameWords(wordsOf(name.name)).join(" ") === query.name ? points.same_name : points.same_key_words;
  const initials = query.acronyms.length && name.acronyms ? ` ${name.acronyms} ` : "";
  if (initials && query.acronyms.some((one) => initials.includes(` ${one} `))) return points.same_name;
  let hits = 0;
  for (const term of query.terms) hits += term.test(name.words);
  if (hits < query.terms.length) {
    if (initials && spells(query, initials)) return points.end_of_acronym;
    return hits && points.words_apart + Math.floor((isName * points.whole * hits) / query.terms.length);
  }
  const isPhrase = hits === 1 || query.phrase.test(name.words);
  const spelling = points.same_spelling * name.words.includes(query.asked);
  if (!isName) return (isPhrase ? points.phrase_in_title : points.words_in_title) + spelling;
  const size = name.words.split(" ").length - 2;
  return (isPhrase ? points.phrase_in_name : points.words_in_name) + Math.floor((points.whole * Math.min(hits, size)) / size) + spelling;
}

function withYear(query, name, congress, points) {
  if (!query.years.length || !points) return points;
  if (query.years.some((year) => name.years.includes(year))) return points + rules.points.same_year;
  if (!query.years.some((year) => Math.floor((year - 1787) / 2) === congress)) return 0;
  return name.years ? Math.min(points, rules.points.other_year) : points;
}

function ranked(indexes, query) {
  const { points } = rules;
  const sure = points.same_key_words;
  const found = [];
  let [newest, lastFiled] = [0, 0];
  for (const entries of query.keys.length ? indexes : []) {
    for (const bill of entries) {
      if (!query.terms.every((term) => term.test(bill.words)) && !spells(query, bill.acronyms)) continue;
      const best = { bill, score: 0, name: null };
      for (const name of bill.names) {
        const score = withYear(query, name, bill.congress, pointsOf(query, name));
        if (score > best.score) [best.score, best.name] = [score, name];
      }
      if (!best.score) continue;
      found.push(best);
      newest = Math.max(newest, bill.congress);
      if (best.score >= sure) lastFiled = Math.max(lastFiled, bill.congress);
    }
  }
  for (const match of found) {
    const { bill, name } = match;
    const isHeir = name.kind === "name" && bill.progress === rules.law && bill.congress === lastFiled && query.keys.length > 1;
    if (isHeir && name.words !== query.asked && name.words.endsWith(query.asked)) match.score += points.same_name - points.phrase_in_name - points.whole;
    match.literal = name.words === query.asked ? 1 + (name === bill.names[0]) : 0;
    match.score += bill.progress - (match.score < sure) * points.older * (newest - bill.congress);
  }
  found.sort((a, b) => b.score - a.score || b.bill.congress - a.bill.congress || b.literal - a.literal
    || (a.name.years < b.name.years) - (a.name.years > b.name.years) || b.bill.cosponsors - a.bill.cosponsors || (a.bill.id < b.bill.id ? -1 : 1));
  return found.map(({ bill, name }) => ({ id: bill.id, name: name.name }));
}

// Ids and the names that matched, best first. A citation or an address is never read as words.
async function searchBills(typed, congresses) {
  const cited = readCitation(typed);
  if (!cited && new RegExp(rules.anyAddress).test(typed.trim().toLowerCase())) return [];
  const among = cited?.congress ? rules.withBills.filter((congress) => congress === cited.congress) : congresses;
  const indexes = await Promise.all(among.toReversed().map(loadIndex));
  if (!cited) return ranked(indexes, readQuery(typed));
  const law = !rules.citations[cited.kind] && `${cited.kind} ${cited.congress}-${cited.number}`;
  const prefix = `${cited.kind}${cited.number}-`;
  const isMeant = (bill) => (law ? bill.names.some(({ name }) => name === law) : bill.id.startsWith(prefix));
  const found = indexes.flatMap((entries) => entries.filter(isMeant));
  const titled = new Set(ranked([found], readQuery(cited.rest)).map(({ id }) => id));
  return found.filter(({ id }) => !titled.size || titled.has(id)).map(({ id }) => ({ id, name: law }));
}

function searchMembers(typed, members) {
  const byKey = members.filter(({ id }) => id === typed.trim().toUpperCase());
  if (byKey.length) return byKey;
  const words = wordsOf(typed.replace(new RegExp(rules.partyAndState, "g"), " $1$2"));
  const fits = members.map(({ own, surname, short, state: [code, ...name] }) => {
    const said = words.filter((word) => !rules.titles.includes(word) || name.includes(word));
    const [line, state] = [said.join(" "), name.join(" ")];
    if (line && [code, state].includes(line)) return 0;
    const rest = state && !said.every((word) => own.includes(word)) ? wordsOf(` ${line} `.replace(` ${state} `, " ")) : said;
    const others = rest.filter((word) => word !== code && !own.includes(word));
    if (rest.some((word) => surname.includes(word))) return !others.length ? 1 : others.every((word) => short.includes(word)) ? 2 : Infinity;
    return rest.some((word) => own.includes(word)) && !others.length ? 3 : Infinity;
  });
  const best = Math.min(...fits, 3);
  return members.filter((_, n) => fits[n] === best);
}
