// The layouts of a sum to make, and of a chart of progress.

/** @param {Sum} body @param {Offer} offer */
function sumLayout({ written, faces, mood, dots, stars, to_come: toCome }, offer) {
  const spots = faces.map((face, n) => card({ ...face, note: "●".repeat(dots[n] || 0).replace(/.{5}/, "$& ") }, `card:0:${n + 1}`, offer));
  const row = [...stars.map((won) => (won ? "★" : "☆")), ...Array(toCome).fill("·")];
  return [
    h("p.stars", { "aria-hidden": "true" }, row.map((star) => h("span", {}, star))),
    h("p.written", { class: [mood, written.length > 13 && "long", written.length > 21 && "longest"] }, written),
    h("div.cards", { class: [faces.length < 5 && "few"] }, spots),
  ];
}

/** @param {Chart} body */
function chartLayout({ step, steps, step_name: name, bars, caption }) {
  const stairs = Array.from({ length: steps }, (_, n) => {
    const rise = (30 * (n + 1)) / steps;
    return h("rect", { class: [n < step && "lit"], x: (100 * n) / steps, y: 30 - rise, width: 85 / steps, height: rise, rx: 1 });
  });
  const columns = bars.map(({ percent, label }, n) =>
    h(
      "div.bar",
      {},
      h("b", {}, word("chart.percent", percent)),
      h(
        "svg",
        { viewBox: "0 0 10 102", preserveAspectRatio: "none", "aria-hidden": "true" },
        h("rect", { class: [n + 1 === bars.length && "lit"], y: 100 - percent, width: 10, height: percent + 2 }),
      ),
      h("small", {}, label),
    ),
  );
  return h(
    "div.charts",
    {},
    h(
      "section",
      {},
      h("small", {}, word("chart.step", `${step}/${steps}`)),
      h("p", {}, name),
      h("svg.stairs", { viewBox: "0 0 100 30", "aria-hidden": "true" }, stairs),
    ),
    h("section", {}, h("small", {}, caption), h("div.columns", {}, columns)),
  );
}
