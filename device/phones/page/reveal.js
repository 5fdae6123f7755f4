// The solutions, the standings and the podium. reveal.css moves them.

const FARTHEST_MOVE = 5;
const MOST_TERMS = 6;
const FLECKS = 12;

/** @param {Solutions} body @param {Offer} offer */
function solutionsLayout(body, offer) {
  const longest = Math.min(Math.max(...body.rows.map((row) => row.terms.length)), MOST_TERMS);
  const rows = body.rows.map((row, n) =>
    offer(
      `row:${n + 1}`,
      [".row", n === body.current && ".current", body.arriving && row.result && `.turning.solution-${n + 1}`].filter(Boolean).join(""),
      null,
      h("span.rank", {}, row.place),
      h("span.sum", {}, calculation(row, longest), row.note && h("small", {}, row.note)),
      h("span.claimers", {}, row.claimed_by.map((seat) => badge(seat))),
      h("b.value", {}, row.points),
    ),
  );
  return [rows, chips(body.chips, offer)];
}

/** @param {Row} row @param {number} longest The most terms in any row, which sizes them all. */
function calculation({ terms, calculation: words, result }, longest) {
  const laid = terms.map((term, n) => [
    (n > 0 || term < 0) && ` ${term < 0 ? "−" : "+"} `,
    h("b.term", { class: [term < 0 && "minus"] }, Math.abs(term)),
  ]);
  return h("span.terms", { class: [terms.length && `terms-${longest}`] }, terms.length ? laid : words, " ", h("span.result", {}, result));
}

/** @param {Standings} body @param {number} ownSeat */
function standingsLayout(body, ownSeat) {
  if (!body.podium) return body.rungs.map(rankingRow);
  const { contenders, record, notes, awards, tally } = body;
  // A player's phone has room for their own award, and the table shows everyone's.
  const awarded = awards
    .filter((each) => [TABLE, each.chip.seat].includes(ownSeat))
    .map(({ chip: { seat, name }, award, wins }) =>
      h("p.honour", {}, badge(seat), h("bdi.unseen", {}, name), h("span", {}, award), tally && h("b.value", {}, wins)),
    );
  return [
    h("div.ceremony", { id: "ceremony" }, podiumSteps(body), contenders.length ? bench(contenders) : confetti()),
    record && h("p.bonus.record", {}, record),
    notes.length > 0 && h("small.tally", {}, notes.join(" · ")),
    tally && awarded.length > 0 && h("small.tally", {}, tally),
    awarded,
  ];
}

/** @param {Rung} rung @param {number} position */
function rankingRow({ chip: who, place, mates, won, total, was }, position) {
  const scored = won !== undefined;
  const moved = Math.min(Math.abs(was - position), FARTHEST_MOVE);
  return h(
    "div.row.rung",
    { class: [`seat-${who.seat}`, moved && `moved-${moved}`, was < position && "fell", scored && "scored"] },
    h("span.rank", {}, place ?? "–"),
    mates.map((seat) => badge(seat)),
    chip(who),
    scored && h("small.won", {}, signed(won, "+")),
    h("b.value.total", { "data-was": scored && signed(total - won, "") }, h("span", {}, signed(total, ""))),
  );
}

/** @param {Rung} rung */
function sideBadges({ chip: { seat }, mates }) {
  return h("span.side", {}, [seat, ...mates].map((each) => badge(each)));
}

/**
 * The steps, the highest first, which the style puts in the middle. A step's id changes when its
 * place is told, so that it is a new element, and rises.
 * @param {Standings} body
 */
function podiumSteps({ rungs, contenders }) {
  const untold = contenders.map(() => h("div.column.untold", { "aria-hidden": "true" }, h("div.step", {}, h("b", {}, "?"))));
  const told = rungs.filter(({ place }) => place).map((rung) =>
    h(
      "div.column",
      { id: `step-${rung.chip.seat}`, class: [`place-${rung.place}`] },
      rung.place === 1 && h("svg.crown", { viewBox: "0 0 100 100", "aria-hidden": "true" }, h("polygon", { points: SHAPES.crown })),
      sideBadges(rung),
      h("bdi.name", {}, rung.chip.name),
      h("div.step", {}, h("b", {}, rung.place), h("span.total", {}, signed(rung.total, ""))),
    ),
  );
  return h("div.podium", {}, untold, told);
}

/** @param {Rung[]} contenders */
function bench(contenders) {
  return h("div.bench", { id: "bench" }, contenders.map((rung) => h("div", {}, sideBadges(rung), h("bdi.name", {}, rung.chip.name))));
}

function confetti() {
  const flecks = Array.from({ length: FLECKS }, (_, n) => h("i", { class: [`seat-${(n % SHAPES.seats.length) + 1}`] }));
  return h("div.confetti", { id: "confetti" }, flecks);
}
