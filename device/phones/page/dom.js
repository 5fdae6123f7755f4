// Building and updating the page's elements. gateway/site.py joins all the scripts into one.

// An older browser may get this far, but would draw the page wrongly. It keeps the words of index.html.
if (!CSS.supports("aspect-ratio: 1")) throw new Error("This browser is too old.");

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const SVG_TAGS = new Set(["svg", "path", "rect", "polygon", "text"]);
/** Safari 15.0 has no `:has()`. So whatever holds a match of one of these is given its class. */
const HOLDS = {
  "has-card-offer": ".spot.offered",
  "has-fourth-offer": ".spot.offered:nth-child(4)",
  "has-row-offer": ".row.offered",
  "has-third-claimer": ".claimers > :nth-child(3)",
  "has-no-result": ".result:empty",
  "has-honour": ".honour",
  "has-invite": ".invite",
  "has-race": ".race",
  "has-empty-stage": ".stage:empty",
  "has-many-options": ".keypad, .option:nth-child(6)",
  "has-eighth-option": ".option:nth-child(8)",
  "has-ninth-option": ".option:nth-child(9)",
};

/**
 * Makes an element. Strings only ever become text nodes, so a name cannot become markup.
 * @param {string} selector A tag and its classes, such as "p.notice".
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Element}
 */
function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const { class: more = [], ...rest } = attributes;
  const every = [...classes, ...more].filter(Boolean);
  if (every.length) node.setAttribute("class", every.join(" "));
  for (const [name, value] of Object.entries(rest)) {
    if (isPresent(value)) node.setAttribute(name, String(value));
  }
  appendAll(node, children);
  return node;
}

/** @param {Element} parent @param {Child} child */
function appendAll(parent, child) {
  if (Array.isArray(child)) child.forEach((each) => appendAll(parent, each));
  else if (child instanceof Node) parent.append(child);
  else if (isPresent(child) && child !== "") parent.append(String(child));
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== undefined && value !== null && value !== false;
}

/** @param {Element} screen */
function markHolders(screen) {
  for (const [name, selector] of Object.entries(HOLDS)) {
    for (const held of screen.querySelectorAll(selector)) {
      for (let holder = held.parentElement; holder; holder = holder.parentElement) holder.classList.add(name);
    }
  }
  return screen;
}

/**
 * Updates children in place, which keeps the focus, half-typed text and a tap that has begun.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patch(parent, wanted) {
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old instanceof Text && fresh instanceof Text) {
      if (old.data !== fresh.data) old.data = fresh.data;
    } else if (old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName && old.id === fresh.id) {
      patchAttributes(old, fresh);
      patch(old, [...fresh.childNodes]);
    } else old.replaceWith(fresh);
  });
  for (const extra of [...parent.childNodes].slice(wanted.length)) extra.remove();
}

/** @param {Element} old @param {Element} fresh */
function patchAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
