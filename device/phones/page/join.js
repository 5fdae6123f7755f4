// The screens for joining, and the sheet of phones and seats.

/**
 * A form with one text field.
 * @param {string} id
 * @param {string} label
 * @param {string} button
 * @param {Attributes} attributes
 */
function field(id, label, button, attributes) {
  return h(
    "form",
    { id: `${id}-form` },
    h("input", { id, name: id, "aria-label": label, placeholder: label, autocomplete: "off", spellcheck: "false", ...attributes }),
    h("button.option.cursor", {}, button),
  );
}

const CODE_FIELD = { autocapitalize: "characters", maxlength: 32, required: "" };
const NAME_FIELD = { autocapitalize: "words", maxlength: 32 };

/**
 * What each field does when it is submitted, by its name.
 * @type {Record<string, (input: HTMLInputElement) => void>}
 */
const FORMS = {
  code({ value }) {
    connection.code = value;
    sendHello();
  },
  name: ({ value }) => send({ t: "sit", name: value }),
  host: ({ value }) => send({ t: "host", code: value }),
  chair: ({ value, dataset }) => send({ t: "name", seat: Number(dataset.seat), name: value }),
  person: ({ value, dataset }) => send({ t: "rename", person: dataset.person ?? "", name: value }),
};

/** @param {string} id @param {Child[]} children */
function joinScreen(id, ...children) {
  return h("main.join", { id }, h("p.logo", { "aria-hidden": "true" }, "tap", h("b", {}, "boom")), children);
}

/** The page has come, but its socket will not open. Safari may refuse an address and take the name. */
function stalledScreen() {
  const byName = new URL(location.href);
  byName.hostname = page.dataset.name ?? location.hostname;
  return joinScreen(
    "stalled",
    h("h1", { role: "alert" }, word("stalled")),
    h("p", {}, word("stalled.wifi")),
    byName.host !== location.host && h("a.option.cursor", { href: byName.href }, word("stalled.name", byName.host)),
    h("p", {}, word("stalled.browser")),
  );
}

function codeScreen() {
  return joinScreen("enter-code", h("h1", {}, word("code.where")), field("code", word("code"), word("enter"), CODE_FIELD));
}

/** @param {You} you */
function nameScreen(you) {
  /** @param {string} name */
  const person = (name) => h("button.option", sends({ t: "sit", name }), h("bdi", {}, name));
  return joinScreen(
    "who",
    h("h1", {}, word("who")),
    h("div.options", {}, you.people.map(person)),
    field("name", word("new-name"), word("sit"), { ...NAME_FIELD, required: "" }),
    h("button.quiet", { id: "be-table", ...sends({ t: "table" }) }, word("be-table")),
    you.asking && hostRequest(you),
  );
}

/** @param {You} you */
function hostRequest(you) {
  return [
    you.asking && h("p.turn", { role: "status" }, word("asking", you.number)),
    you.host_code && field("host", word("host-code"), word("enter"), CODE_FIELD),
  ];
}

/**
 * A button that takes two taps, for whatever costs someone their place.
 * @param {string} id
 * @param {ToBox} message
 * @param {string} label
 */
function confirmButton(id, message, label) {
  const sure = state.picked === id;
  return h("button.quiet", { id, ...(sure ? sends(message) : { "data-pick": id }), class: [sure && "sure"] }, sure ? word("sure") : label);
}

/** @param {string} title @param {Child[]} children */
function section(title, ...children) {
  return h("section", {}, h("h2", {}, title), children);
}

/** @param {You} you */
function hostSections({ phones = [], chairs = [], everyone = [] }) {
  const phoneRows = phones.map(([number, seat, label, connected]) =>
    h(
      "div.row",
      {},
      seat ? badge(seat) : null,
      h("bdi.name", {}, label),
      !connected && h("small", {}, word("away")),
      confirmButton(`remove-${number}`, { t: "remove", phone: number }, word("remove")),
    ),
  );
  const chairRows = chairs.map(([seat, name]) => {
    const attributes = { ...NAME_FIELD, name: "chair", value: name, "data-seat": seat };
    return h("div.chair", {}, badge(seat), field(`chair-${seat}`, word("seat", seat), word("save"), attributes));
  });
  const personRows = everyone.map((person) => {
    const attributes = { ...NAME_FIELD, name: "person", value: person, "data-person": person, required: "" };
    return h(
      "div.chair",
      {},
      field(`person-${encodeURIComponent(person)}`, person, word("save"), attributes),
      confirmButton(`forget-${encodeURIComponent(person)}`, { t: "forget", person }, word("remove")),
    );
  });
  return [
    phones.length > 0 && section(word("phones"), phoneRows),
    chairs.length > 0 && section(word("names"), chairRows),
    everyone.length > 0 && section(word("people"), personRows),
  ];
}

/** @param {You} you */
function sheetScreen(you) {
  /** @param {number} to */
  const seat = (to) => h("button.icon", { id: `move-${to}`, ...sends({ t: "move", seat: to }) }, badge(to));
  return h(
    "main.sheet",
    { id: "sheet" },
    h("h1", {}, you.seat ? badge(you.seat) : null, h("bdi", {}, you.name || word("table")), you.host && h("small", {}, word("host"))),
    h(
      "div.parts",
      {},
      you.invite &&
        section(
          word("invite"),
          invitations(you.hotspot, you.invite),
          you.host && h("button.quiet", { id: "new-code", ...sends({ t: "new-code" }) }, word("new-code")),
        ),
      you.host
        ? hostSections(you)
        : section(word("host"), !you.asking && h("button.quiet", { id: "be-host", ...sends({ t: "host", code: "" }) }, word("be-host")), hostRequest(you)),
      you.moves.length > 0 && section(word("move"), h("div.chips", {}, you.moves.map(seat))),
      h("section", {}, confirmButton("stand", { t: "stand" }, word("stand"))),
    ),
    h("button.option.cursor", { id: "close", "data-sheet": "close" }, word("close")),
  );
}
