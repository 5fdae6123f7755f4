// From the box's messages to the page, and from taps back.

const REFUSAL_MS = 4000;
let refusalTimer;
// What was under the finger as it came down. The page may change before it lifts.
let touched = null;

function screenNow() {
  const { you, seen } = state;
  if (!you) return doorway("waiting");
  if (!you.token) return codeScreen();
  if (you.seat === null) return nameScreen();
  if (state.sheet) return sheetScreen();
  return seen?.seat === you.seat ? playScreen() : doorway("waiting");
}

function draw() {
  const warning = state.connected ? state.refusal : word("lost") || "…";
  const page = document.getElementById("page");
  page.classList.toggle("lost", !state.connected);
  patch(page, [screenNow(), h("p.warning", { id: "warning", role: "alert" }, warning)]);
  burn();
  fit();
}

function lost() {
  state.connected = false;
  draw();
}

const HANDLERS = {
  words({ language, words }) {
    document.documentElement.lang = language;
    remember("words", (state.words = words));
  },
  you(you) {
    if (you.seat !== state.you?.seat) state.sheet = false;
    Object.assign(state, { you, connected: true });
    if (you.token) remember("token", you.token);
    // A code is tried once. Trying a stale one again would count as guessing.
    line.code = "";
    history.replaceState(null, "", "/");
  },
  view(seen) {
    const before = state.seen;
    if (seen.revision !== before?.revision && !state.sheet) state.picked = null;
    const wanted = (each) => each?.awaited || (each?.race && each.view.seat_hint);
    if (seen.view.body?.mood === "boom") buzz(400);
    else if (wanted(seen) && !wanted(before)) buzz(60);
    state.raceHint = seen.race ? seen.view.seat_hint || state.raceHint : null;
    state.seen = seen;
  },
  refused({ why }) {
    state.refusal = why;
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => {
      state.refusal = "";
      draw();
    }, REFUSAL_MS);
  },
};

function heard(message) {
  if (message.t === "tune") return playTune(message);
  if (message.t === "speak") return speak(message);
  HANDLERS[message.t](message);
  draw();
}

function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

function press(button, event) {
  send({ t: "press", big: button.dataset.press === "big", at: event.timeStamp / 1000 });
  button.animate({ filter: ["brightness(2)", "none"] }, 200);
  buzz(20);
}

function meaning(button) {
  return JSON.stringify({ ...button?.dataset });
}

addEventListener("pointerdown", (event) => {
  const button = event.target.closest("button");
  touched = meaning(button);
  if (button?.dataset.press) press(button, event);
});

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // A keyboard or a screen reader clicks with no finger.
  const finger = event.detail > 0 ? touched : null;
  touched = null;
  if (state.you?.seat === TABLE || button?.id === "be-table") allowSound();
  if (!button || button.form || (finger && finger !== meaning(button))) return;
  const { send: message, pick, sheet } = button.dataset;
  if (button.dataset.press && !finger) press(button, event);
  if (message) send(JSON.parse(message));
  if (sheet) state.sheet = sheet === "open";
  state.picked = pick || null;
  draw();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const input = event.target.querySelector("input");
  FORMS[event.target.dataset.form](input.value, event.target);
  input.blur();
});

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);

draw();
keepConnected();
setInterval(burn, 100);
