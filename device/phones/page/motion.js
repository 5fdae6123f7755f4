// The view's movements. The page is drawn as they leave it, and copies of the cards fly above it.
// So a tap, a screen reader and "reduce motion" all find every card where it will be.

const flying = document.body.appendChild(h("div.flying", { "aria-hidden": "true" }));
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** The shares of a movement at which its path is worked out. */
const PATH = Array.from({ length: 25 }, (_, n) => n / 24);
/** A card that lands as the next movement from there begins is taken to land first. */
const TIE = 0.001;
/** @type {Animation[]} */
let hidden = [];

/** Takes up every movement at the point that it has reached by the box's clock. */
function moveCards() {
  flying.replaceChildren();
  hidden.forEach((each) => each.cancel());
  hidden = [];
  if (lessMotion.matches || !connection.offsets.length) return;
  const now = boxTime();
  const movements = (state.seatView?.view.movements ?? []).filter((each) => endOf(each) > now);
  const drawn = movements.map((movement) => ({ movement, from: placed(movement.source), to: placed(movement.target) }));
  /** @param {Element} element @param {number} opacity @param {number} since @param {number} until */
  const during = (element, opacity, since, until) =>
    element.animate({ opacity: [opacity, opacity] }, { delay: 1000 * (since - now), duration: 1000 * (until - since) });
  for (const { movement, from, to } of drawn) {
    if (!from || !to) continue;
    const { source, at, covers } = movement;
    const landings = movements.filter((each) => each.target === source && endOf(each) < at + TIE).map(endOf);
    const since = source === "deck" ? at : Math.max(now, ...landings);
    const copy = flight(movement, from.box, to.box, now);
    flying.prepend(copy);
    during(copy, 1, Math.min(since, at), endOf(movement));
    hidden.push(during(to.card, 0, now, endOf(movement)));
    if (covers.kind === "gap") continue;
    const under = copyAt(to.box, covers);
    flying.prepend(under);
    during(under, 1, now, endOf(movement));
  }
}

/** @param {Movement} movement */
function endOf({ at, seconds }) {
  return at + seconds;
}

/** The card that is drawn at a place. @param {string} on */
function placed(on) {
  const card = page.querySelector(`.card[data-on="${on}"]`);
  return card && { card, box: card.getBoundingClientRect() };
}

/** @param {DOMRect} box @param {Face[]} faces */
function copyAt({ left, top, width }, ...faces) {
  const copy = /** @type {HTMLElement} */ (h("div", {}, faces.map((face) => cardPicture(face))));
  copy.style.cssText = `--wide: ${width}px; left: ${left}px; top: ${top}px`;
  return copy;
}

/**
 * A card that arcs, turns over, swells or shakes, as in device/screens/large/flight.py.
 * @param {Movement} movement @param {DOMRect} from @param {DOMRect} to @param {number} now
 */
function flight({ kind, leaves_as: leaves, lands_as: lands, at, seconds }, from, to, now) {
  const [dx, dy] = [to.left + to.width / 2 - from.left - from.width / 2, to.top + to.height / 2 - from.top - from.height / 2];
  const far = Math.hypot(dx, dy);
  const turnsOver = (leaves.kind === "back") !== (lands.kind === "back");
  const path = PATH.map((time) => {
    const [gone, raised] = [time * time * (3 - 2 * time), Math.sin(Math.PI * time)];
    const shake = kind === "refused" ? 0.17 * to.width * raised * Math.sin(6 * Math.PI * time) : 0;
    const [x, y] = [dx * (gone - 1) + 0.12 * dy * raised + shake, dy * (gone - 1) - 0.12 * dx * raised];
    const size = ((from.width + (to.width - from.width) * gone) / to.width) * (1 + 0.25 * raised);
    const turn = far ? Math.min(Math.max(2 * gone - 0.5, 0), 1) : gone;
    const narrowed = turnsOver ? Math.abs(Math.cos(Math.PI * turn)) : 1;
    const tilt = (12 * raised * dx) / Math.max(far, 200);
    return { transform: `translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${size * narrowed}, ${size})` };
  });
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay: 1000 * (at - now), duration: 1000 * seconds, fill: "both" };
  const copy = copyAt(to, leaves, lands);
  copy.classList.add("moves");
  copy.animate(path, timing);
  [...copy.children].forEach((side, n) => side.animate({ opacity: [1 - n, 1 - n, n, n], offset: [0, 0.5, 0.5, 1] }, timing));
  return copy;
}
