// What is too tall for the screen is drawn smaller, a step at a time. What still is, scrolls.

const TIGHTEST = 3;
const fitted = { shape: "", squeeze: 0 };

function overflows() {
  const parts = [...document.querySelectorAll(".stage, .controls")];
  return parts.some((part) => part.scrollHeight > part.clientHeight + 1);
}

function fit() {
  const root = document.documentElement;
  const kind = document.getElementById("play") && state.seatView?.view.body?.is;
  const shape = [kind, innerWidth, innerHeight].join();
  // Cards that grew and shrank at each move would be hard to follow.
  if (shape !== fitted.shape || kind !== "Combos") fitted.squeeze = 0;
  fitted.shape = shape;
  root.className = fitted.squeeze ? `squeezed squeeze-${fitted.squeeze}` : "";
  while (fitted.squeeze < TIGHTEST && overflows()) root.className = `squeezed squeeze-${++fitted.squeeze}`;
  root.classList.toggle("scrolls", overflows());
}
