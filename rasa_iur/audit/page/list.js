// Only one page of messages is ever in the document, however many the report holds.
const PAGE = 50;
const CONTEXT = 2; // turns shown before each message
const UNFOLD = 100; // turns that one click reveals

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const entitiesOf = (parse) => parse.entities.map(([name, value]) => `${name}: ${value}`).join(", ") || "none";
const entitiesDiffer = (turn) => entitiesOf(turn.with) !== entitiesOf(turn.without);

const messages = report.conversations.flatMap((conversation) => conversation.turns.flatMap((turn, index) => {
  if (turn.speaker === "bot") return [];
  const texts = [conversation.id, turn.text, turn.rewritten, turn.proposal, turn.intent, turn.with.intent, turn.without.intent];
  return [{ conversation, index, turn, words: folded(texts.join("\n")) }];
}));

const filters = [
  labelled && ["Broken", (turn) => turn.outcome === "broken"],
  labelled && ["Fixed", (turn) => turn.outcome === "fixed"],
  ["Intent changed", (turn) => ["fixed", "broken", "changed"].includes(turn.outcome)],
  ["Rewritten", (turn) => turn.outcome !== "kept"],
  labelled && ["Still wrong", (turn) => turn.with.right === false && turn.without.right === false],
  ["Guarded", (turn) => turn.proposal !== null],
  ["All", () => true],
].filter(Boolean).map(([name, test]) => ({ name, test, count: messages.filter(({ turn }) => test(turn)).length }));

const view = { filter: filters.find(({ count }) => count > 0), page: 0 };

function said(turn) {
  const tags = { removed: "del", added: "ins", same: "span" };
  return html("div", { class: "said" }, turn.diff?.map(([kind, text]) => html(tags[kind], {}, text)) ?? turn.text);
}

function facts(turn) {
  const parts = [
    turn.reason && `Kept: ${whyKept(turn.reason)}`,
    turn.proposal && `not used: “${turn.proposal}”`,
    turn.rewritten && `Confidence ${turn.confidence.toFixed(2)}`,
    turn.keep_probability !== null && `keep probability ${Number(turn.keep_probability.toFixed(5))}`,
    turn.key_phrases.length && `key phrases: ${turn.key_phrases.join(", ")}`,
  ];
  return note(parts.filter(Boolean).join(" · "));
}

function nluCell(turn) {
  const intent = (parse) => {
    const name = code(parse.intent, { true: "good", false: "bad" }[parse.right]);
    return parse.confidence === null ? name : filled(name, { title: `confidence ${parse.confidence.toFixed(2)}` }, []);
  };
  return [
    turn.outcome !== "kept" && html("span", { class: `tag ${turn.outcome}` }, turn.outcome),
    ...(turn.with.intent === turn.without.intent ? [] : [intent(turn.without), " → "]),
    (turn.with.intent !== null || turn.outcome !== "kept") && intent(turn.with),
    turn.with.right === false && turn.outcome !== "broken" && note("Should be ", code(turn.intent)),
    entitiesDiffer(turn) && note(`Entities: ${entitiesOf(turn.without)} → ${entitiesOf(turn.with)}`),
  ];
}

function turnRow(turn, matches) {
  return html(
    "div",
    { class: `turn ${turn.speaker} ${matches ? `match ${turn.outcome}` : ""}` },
    html("div", { class: "who" }, turn.speaker),
    html("div", {}, said(turn), matches && facts(turn)),
    turn.speaker === "user" && html("div", { class: "nlu" }, nluCell(turn)),
  );
}

// A button that stands for hidden turns. Those next to a message come first.
function gap(turns, start, end) {
  if (start >= end) return [];
  const trailing = end === turns.length;
  const [from, to] = trailing ? [start, Math.min(end, start + UNFOLD)] : [Math.max(start, end - UNFOLD), end];
  const label = `Show ${counted(end - start, trailing ? "later turn" : "earlier turn")}`;
  return [button({ class: "gap" }, label, ({ target }) => target.replaceWith(
    ...gap(turns, start, from), ...turns.slice(from, to).map((turn) => turnRow(turn, false)), ...gap(turns, to, end),
  ))];
}

function conversationCard({ id, turns }, indices) {
  const rows = [];
  let shown = 0;
  for (const index of indices) {
    const from = Math.max(shown, index - CONTEXT);
    const context = turns.slice(from, index).map((turn) => turnRow(turn, false));
    rows.push(...gap(turns, shown, from), ...context, turnRow(turns[index], true));
    shown = index + 1;
  }
  return html("article", { class: "card" }, html("h3", {}, id), rows, gap(turns, shown, turns.length));
}

function show(changes) {
  Object.assign(view, { page: 0 }, changes);
  const query = folded(byId("search").value.trim());
  const reason = byId("reason").value;
  const found = messages.filter(({ turn, words }) =>
    view.filter.test(turn) && (!reason || turn.reason === reason) && words.includes(query));
  const start = view.page * PAGE;
  const page = found.slice(start, start + PAGE);
  const groups = new Map(page.map(({ conversation }) => [conversation, []]));
  for (const { conversation, index } of page) groups.get(conversation).push(index);
  byId("list").replaceChildren(...[...groups].map((group) => conversationCard(...group)));
  byId("count").textContent = found.length
    ? `${number(start + 1)} to ${number(start + page.length)} of ${counted(found.length, "message")}`
    : `No message under “${view.filter.name}” matches`;
  byId("previous").disabled = start === 0;
  byId("next").disabled = start + PAGE >= found.length;
  for (const filter of filters) filter.button.setAttribute("aria-pressed", filter === view.filter);
}

for (const filter of filters) {
  filter.button = button({}, `${filter.name} ${number(filter.count)}`, () => {
    byId("reason").value = "";
    show({ filter });
  });
  byId("filters").append(filter.button);
}
filled(byId("reason"), {}, [
  html("option", { value: "" }, "Kept because…"),
  Object.entries(summary.kept).map(([reason, count]) => html("option", { value: reason }, `${reason} ${number(count)}`)),
]);
byId("reason").addEventListener("change", () => show({ filter: filters.at(-1) }));
byId("search").addEventListener("input", () => show({}));
for (const [id, step] of [["previous", -1], ["next", 1]]) {
  byId(id).addEventListener("click", () => {
    show({ page: view.page + step });
    byId("messages").scrollIntoView();
  });
}
show({});
