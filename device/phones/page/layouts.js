// One function for each layout of device/model/view.py, and the parts that they share.

/** @type {Record<string, string>} */
const SIGNS = { add: "+", subtract: "−", double: "×2" };
/** @type {Face} */
const GAP = { kind: "gap", label: "" };
/** @type {Record<string, string>} */
const KIND_WORDS = { back: "face-down", gap: "gap", rainbow: "rainbow", shadow: "shadow" };

/**
 * @param {Layout} body
 * @param {ViewMessage} seatView
 * @param {Offer} offer
 * @returns {Element | Child[]} Never undefined, so that a layout with no case is a type error.
 */
function layout(body, { seat, view }, offer) {
  switch (body.is) {
    case "Banner":
      return bannerLayout(body);
    case "Cards":
      return cardsLayout(body, offer);
    case "Seats":
      return h("div.seats", { class: [body.chips.length === 1 && "alone"] }, chips(body.chips, offer));
    case "Target":
      return targetLayout(body, view.timer, offer);
    case "Solutions":
      return solutionsLayout(body, offer);
    case "Standings":
      return standingsLayout(body, seat);
    case "Sum":
      return sumLayout(body, offer);
    case "Chart":
      return chartLayout(body);
    case "Combos":
      return combosLayout(body, seat, view.last_move, offer);
  }
}

/** @param {number} seat */
function badge(seat, lit = true) {
  const style = { class: [`seat-${seat}`, !lit && "unlit"], viewBox: "-4 -4 108 108" };
  return h(
    "svg.badge",
    { ...style, role: "img", "aria-label": word("seat", seat) },
    h("polygon", { points: SHAPES.seats[seat - 1] }),
    h("text", { x: 50, y: seat === 3 ? 81 : 70 }, seat),
  );
}

/**
 * A card, as a screen reader says it.
 * @param {Face} face
 */
function describe(face) {
  const parts = [face.place && word("card", face.place), word(KIND_WORDS[face.kind]), face.label];
  const marks = [face.use, face.locked && "locked", face.marked && "marked", face.wrong && "wrong"].map((key) => key && word(key));
  return [...parts, ...marks, face.note].filter(Boolean).join(", ");
}

/** @param {Face} face @param {string} [on] Its place, by which motion.js finds it. */
function cardPicture(face, on) {
  const { label } = face;
  const sign = face.use && SIGNS[face.use];
  const classes = [face.kind, `colour-${face.colour}`, face.use, face.marked && "marked", face.wrong && "wrong"];
  return h(
    "span.card",
    { class: [...classes, label.length > 2 && "wordy", /^[69]$/.test(label) && "underlined"], "data-on": on },
    h("b", {}, label),
    face.short && h("b.short", {}, face.short),
    sign && h("i.sign", {}, sign),
    face.locked && h("i.padlock"),
    face.wrong && h("i.cross", {}, "×"),
    face.kind === "shadow" && h("i.moon"),
    face.place && face.kind !== "gap" ? h("i.place", {}, face.place) : null,
  );
}

/** @param {Face} face @param {string} on @param {Offer} offer @param {string} [caption] */
function card(face, on, offer, caption) {
  const picture = cardPicture(face, on);
  const spoken = [caption, describe(face)].filter(Boolean).join(", ");
  return offer(on, ".spot", spoken, picture, (caption || face.note) && h("small", {}, caption || face.note));
}

/** @param {Face[]} faces @param {Offer} offer */
function cards(faces, offer, seat = 0) {
  const spots = faces.map((face, n) => card(face, `card:${seat}:${n + 1}`, offer));
  return h("div.cards", { class: [faces.length > 5 && "many", faces.length < 4 && "few", faces.length === 4 && "four", faces.length === 5 && "five"] }, spots);
}

/** @param {Chip} chip */
function chip({ seat, name, state: now, value }) {
  return [
    badge(seat, now !== "out"),
    h("bdi.name", {}, name),
    now === "out" && h("span.unseen", {}, word("out")),
    value && h("b.value", {}, value),
  ];
}

/** @param {Chip[]} every @param {Offer} offer */
function chips(every, offer) {
  const drawn = every.map((each) => offer(`seat:${each.seat}`, `.chip.${each.state}`, null, chip(each)));
  return drawn.length > 0 && h("div.chips", {}, drawn);
}

/** @param {Timer | undefined} timer */
function fuse(timer) {
  return timer && h("div.fuse", { "aria-hidden": "true" }, h("div", { id: "fuse" }));
}

/** @param {Banner} banner */
function bannerLayout({ headline, mood, seat }) {
  return h(
    "div.banner",
    { class: [mood, seat && `seat-${seat}`, headline.length > 8 && "wordy"] },
    mood === "boom" &&
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, h("polygon", { points: SHAPES.burst })),
    seat ? badge(seat) : null,
    h("strong", {}, headline),
  );
}

/** @param {Cards} body @param {Offer} offer */
function cardsLayout(body, offer) {
  return [
    cards(body.faces, offer),
    body.bonus && h("p.bonus", {}, h("b", {}, body.bonus), body.bonus_means),
    chips(body.chips, offer),
  ];
}

/** @param {Target} body @param {Timer | undefined} timer @param {Offer} offer */
function targetLayout(body, timer, offer) {
  return [
    h(
      "div.target",
      {},
      h("p", {}, h("small", {}, word("target.label")), h("strong", {}, body.target)),
      timer && h("div.bomb", { id: "seconds", role: "timer" }),
    ),
    fuse(timer),
    cards(body.hand, offer),
  ];
}

/** @param {Combos} body @param {number} ownSeat @param {string | undefined} lastMove @param {Offer} offer */
function combosLayout(body, ownSeat, lastMove, offer) {
  /** @param {Combo} each */
  const isOwn = (each) => each.chip.seat === ownSeat;
  /** @param {Combo} each */
  const combo = (each) =>
    h(
      "section.combo",
      { class: [`seat-${each.chip.seat}`, each.chip.seat === body.acting && "acting", isOwn(each) && "own"] },
      offer(`seat:${each.chip.seat}`, ".owner", null, chip(each.chip)),
      cards(each.faces, offer, each.chip.seat),
    );
  const piles =
    body.combos.some((each) => each.faces.some((face) => face.place)) &&
    h(
      "div.cards.piles",
      {},
      card({ kind: "back", label: "" }, "deck", offer, word("deck", body.cards_left)),
      body.held
        ? card({ ...body.held, marked: true }, "held", offer, word("in-hand"))
        : h("div.spot.vacant", {}, cardPicture(GAP, "held"), h("small", {}, word("in-hand"))),
      card(body.discard || GAP, "discard", offer, word("discard")),
    );
  // One's own cards come last, nearest the thumb.
  const others = body.combos.filter((each) => !isOwn(each)).map(combo);
  const sentence = h("p.last-move", { "aria-live": "polite" }, lastMove);
  return h("div.felt", {}, piles && sentence, h("div.others", {}, others), h("div.near", {}, piles, body.combos.filter(isOwn).map(combo)));
}

/** @param {number} number @param {string} plus */
function signed(number, plus) {
  return number < 0 ? `−${-number}` : `${plus}${number}`;
}

/** @param {Invite | null} hotspot @param {Invite} invite */
function invitations(hotspot, invite) {
  if (!hotspot) return invitation(invite);
  const lines = [word("hotspot.play"), word("hotspot.data")];
  return h("div.invites", {}, invitation(hotspot), invitation({ ...invite, lines }));
}

/** @param {Invite} invite */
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
