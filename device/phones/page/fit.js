// Each screen is drawn at the largest of a few sizes that fits. What fits at none, scrolls.

/** The steps are classes of page.css. Those above 0 grow, and those below squeeze. */
const LARGEST = 4;
const TIGHTEST = -3;
const STAGE_PADDING_PX = 4;
/** Text comes and goes within these layouts, under a thumb. They only ever shrink, and only if they must. */
const STEADY = ["Combos", "Solutions", "Target"];
const fitted = { shape: /** @type {string | null} */ (null), step: 0 };

function overflows() {
  const parts = [...document.querySelectorAll(".stage, .controls")];
  return parts.some((part) => part.scrollHeight > part.clientHeight + 1);
}

/** Growing must not cut a name, or break a word. No size may push a total out of its row. */
function cramped() {
  const whole = fitted.step > 0 ? ".stage, .controls, .lines, .option, .name, .sum, .row, .chip" : ".rung";
  const parts = [...document.querySelectorAll(whole)];
  return parts.some((part) => part.scrollWidth > part.clientWidth + 1);
}

/** @param {number} step */
function setStep(step) {
  const root = document.documentElement;
  fitted.step = step;
  const squeezes = Array.from({ length: -step }, (_, n) => `squeeze-${n + 1}`);
  root.className = step > 0 ? `grown grow-${step}` : step < 0 ? `squeezed ${squeezes.join(" ")}` : "";
  const stage = document.querySelector(".stage");
  if (stage) root.style.setProperty("--stage", `${stage.clientWidth - STAGE_PADDING_PX}px`);
}

/** @param {number} least */
function shrinkToFit(least) {
  while (fitted.step > least && (overflows() || cramped())) setStep(fitted.step - 1);
}

/** A table that is too full at any size is laid out more tightly, for as long as it is. */
function pack() {
  page.classList.add("packed");
  setStep(0);
  shrinkToFit(TIGHTEST);
}

function fit() {
  const playing = document.getElementById("play") && state.seatView?.view;
  const kind = (playing && playing.body?.is) || "";
  const shape = [playing && (STEADY.includes(kind) ? kind : [kind, playing.title]), innerWidth, innerHeight].join();
  page.classList.remove("packed");
  if (shape === fitted.shape && (STEADY.includes(kind) || fitted.step > 0)) setStep(fitted.step);
  else if (!playing) setStep(0);
  else {
    // A new screen grows only as far as leaves room for another line or two.
    page.classList.add("sparing");
    setStep(LARGEST);
    shrinkToFit(0);
    page.classList.remove("sparing");
  }
  fitted.shape = shape;
  shrinkToFit(TIGHTEST);
  if (kind === "Combos" && overflows()) pack();
  document.documentElement.classList.toggle("scrolls", overflows());
  placeWarning();
}

/** In a game a warning lies over the title, between the buttons at its sides. */
function placeWarning() {
  const titles = document.querySelector(".titles")?.getBoundingClientRect();
  const place = titles ? `${titles.top}px ${innerWidth - titles.right}px auto ${titles.left}px` : "";
  document.getElementById("warning")?.style.setProperty("inset", place);
}
