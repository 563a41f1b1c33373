// Word search for the offline file: TF-IDF cosine against each entry's phrasings. It writes only text nodes.
// Shared words cannot tell whether an entry answers the question, so it lists matches and gives no verdict.
"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const filler = new Set(data.filler);
const [form, gameBox, questionBox, results] = ["search", "game", "question", "results"].map((id) => document.getElementById(id));
const indexes = new Map();

const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
const stem = (word) => (word.length < 4 ? word : word.replace(/ies$/, "y").replace(/^(.{3,}?)(ing|ed|es|e|s)$/, "$1").replace(/(.)\1$/, "$1"));
const nameKey = (words) => words.filter((word) => word !== "the").map(stem).join("");

function termsOf(words, slang) {
  let text = ` ${words.join(" ")} `;
  for (const [said, meant] of slang) text = text.replaceAll(said, meant);
  const meant = text.trim().split(" ");
  const terms = new Map(meant.map((word) => [stem(word), filler.has(word) ? 0.4 : 1]));
  for (let at = 1; at < meant.length; at++) terms.set(`${stem(meant[at - 1])} ${stem(meant[at])}`, 0.45);
  return terms;
}

function phrasingsOf(game) {
  const phrasings = [];
  for (const [id, entry] of Object.entries(data.entries)) {
    if (!id.startsWith(`${game}.`)) continue;
    const node = document.getElementById(id);
    const weight = node.querySelector(".ruling") ? 1.25 : entry.point ? 0.93 : 1;
    const item = { node, names: entry.names.map((name) => nameKey(fold(name))), weight };
    const sentences = [...node.querySelectorAll("article :is(p:not([class]), li, tr)")].map((each) => each.textContent);
    for (const text of entry.names) phrasings.push({ item, text });
    for (const claim of entry.claims) for (const text of [claim.answer, ...claim.asks]) phrasings.push({ item, text, claim });
    // A chapter of a book has no answers of ours, so the paragraph that matches stands for it.
    for (const text of sentences) phrasings.push({ item, text, claim: entry.claims.length ? null : { answer: text } });
  }
  for (const node of document.querySelectorAll(".ruled")) {
    const forThisGame = node.dataset.game === game || !(node.dataset.game in data.slang);
    if (!forThisGame) continue;
    const item = { node, names: [], weight: 1.3 };
    const [text, question] = [...node.querySelectorAll(".typed")].map((each) => each.textContent);
    for (const each of [text, question, `${question} ${text}`]) phrasings.push({ item, text: each });
  }
  return phrasings;
}

function indexOf(game) {
  if (indexes.has(game)) return indexes.get(game);
  const slang = Object.entries(data.slang[game]).map((both) => both.map((side) => ` ${fold(side).join(" ")} `));
  slang.sort(([one], [other]) => other.length - one.length);
  const phrasings = phrasingsOf(game), having = new Map(), words = new Map();
  for (const phrasing of phrasings) {
    for (const word of fold(phrasing.text)) words.set(word, (words.get(word) ?? 0) + 1);
    phrasing.terms = termsOf(fold(phrasing.text), slang);
    for (const term of phrasing.terms.keys()) (having.get(term) ?? having.set(term, []).get(term)).push(phrasing);
  }
  for (const [said] of slang) for (const word of fold(said)) words.set(word, words.get(word) ?? 1);
  const rarity = (term) => Math.log(1 + phrasings.length / (1 + (having.get(term)?.length ?? 0)));
  const length = (terms) => Math.hypot(...[...terms].map(([term, weight]) => weight * rarity(term)));
  for (const phrasing of phrasings) phrasing.length = length(phrasing.terms);
  const commonestFirst = [...words.keys()].sort((one, other) => words.get(other) - words.get(one));
  return indexes.set(game, { slang, having, words, commonestFirst, rarity, length }).get(game);
}

function oneSlipApart(typed, known) {
  let at = 0;
  while (at < typed.length && typed[at] === known[at]) at++;
  const [a, b] = [typed.slice(at), known.slice(at)];
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return at > 0 && (swapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1));
}

function mended(word, { words, having, commonestFirst }) {
  if (word.length < 3 || words.has(word) || having.has(stem(word))) return word;
  return commonestFirst.find((known) => known.startsWith(word)) ?? commonestFirst.find((known) => oneSlipApart(word, known)) ?? word;
}

// An entry scores by its three nearest phrasings, so that one lucky match does not decide.
function find(question, game) {
  const index = indexOf(game);
  const words = fold(question).map((word) => mended(word, index));
  const terms = termsOf(words, index.slang), length = index.length(terms), cosines = new Map(), hits = new Map();
  for (const [term, weight] of terms) {
    for (const phrasing of index.having.get(term) ?? []) {
      const share = (weight * phrasing.terms.get(term) * index.rarity(term) ** 2) / (length * phrasing.length);
      cosines.set(phrasing, (cosines.get(phrasing) ?? 0) + share);
    }
  }
  for (const [{ item, claim }, cosine] of [...cosines].sort((one, other) => other[1] - one[1])) {
    const named = item.names.includes(nameKey(words));
    const hit = hits.get(item) ?? hits.set(item, { node: item.node, named, score: named ? 9 : 0, seen: 0, votes: new Map() }).get(item);
    hit.score += item.weight * cosine * ([0.5, 0.3, 0.2][hit.seen++] ?? 0);
    if (claim && !named) hit.votes.set(claim, (hit.votes.get(claim) ?? 0) + cosine ** 3);
  }
  for (const hit of hits.values()) hit.claim = [...hit.votes].sort((one, other) => other[1] - one[1])[0]?.[0];
  return [...hits.values()];
}

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

function line({ node, claim }) {
  const ruled = node.querySelector(".ruling");
  const shown = (part) => (ruled ?? node).querySelector(part)?.textContent;
  const said = (!ruled && (claim ?? data.entries[node.id].claims[0])) || {};
  const answer = said.answer ?? shown(".lead") ?? shown("p:not([class])");
  return element("a", { className: "hit", href: `#${node.id}` },
    element("span", { className: "standing" }, said.standing ?? shown(".standing")),
    element("b", {}, data.entries[node.id]?.names[0] ?? shown(".source b")),
    element("small", { dir: "auto" }, answer.length > 400 ? `${answer.slice(0, 400)}…` : answer));
}

function search() {
  const question = questionBox.value;
  if (!fold(question).length) return results.replaceChildren();
  const games = gameBox.value ? [gameBox.value] : Object.keys(data.slang);
  const ranked = games.flatMap((game) => find(question, game)).sort((one, other) => other.score - one.score);
  const hits = ranked.slice(0, 30).filter((hit, at, all) => all.findIndex((other) => other.node === hit.node) === at).slice(0, 5);
  const note = hits.length ? "These share words with your question. Read one to see whether it applies." : "No rule here has those words.";
  results.replaceChildren(element("p", { className: "soft" }, note), ...hits.map(line));
}

form.hidden = false;
form.oninput = search;
form.onsubmit = (event) => event.preventDefault();
