const PLOT = { width: 540, height: 200, left: 44, right: 530, top: 20, bottom: 164 };

// The least of 1, 2, 5, 10, 20, ... that covers `span` in so many steps.
function roundStep(span, steps) {
  const least = Math.max(span / steps, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least);
}

// A plot of counts over evenly spaced columns. `draw` gets the two scales and a column's width.
function plot(description, axis, columns, highest, draw) {
  const step = roundStep(highest, 4);
  const ticks = Math.max(1, Math.ceil(highest / step));
  const width = (PLOT.right - PLOT.left) / columns;
  const x = (column) => PLOT.left + (column + 0.5) * width;
  const y = (count) => PLOT.bottom - (count / (ticks * step)) * (PLOT.bottom - PLOT.top);
  const grid = Array.from({ length: ticks + 1 }, (_, tick) => tick * step).flatMap((count) => [
    svg("line", { class: "grid", x1: PLOT.left, x2: PLOT.right, y1: y(count), y2: y(count) }),
    svg("text", { class: "end", x: PLOT.left - 7, y: y(count) + 4 }, number(count)),
  ]);
  const frame = { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": description };
  const title = svg("text", { x: (PLOT.left + PLOT.right) / 2, y: PLOT.height - 3 }, axis);
  return svg("svg", frame, grid, title, draw(x, y, width).flat());
}

const tick = (x, label, tone = "") => svg("text", { class: tone, x, y: PLOT.bottom + 15 }, label);

function spot(x, width, tip) {
  const box = { class: "spot", x: x - width / 2, y: PLOT.top, width, height: PLOT.bottom - PLOT.top };
  return svg("rect", box, svg("title", {}, tip));
}

function thresholdChart({ points, current, suggested }, series) {
  const highest = Math.max(...points.flatMap((point) => series.map(({ key }) => point[key])));
  const marks = suggested === current ? [[current, "now, suggested"]] : [[current, "now"], [suggested, "suggested"]];
  const description = `Messages ${series.map(({ label }) => label).join(" and ")} at each keep threshold`;
  return plot(description, "keep_threshold (higher rewrites more)", points.length, highest, (x, y, width) => [
    marks.filter(([threshold]) => threshold !== null).flatMap(([threshold, label]) => {
      const at = x(points.findIndex((point) => point.threshold === threshold));
      return [
        svg("line", { class: "mark", x1: at, x2: at, y1: PLOT.top - 4, y2: PLOT.bottom }),
        svg("text", { class: "strong", x: Math.min(at, PLOT.width - 3.2 * label.length), y: PLOT.top - 9 }, label),
      ];
    }),
    series.map(({ key, tone }) => svg(
      "g",
      { class: tone },
      svg("polyline", { points: points.map((point, column) => `${x(column)},${y(point[key])}`).join(" ") }),
      points.map((point, column) => svg("circle", { cx: x(column), cy: y(point[key]), r: 3 })),
    )),
    points.flatMap((point, column) => [
      tick(x(column), point.threshold, [current, suggested].includes(point.threshold) ? "strong" : ""),
      spot(x(column), width, `${point.threshold}: ${series.map(({ key, label }) => `${point[key]} ${label}`).join(", ")}`),
    ]),
  ]);
}

// The last bar takes every slower message, so that one outlier does not flatten the rest.
function latencyChart(times, p95) {
  const step = roundStep(1.25 * p95, 24);
  const counts = Array(Math.ceil((1.25 * p95) / step) + 1).fill(0);
  const last = counts.length - 1;
  for (const ms of times) counts[Math.min(Math.floor(ms / step), last)] += 1;
  const every = counts.length > 12 ? 2 : 1;
  return plot("Messages by NLU time", "ms with the plugin", counts.length, Math.max(...counts), (x, y, width) =>
    counts.map((count, bar) => [
      svg("rect", { class: "bar rewritten", x: x(bar) - width / 2 + 1, y: y(count), width: width - 2, height: y(0) - y(count) }),
      bar % every === 0 && tick(x(bar) - width / 2, number(bar * step)),
      spot(x(bar), width, `${number(bar * step)} ms ${bar === last ? "or more" : `to ${number((bar + 1) * step)} ms`}: ${count}`),
    ]));
}
