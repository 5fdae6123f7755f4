// What the page knows, and what it keeps across a reload.

/** The seat of a phone that lies in the middle of the table. */
const TABLE = 0;

/**
 * A browser may refuse storage. The phone then keeps its seat until the page is reloaded.
 * @type {Record<string, unknown>}
 */
const unstored = {};

/** @param {"token"} key */
function load(key) {
  try {
    return unstored[key] ?? JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"token"} key @param {unknown} value */
function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    unstored[key] = value;
  }
}

/** @type {State} */
const state = {
  words: JSON.parse(page.dataset.words ?? "{}"),
  you: null,
  seatView: null,
  connected: false,
  raceHint: null,
  refusal: "",
  sheetOpen: false,
  picked: null,
};

/**
 * One of the page's own phrases, in the box's language.
 * @param {string} key
 * @param {number | string} [n]
 */
function word(key, n) {
  return (state.words[key] || "").replace("{n}", () => String(n));
}
