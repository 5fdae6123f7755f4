// One painter for each layout of device/model/view.py. `offer` makes a thing tappable.

function ring(points, radii = [1], turn = 0) {
  return Array.from({ length: points }, (_, n) => {
    const angle = (2 * Math.PI * (n + turn)) / points;
    const radius = 50 * radii[n % radii.length];
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)].map(Math.round);
  }).join(" ");
}

const SEAT_SHAPES = [
  ring(32, [0.95]),
  ring(4, [1.2], 0.5),
  "50,0 100,92 0,92",
  ring(4),
  ring(6, [1], 0.5),
  ring(12, [1, 0.68]),
];
const BURST = ring(28, [1, 0.7, 0.9, 0.66, 0.97, 0.72, 0.85, 0.68, 1, 0.74, 0.88, 0.65, 0.95, 0.7]);
const SIGNS = { add: "+", subtract: "−", double: "×2" };

function badge(seat, lit = true) {
  const look = { class: [`seat-${seat}`, !lit && "unlit"], viewBox: "-4 -4 108 108" };
  return h(
    "svg.badge",
    { ...look, role: "img", "aria-label": word("seat", seat) },
    h("polygon", { points: SEAT_SHAPES[seat - 1] }),
    h("text", { x: 50, y: seat === 3 ? 81 : 70 }, seat),
  );
}

function describe(face) {
  const kinds = { back: "face-down", gap: "gap", rainbow: "rainbow", shadow: "shadow" };
  const parts = [face.place && word("card", face.place), word(kinds[face.kind]), face.label];
  const marks = [face.use, face.locked && "locked", face.marked && "marked"].map(word);
  return [...parts, ...marks, face.note].filter(Boolean).join(", ");
}

function card(face, on, offer, caption) {
  const { label } = face;
  const classes = [face.kind, `colour-${face.colour}`, face.use, face.marked && "marked"];
  const picture = h(
    "span.card",
    { class: [...classes, label.length > 2 && "wordy", /^[69]$/.test(label) && "underlined"] },
    h("b", {}, label),
    face.short && h("b.short", {}, face.short),
    SIGNS[face.use] && h("i.sign", {}, SIGNS[face.use]),
    face.locked && h("i.padlock"),
    face.kind === "shadow" && h("i.moon"),
    face.place && face.kind !== "gap" ? h("i.place", {}, face.place) : null,
  );
  const said = [caption, describe(face)].filter(Boolean).join(", ");
  return offer(on, ".spot", said, picture, (caption || face.note) && h("small", {}, caption || face.note));
}

function cards(faces, offer, seat = 0) {
  const spots = faces.map((face, n) => card(face, `card:${seat}:${seat ? face.place : n + 1}`, offer));
  return h("div.cards", { class: [faces.length > 5 && "many", faces.length < 4 && "few"] }, spots);
}

function chip({ seat, name, state: now, value }) {
  return [
    badge(seat, now !== "out"),
    h("bdi.name", {}, name),
    now === "out" && h("span.unseen", {}, word("out")),
    value && h("b.value", {}, value),
  ];
}

function chips(every, offer) {
  const one = (each) => offer(`seat:${each.seat}`, `.chip.${each.state}`, null, chip(each));
  return every.length > 0 && h("div.chips", {}, every.map(one));
}

function fuse(timer) {
  return timer && h("div.fuse", { "aria-hidden": "true" }, h("div", { id: "fuse" }));
}

const PAINTERS = {
  Banner: ({ headline, mood, seat }) =>
    h(
      "div.banner",
      { class: [mood, seat && `seat-${seat}`, headline.length > 8 && "wordy"] },
      mood === "boom" &&
        h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, h("polygon", { points: BURST })),
      seat ? badge(seat) : null,
      h("strong", {}, headline),
    ),

  Cards: (body, offer) => [
    cards(body.faces, offer),
    body.bonus && h("p.bonus", {}, h("b", {}, body.bonus), body.bonus_means),
    chips(body.chips, offer),
  ],

  Seats: (body, offer) => h("div.seats", { class: [body.chips.length === 1 && "alone"] }, chips(body.chips, offer)),

  Target: (body, offer, view) => [
    h(
      "div.target",
      {},
      h("p", {}, h("small", {}, word("target.label")), h("strong", {}, body.target)),
      view.timer && h("div.bomb", { id: "seconds", role: "timer" }),
    ),
    fuse(view.timer),
    cards(body.hand, offer),
  ],

  Solutions: (body, offer) => [
    body.rows.map((row, n) =>
      offer(
        `row:${n + 1}`,
        n === body.current ? ".row.current" : ".row",
        null,
        h("span.rank", {}, row.place),
        h("span.sum", {}, row.calculation, " ", h("span.result", {}, row.result), row.note && h("small", {}, row.note)),
        h("span.claimers", {}, row.claimed_by.map((seat) => badge(seat))),
        h("b.value", {}, row.points),
      ),
    ),
    chips(body.chips, offer),
  ],

  Standings: ({ rungs, podium, record, honours, tally }) => {
    const honour = ({ chip: { seat, name }, award, wins }) =>
      h("p.honour", {}, badge(seat), h("bdi.unseen", {}, name), h("span", {}, award), tally && h("b.value", {}, wins));
    const row = (rung) =>
      h(
        "div.row",
        { class: [podium && rung.place === 1 && "current"] },
        h("span.rank", {}, rung.place ?? "–"),
        rung.mates.map((seat) => badge(seat)),
        chip(rung.chip),
        !podium && isShown(rung.won) && h("small", {}, signed(rung.won, "+")),
        h("b.value.total", {}, signed(rung.total, "")),
      );
    // A player's phone has room for their own award, and the table shows everyone's.
    const shown = honours.filter((each) => [TABLE, each.chip.seat].includes(state.you.seat));
    return [
      record && h("p.bonus", {}, record),
      rungs.map(row),
      tally && shown.length > 0 && h("small.tally", {}, tally),
      shown.map(honour),
    ];
  },

  Combos: (body, offer) => {
    const back = { kind: "back", label: "" };
    const own = (combo) => combo.chip.seat === state.you.seat;
    const combo = (each) =>
      h(
        "section.combo",
        { class: [`seat-${each.chip.seat}`, each.chip.seat === body.acting && "acting", own(each) && "own"] },
        offer(`seat:${each.chip.seat}`, ".owner", null, chip(each.chip)),
        cards(each.faces, offer, each.chip.seat),
      );
    const piles =
      (body.discard || body.held) &&
      h(
        "div.cards.piles",
        {},
        card(back, "deck", offer, word("deck", body.cards_left)),
        card(body.discard || { kind: "gap", label: "" }, "discard", offer, word("discard")),
        body.held && card({ ...body.held, marked: true }, "held", offer, word("in-hand")),
      );
    // One's own cards come last, nearest the thumb.
    const others = body.combos.filter((each) => !own(each)).map(combo);
    return h("div.felt", {}, h("div.others", {}, others), h("div.near", {}, piles, body.combos.filter(own).map(combo)));
  },
};

function signed(number, plus) {
  return number < 0 ? `−${-number}` : `${plus}${number}`;
}

function invitation({ modules, address, code, lines }) {
  const size = modules.length + 8;
  const dark = modules.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x + 4} ${y + 4}h1v1h-1z` : "")),
  );
  return h(
    "figure.invite",
    {},
    h(
      "svg",
      { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": word("invite") },
      h("rect", { width: size, height: size }),
      h("path", { d: dark.join("") }),
    ),
    h("figcaption", {}, h("span", {}, address), h("strong", {}, code), lines.map((each) => h("span", {}, each))),
  );
}
