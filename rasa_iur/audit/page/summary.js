const { summary, threshold, latency } = report;
const labelled = summary.labelled > 0;

function figure(name, value, detail, tone = "") {
  return html("div", { class: `card ${tone}` }, name, html("strong", {}, value), note(detail));
}

function figures() {
  const share = (count) => `${percent(count / summary.messages)} of ${counted(summary.messages, "message")}`;
  const rewritten = figure("Rewritten", number(summary.rewritten), share(summary.rewritten));
  // Stored records hold no entities.
  const entities = report.model && figure("Entities changed", number(summary.entities_changed), share(summary.entities_changed));
  if (!labelled) {
    return [rewritten, figure("Intent changed", number(summary.intent_changed), share(summary.intent_changed)), entities];
  }
  const before = `from ${percent(summary.accuracy_without)}, on ${number(summary.labelled)} labelled`;
  return [
    figure("Intent accuracy", percent(summary.accuracy_with), before),
    figure("Fixed", number(summary.fixed), "wrong as typed, now right", summary.fixed ? "good" : ""),
    figure("Broken", number(summary.broken), "right as typed, now wrong", summary.broken ? "bad" : ""),
    rewritten,
    entities,
  ];
}

function thresholdAdvice() {
  const { current, suggested, points } = threshold;
  if (suggested === null) return ["Give user turns an ", code("intent"), " to see fixes, breaks and a suggested value."];
  if (suggested === current) return ["Stay at ", code(`keep_threshold: ${current}`), ". No other value is clearly better here."];
  const { rewritten, fixed, broken } = points.find((point) => point.threshold === suggested);
  const effect = `, which rewrites ${number(rewritten)}, fixes ${number(fixed)} and breaks ${number(broken)}.`;
  return ["Try ", code(`keep_threshold: ${suggested}`), effect];
}

function thresholdPanel() {
  const series = labelled
    ? [{ key: "fixed", label: "fixed", tone: "good" }, { key: "broken", label: "broken", tone: "bad" }]
    : [{ key: "rewritten", label: "rewritten", tone: "rewritten" }, { key: "intent_changed", label: "intent changed", tone: "changed" }];
  return html(
    "section",
    { id: "threshold", class: "card" },
    html("div", { class: "legend" }, series.map(({ label, tone }) => html("span", { class: tone }, label))),
    html("h2", {}, "Keep threshold"),
    note(thresholdAdvice()),
    thresholdChart(threshold, series),
  );
}

function latencyPanel() {
  const times = report.conversations.flatMap(({ turns }) => turns.map(({ ms }) => ms).filter(Boolean));
  const { median_ms, p95_ms } = latency.with;
  return html(
    "section",
    { id: "latency", class: "card" },
    html("h2", {}, "NLU time for a message"),
    note(
      `Median ${number(median_ms)} ms, against ${number(latency.without.median_ms)} ms without the plugin. `,
      `95% are within ${number(p95_ms)} ms.`,
    ),
    latencyChart(times, p95_ms),
  );
}

// These are folded away where the plots already fill the first screen.
function tablePanel(title, rows) {
  const cells = rows.map(([label, count]) => html("tr", {}, html("td", {}, label), html("td", {}, number(count))));
  const table = html("details", threshold ? {} : { open: "" }, html("summary", {}, title), html("table", {}, cells));
  return rows.length > 0 && html("section", { class: "card" }, table);
}

function warnings() {
  const slow = latency?.over_budget;
  return [
    report.unknown_intents.length && `These labels are not intents of the bot: ${report.unknown_intents.join(", ")}.`,
    slow && `${counted(slow, "message")} took over time_budget_ms (${number(latency.time_budget_ms)}), and would have stayed as typed.`,
    summary.kept.error && `The rewriter failed on ${counted(summary.kept.error, "message")}, which stayed as typed.`,
  ].filter(Boolean).map((text) => html("p", { class: "warning" }, text));
}

byId("verdict").textContent = labelled
  ? `Rewriting fixes ${counted(summary.fixed, "message")} and breaks ${number(summary.broken)}`
  : `Rewriting changes the intent of ${number(summary.intent_changed)} of ${counted(summary.messages, "message")}`;
byId("source").textContent = [
  `${counted(summary.conversations, "conversation")} from ${report.source}`,
  ...(report.model ? [`bot ${report.model}`, `rewriter ${report.rewriter}`] : ["as the bot recorded them"]),
].join(" · ");
filled(byId("warnings"), {}, warnings());
filled(byId("figures"), {}, figures());
filled(byId("panels"), {}, [
  threshold && thresholdPanel(),
  latency && latencyPanel(),
  tablePanel("Which intents changed", summary.intent_changes.slice(0, 15).map((change) => [
    [code(change.from), " → ", code(change.to)], change.count,
  ])),
  tablePanel("Why messages stayed as typed", Object.entries(summary.kept).map(([reason, count]) => [
    [code(reason), ` ${whyKept(reason)}`], count,
  ])),
]);
