// From the box's messages to the page, and from taps back.

const REFUSAL_MS = 4000;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let refusalTimer = 0;
/**
 * The action under the finger as it came down. The page may change before it lifts.
 * @type {string | null}
 */
let touchedAction = null;

function currentScreen() {
  const { you, seatView } = state;
  if (!you) return joinScreen("waiting");
  if (you.token === undefined) return codeScreen();
  if (you.seat === null) return nameScreen(you);
  if (state.sheetOpen) return sheetScreen(you);
  return seatView?.seat === you.seat ? playScreen(you, seatView) : joinScreen("waiting");
}

function draw() {
  const warning = state.connected ? state.refusal : word("lost") || "…";
  page.classList.toggle("lost", !state.connected);
  patch(page, [currentScreen(), h("p.warning", { id: "warning", role: "alert" }, warning)]);
  drawFuse();
  fit();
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
      store("words", (state.words = message.words));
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

/** @param {HTMLButtonElement | null} button */
function actionOf(button) {
  return JSON.stringify({ ...button?.dataset });
}

addEventListener("pointerdown", (event) => {
  const button = buttonOf(event);
  touchedAction = actionOf(button);
  if (button?.dataset.press) press(button, event);
});

addEventListener("click", (event) => {
  const button = buttonOf(event);
  // A keyboard or a screen reader clicks with no finger.
  const touched = event.detail > 0 ? touchedAction : null;
  touchedAction = null;
  if (state.you?.seat === TABLE || button?.id === "be-table") allowSound();
  if (!button || button.form || (touched && touched !== actionOf(button))) return;
  const { send: message, pick, sheet } = button.dataset;
  if (button.dataset.press && !touched) press(button, event);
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
document.fonts.addEventListener("loadingdone", fit);

draw();
keepConnected();
setInterval(drawFuse, 100);
