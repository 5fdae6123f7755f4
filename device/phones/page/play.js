// A seat's view and its options, or the table's.

const TABLE = 0;

function chooses(option) {
  return { ...sends({ t: "choose", id: option.id, revision: state.seen.revision }), "data-id": option.id };
}

// Things that are drawn take the options that are on them. What is left becomes buttons.
function offering(every) {
  // A player is only picked on the way to one of their cards, and a finger goes straight there.
  const onCardOf = (seat) => every.some((option) => option.on?.startsWith(`card:${seat}:`));
  const options = every.filter(({ on }) => !(on?.startsWith("seat:") && onCardOf(on.slice(5))));
  const taken = new Set();
  function offer(on, classes, label, ...children) {
    const here = options.filter((option) => option.on === on);
    if (!here.length) return h(`div${classes}`, label && { role: "img", "aria-label": label }, children);
    if (/^(card|row):/.test(on) && state.picked !== on) here.forEach((option) => taken.add(option));
    const action = here.length > 1 ? { "data-pick": on } : chooses(here[0]);
    const said = label && (label.includes(here[0].text) ? label : `${label}: ${here[0].text}`);
    return h(`button.offered${classes}`, { ...action, "aria-label": said }, children);
  }
  return { offer, left: () => options.filter((option) => !taken.has(option)) };
}

function buttons(options) {
  const button = (option) =>
    h("button.option", { ...chooses(option), class: [option.id === state.seen.cursor && "cursor", option.id.startsWith("person-") && "as-typed"] }, option.text);
  const keys = options.filter((option) => /^key-(\d+|clear)$/.test(option.id));
  const rest = options.filter((option) => !keys.includes(option));
  const short = rest.filter((option) => option.text.length <= 3).length > 3;
  return [
    keys.length > 0 && h("div.keypad", {}, keys.map(button)),
    rest.length > 0 && h("div.options", { class: [short && "short", !state.seen.view.body && "list"] }, rest.map(button)),
  ];
}

function pressButton(big, hint, large) {
  const look = [big ? "big" : `seat-${state.you.seat}`, large && "large"];
  return hint && h("button.press", { id: big ? "big" : "own", class: look, "data-press": big ? "big" : "own" }, hint);
}

function topBar(view) {
  const { you } = state;
  const pause = view.hold_hint || word("pause");
  return h(
    "header",
    {},
    h(
      "button.icon",
      { id: "more", "data-sheet": "open", "aria-label": `${you.name || word("table")}: ${word("more")}` },
      you.seat === TABLE ? h("i.dots") : badge(you.seat),
    ),
    h("div.titles", {}, h("h1", {}, view.title), h("small", {}, [view.game, view.corner].filter(Boolean).join(" · "))),
    you.host && state.seen.pauses && h("button.icon", { id: "pause", ...sends({ t: "pause" }), "aria-label": pause }, h("i.bars")),
  );
}

function playScreen() {
  const { view, options, awaited, race, watching, barred, notices } = state.seen;
  const table = state.you.seat === TABLE;
  const { offer, left } = offering(options);
  const body = view.body && PAINTERS[view.body.is](view.body, offer, view);
  const remarks = [watching && word("watching"), barred && word("host-only"), table && !canSound() && word("sound")];
  return h(
    "main.play",
    { id: "play", class: [table && "table", awaited && "awaited", view.body ? view.body.is : "plain"] },
    topBar(view),
    h(
      "div.stage",
      {},
      notices.map((notice) => h("p.notice", {}, notice)),
      body,
      view.body?.is !== "Target" && fuse(view.timer),
      view.invite && invitation(view.invite),
    ),
    h(
      "div.controls",
      {},
      h(
        "div.lines",
        { "aria-live": "polite" },
        h("span.unseen", {}, view.title),
        awaited && h(view.lines.length ? "p.unseen" : "p.turn", {}, word("your-turn")),
        view.lines.map((each) => h("p", {}, each)),
        remarks.map((remark) => remark && h("small", {}, remark)),
        h("small.scroll", { "aria-hidden": "true" }, word("scroll")),
      ),
      buttons(left().filter(({ text }) => text.toLowerCase() !== view.big_hint?.toLowerCase())),
      h(
        "div.presses",
        {},
        pressButton(true, view.big_hint, view.body?.is === "Target"),
        pressButton(false, view.seat_hint || state.raceHint, race),
      ),
    ),
  );
}

function burn() {
  const timer = state.seen?.view.timer;
  const [rope, bomb] = ["fuse", "seconds"].map((id) => document.getElementById(id));
  if (!timer || !rope) return;
  const left = Math.max(timer.ends_at - boxTime(), 0);
  const whole = state.seen.view.body?.seconds || timer.ends_at - timer.began_at;
  rope.style.transform = `scaleX(${Math.min(left / whole, 1)})`;
  const seconds = String(Math.ceil(Math.min(left, whole)));
  if (bomb && bomb.textContent !== seconds) {
    bomb.textContent = seconds;
    bomb.setAttribute("aria-label", word("seconds", seconds));
    bomb.classList.toggle("hurry", left <= state.seen.view.body.hurry);
  }
}
