// Keeps all of a browser's tabs at one table. The server reads the table's cookie only once for each page load, so the
// newest tab announces its table, and any other tab that is at a different one loads again.

import { BASE } from "./base_path.js";

const STORAGE_KEY = `refereeTable${BASE}`;

let ownTable = null;

function reloadIfAtAnotherTable() {
  if ((localStorage[STORAGE_KEY] ?? ownTable) !== ownTable) location.reload();
}

export function announceTable(tag) {
  if (ownTable === tag) return;
  const isFirst = ownTable === null;
  ownTable = tag;
  try {
    localStorage[STORAGE_KEY] = tag;
  } catch {
    return; // With no storage, tabs cannot hear of each other.
  }
  if (!isFirst) return;
  for (const name of ["storage", "pageshow", "visibilitychange"]) addEventListener(name, reloadIfAtAnotherTable, true);
}
