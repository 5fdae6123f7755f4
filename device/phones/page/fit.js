// What is too tall for the screen is drawn smaller, a step at a time. What still is, scrolls.

const TIGHTEST = 3;
const STAGE_PADDING_PX = 4;
const fitted = { shape: "", squeeze: 0 };

function overflows() {
  const parts = [...document.querySelectorAll(".stage, .controls")];
  return parts.some((part) => part.scrollHeight > part.clientHeight + 1);
}

/** @param {number} step */
function squeeze(step) {
  const root = document.documentElement;
  fitted.squeeze = step;
  root.className = step ? `squeezed squeeze-${step}` : "";
  const stage = document.querySelector(".stage");
  if (stage) root.style.setProperty("--stage", `${stage.clientWidth - STAGE_PADDING_PX}px`);
}

function fit() {
  const kind = document.getElementById("play") && state.seatView?.view.body?.is;
  const shape = [kind, innerWidth, innerHeight].join();
  // Cards that grew and shrank at each move would be hard to follow.
  squeeze(shape === fitted.shape && kind === "Combos" ? fitted.squeeze : 0);
  fitted.shape = shape;
  while (fitted.squeeze < TIGHTEST && overflows()) squeeze(fitted.squeeze + 1);
  document.documentElement.classList.toggle("scrolls", overflows());
  placeWarning();
}

/** In a game a warning lies over the title, between the buttons at its sides. */
function placeWarning() {
  const titles = document.querySelector(".titles")?.getBoundingClientRect();
  const place = titles ? `${titles.top}px ${innerWidth - titles.right}px auto ${titles.left}px` : "";
  document.getElementById("warning")?.style.setProperty("inset", place);
}
