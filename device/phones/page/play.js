// A seat's view and its options, or the table's.

/**
 * The attributes that make a button choose an option.
 * @param {Option} option
 * @param {number} revision
 */
function chooses(option, revision) {
  return { ...sends({ t: "choose", id: option.id, revision }), "data-id": option.id };
}

/**
 * Gives each thing that is drawn the options that are on it. The rest are `unplaced`.
 * @param {ViewMessage} seatView
 */
function placeOptions({ options: every, revision }) {
  /** @param {string} seat */
  const onCardOf = (seat) => every.some((option) => option.on?.startsWith(`card:${seat}:`));
  // A player is only picked on the way to one of their cards, and a finger goes straight there.
  const options = every.filter(({ on }) => !(on?.startsWith("seat:") && onCardOf(on.slice(5))));
  const taken = new Set();
  /** @type {Offer} */
  function offer(on, classes, label, ...children) {
    const here = options.filter((option) => option.on === on);
    if (!here.length) return h(`div${classes}`, label ? { role: "img", "aria-label": label } : {}, children);
    if (/^(card|row):/.test(on) && state.picked !== on) here.forEach((option) => taken.add(option));
    const action = here.length > 1 ? { "data-pick": on } : chooses(here[0], revision);
    const spoken = label && (label.includes(here[0].text) ? label : `${label}: ${here[0].text}`);
    return h(`button.offered${classes}`, { ...action, "aria-label": spoken }, children);
  }
  return { offer, unplaced: () => options.filter((option) => !taken.has(option)) };
}

/** A game's picture, its title and its line. @param {string} title @param {Tile} tile */
function tileParts(title, { line, shapes, labels }) {
  const picture = h(
    "svg",
    { viewBox: "0 0 100 80", "aria-hidden": "true" },
    shapes.map(({ colour, points }) => h("polygon", { fill: colour, points: points.join(" ") })),
    labels.map(({ colour, signs, x, y, size }) => h("text", { fill: colour, x, y: y + size / 3, "font-size": size }, signs)),
  );
  return [picture, h("span", {}, h("b", {}, title), h("small", {}, line))];
}

/** @param {Option[]} every @param {ViewMessage} seatView */
function optionButtons(every, { view, cursor, revision }) {
  /** @param {Option} option */
  const button = (option) =>
    h("button.option", { ...chooses(option, revision), "data-role": option.role, class: [option.id === cursor && "cursor", option.tile && "tile"] },
      option.tile ? tileParts(option.text, option.tile) : option.text);
  const options = every.filter(({ role }) => role !== "big" && role !== "own");
  const keys = options.filter(({ role }) => role === "digit" || role === "clear");
  const rest = options.filter((option) => !keys.includes(option));
  const short = rest.filter((option) => option.text.length <= 3).length > 3;
  return [
    keys.length > 0 && h("div.keypad", {}, keys.map(button)),
    rest.length > 0 && h("div.options", { class: [short && "short", !view.body && "list"] }, rest.map(button)),
  ];
}

/**
 * The buttons at the foot of the screen, each in a place of its own: the seat's, the big one,
 * and last the race's. A place that is empty is still kept, so that nothing slides into it.
 * @param {ViewMessage} seatView
 */
function footButtons({ seat, view, options, revision, race_place: keepsPlace }) {
  /** @param {"big" | "own"} role @param {string} colour */
  function optionButton(role, colour) {
    const option = options.find((each) => each.role === role);
    return option && h("button.press", { ...chooses(option, revision), id: role, class: [colour] }, option.text);
  }
  /** @param {"big" | "own"} id @param {string} colour @param {string | Absent} hint */
  const raceButton = (id, colour, hint) =>
    hint && h("button.press.race", { id, class: [colour], "data-press": id }, hint);
  const own = optionButton("own", `seat-${seat}`);
  const race = raceButton("big", "big", view.big_hint) || raceButton("own", `seat-${seat}`, view.seat_hint || state.raceHint);
  return h(
    "div.presses",
    {},
    own,
    optionButton("big", "big") || (own && h("div.kept")),
    race || (keepsPlace && h("div.kept.race")),
  );
}

/**
 * Sends a press, stamped with the moment of the touch, in seconds on the phone's clock.
 * @param {HTMLElement} button
 * @param {Event} event
 */
function press(button, event) {
  send({ t: "press", big: button.dataset.press === "big", at: event.timeStamp / 1000 });
  button.animate({ filter: ["brightness(2)", "none"] }, 200);
  vibrate(20);
}

/** @param {number} milliseconds */
function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

/** @param {You} you @param {ViewMessage} seatView */
function topBar(you, { seat, view, pauses, rules, away, latecomers }) {
  const absent = [away.length && word("is-away", away.join(", ")), latecomers.length && word("is-late", latecomers.join(", "))];
  const pause = view.hold_hint || word("pause");
  return h(
    "header",
    {},
    h(
      "button.icon",
      { id: "more", "data-sheet": "open", "aria-label": `${you.name || word("table")}: ${word("more")}` },
      seat === TABLE ? h("i.dots") : badge(seat),
    ),
    h(
      "div.titles",
      {},
      h("h1", {}, view.title),
      absent.some(Boolean)
        ? h("small.away", { id: "away", role: "status" }, absent.filter(Boolean).join(" · "))
        : h("small", {}, [view.game, view.corner].filter(Boolean).join(" · ")),
    ),
    you.host && pauses && h("button.icon", { id: "pause", ...sends({ t: "pause" }), "aria-label": pause }, h("i.bars")),
    h("button.icon", { id: "rules", ...sends({ t: "rules" }), "aria-label": word("rules"), class: [!rules && "idle"] }, "?"),
  );
}

/** @param {You} you @param {ViewMessage} seatView */
function playScreen(you, seatView) {
  const { seat, view, awaited, watching, barred, notices } = seatView;
  const table = seat === TABLE;
  const { offer, unplaced } = placeOptions(seatView);
  const body = view.body && layout(view.body, seatView, offer);
  const remarks = [watching, barred && word("host-only"), table && !canSound() && word("sound")];
  return h(
    "main.play",
    { id: "play", class: [table && "table", awaited && "awaited", watching && "watching", view.body ? view.body.is : "plain"] },
    topBar(you, seatView),
    h(
      "div.stage",
      {},
      notices.map((notice) => h("p.notice", {}, notice)),
      seatView.tips.map((tip) => h("p.notice.tip", {}, tip)),
      body,
      view.body?.is !== "Target" && fuse(view.timer),
      view.invite && invitations(you.hotspot, view.invite),
    ),
    h(
      "div.controls",
      {},
      h(
        "div.lines",
        { "aria-live": "polite" },
        h("span.unseen", {}, view.title),
        awaited && h(view.lines.length ? "p.unseen" : "p.turn", {}, word("your-turn")),
        view.lines.map((each) => each !== view.last_move && h("p", {}, each)),
        remarks.map((remark) => remark && h("small", {}, remark)),
        h("small.scroll", { "aria-hidden": "true" }, word("scroll")),
      ),
      optionButtons(unplaced(), seatView),
      footButtons(seatView),
    ),
  );
}

/** Shortens the fuse, and counts its seconds down, by the box's clock. */
function drawFuse() {
  const { timer, body } = state.seatView?.view ?? {};
  const [rope, bomb] = ["fuse", "seconds"].map((id) => document.getElementById(id));
  if (!timer || !rope) return;
  const target = body?.is === "Target" ? body : null;
  const whole = target?.seconds || timer.ends_at - timer.began_at;
  const left = Math.min(Math.max(timer.ends_at - boxTime(), 0), whole);
  rope.style.transform = `scaleX(${left / whole})`;
  const seconds = String(Math.ceil(left));
  if (target && bomb && bomb.textContent !== seconds) {
    bomb.textContent = seconds;
    bomb.setAttribute("aria-label", word("seconds", seconds));
    bomb.classList.toggle("hurry", left <= target.hurry);
  }
}
