// From the box's messages to the page, and from taps back.

const REFUSAL_MS = 4000;
let refusalTimer = 0;
/** A tap this soon after another in the same place is its double. */
const SECOND_TAP_MS = 450;
/** A finger that lands this soon after an option came was already on its way. */
const UNSEEN_MS = 300;
const FINGER_PX = 30;
/** A revision that is older than any option. The box drops such a tap, but knows of the finger. */
const STALE = 0;
/**
 * What was under the finger as it came down. The page may change before it lifts.
 * @type {DOMStringMap | null}
 */
let touched = null;
/** The last tap that the page answered by itself, as the box cannot guard those. */
let ownTap = { at: -Infinity, x: 0, y: 0 };
/**
 * When each option came on show. On a slow Wi-Fi that is well after the box offered it.
 * @type {Map<string, number>}
 */
let shownAt = new Map();

function currentScreen() {
  const { you, seatView } = state;
  if (!you) return performance.now() < connection.stalledAt ? joinScreen("waiting") : stalledScreen();
  if (you.token === undefined) return codeScreen();
  if (you.seat === null) return nameScreen(you);
  if (state.sheetOpen) return sheetScreen(you);
  return seatView?.seat === you.seat ? playScreen(you, seatView) : joinScreen("waiting");
}

function draw() {
  const screen = currentScreen();
  const lost = !state.connected && screen.id !== "stalled";
  const warning = lost ? word("lost") : state.refusal;
  page.classList.toggle("lost", lost);
  patch(page, [markHolders(screen), h("p.warning", { id: "warning", role: "alert" }, warning)]);
  drawFuse();
  fit();
  moveCards();
}

function showDisconnected() {
  state.connected = false;
  draw();
}

/** @param {FromBox} message */
function receive(message) {
  switch (message.t) {
    case "tune":
      return playTune(message);
    case "speak":
      return speak(message);
    case "words":
      document.documentElement.lang = message.language;
      state.words = message.words;
      break;
    case "you":
      receiveYou(message);
      break;
    case "view":
      receiveView(message);
      break;
    case "refused":
      state.refusal = message.why;
      clearTimeout(refusalTimer);
      refusalTimer = setTimeout(clearRefusal, REFUSAL_MS);
  }
  draw();
}

/** @param {You | NotAdmitted} you */
function receiveYou(you) {
  if (you.seat !== state.you?.seat) state.sheetOpen = false;
  state.you = you;
  state.connected = true;
  if (you.token) store("token", you.token);
  // A code is tried once. Trying a stale one again would count as guessing.
  connection.code = "";
  history.replaceState(null, "", "/");
}

/** @param {ViewMessage} seatView */
function receiveView(seatView) {
  const before = state.seatView;
  const { body, seat_hint: hint } = seatView.view;
  if (seatView.revision !== before?.revision && !state.sheetOpen) state.picked = null;
  if (body?.is === "Banner" && body.mood === "boom") vibrate(400);
  else if (needsAnswer(seatView) && !needsAnswer(before)) vibrate(60);
  state.raceHint = seatView.race ? hint || state.raceHint : null;
  state.seatView = seatView;
  stayAwake();
  shownAt = new Map(seatView.options.map(lookOf).map((look) => [look, shownAt.get(look) ?? performance.now()]));
}

/**
 * What tells an option from the one that it replaced. The foot's buttons keep their ids.
 * @param {Option} option
 */
function lookOf({ id, role, text }) {
  return role === "big" || role === "own" ? `${id} ${text}` : id;
}

/** @param {ViewMessage | null} seatView */
function needsAnswer(seatView) {
  return seatView?.awaited || (seatView?.race && seatView.view.seat_hint);
}

function clearRefusal() {
  state.refusal = "";
  draw();
}

/** @param {Event} event */
function buttonOf(event) {
  return event.target instanceof Element ? event.target.closest("button") : null;
}

/**
 * What a button does. An option is the same one at any revision, and the box judges its age.
 * @param {DOMStringMap} data
 */
function actionOf(data) {
  return data.id ?? JSON.stringify({ ...data });
}

/** @param {PointerEvent} event */
function repeatsOwnTap({ timeStamp, clientX, clientY }) {
  return timeStamp < ownTap.at + SECOND_TAP_MS && Math.hypot(clientX - ownTap.x, clientY - ownTap.y) < FINGER_PX;
}

addEventListener("pointerdown", (event) => {
  const button = buttonOf(event);
  touched = { ...button?.dataset };
  const option = state.seatView?.options.find(({ id }) => id === button?.dataset.id);
  if (repeatsOwnTap(event)) {
    ownTap.at = event.timeStamp;
    touched = {};
  } else if (button?.dataset.press) press(button, event);
  else if (option && event.timeStamp < (shownAt.get(lookOf(option)) ?? 0) + UNSEEN_MS) {
    touched.send = chooses(option, STALE)["data-send"];
  }
});

// iOS sends no click for a tap on plain text unless an element around it listens.
page.addEventListener("click", (event) => {
  const button = buttonOf(event);
  // A keyboard or a screen reader clicks with no finger.
  const finger = event.detail > 0 ? touched : null;
  touched = null;
  stayAwake();
  if (state.you?.seat === TABLE || button?.id === "be-table") allowSound();
  if (!button || button.form || (finger && actionOf(finger) !== actionOf(button.dataset))) return;
  const { send: message, pick, sheet, id, press: races } = finger ?? button.dataset;
  if (races && !finger) press(button, event);
  if (finger && !id && !races) ownTap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  if (message) send(JSON.parse(message));
  if (sheet) state.sheetOpen = sheet === "open";
  state.picked = pick || null;
  draw();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const input = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
  if (!input) return;
  FORMS[input.name](input);
  input.blur();
});

addEventListener("resize", fit);
addEventListener("resize", moveCards);
document.addEventListener("visibilitychange", stayAwake);
// Safari fires no `loadingdone`.
document.fonts.load("800 1em Spartan").then(fit, fit);

draw();
keepConnected();
setInterval(drawFuse, 100);
