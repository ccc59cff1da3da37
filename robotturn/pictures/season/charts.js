// A figure for each side through the season, with a key that gives it for the turn in view.
window.chart = (title, turns, sides, figureOf) => {
  const { html, svg } = window.nodes;
  const [width, height, left, right, top, bottom] = [380, 150, 40, 368, 8, 130];
  const lines = sides.map((side) => ({ ...side, values: turns.map((t) => figureOf(t, side.side)) }));
  const most = lines.flatMap((line) => line.values).reduce((a, b) => Math.max(a, b), 2);
  const x = (index) => left + ((right - left) * index) / Math.max(turns.length - 1, 1);
  const y = (value) => bottom - ((bottom - top) * value) / most;

  function stroke({ colour, isRobot }, d) {
    const style = { "stroke-width": isRobot ? 2.5 : 3.5, "stroke-dasharray": isRobot ? "4 5" : 0 };
    return svg("path", { class: "series", d, stroke: colour, ...style });
  }

  // A value of null is not known, and breaks the line.
  function course(values) {
    const step = (index) => ((values[index - 1] ?? null) === null ? "M" : "L");
    const steps = values.map((v, index) => (v === null ? "" : `${step(index)}${x(index)} ${y(v)}h0`));
    return steps.join("");
  }

  const grid = [0, Math.round(most / 2), most].flatMap((value) => [
    svg("path", { class: "grid", d: `M${left} ${y(value)}H${right}` }),
    svg("text", { class: "axis", x: left - 6, y: y(value) + 4, "text-anchor": "end" }, value),
  ]);
  const every = Math.ceil(turns.length / 10);
  const ticks = turns.flatMap(({ turn }, index) => {
    const place = { class: "axis", x: x(index), y: height - 4, "text-anchor": "middle" };
    return index % every ? [] : [svg("text", place, turn)];
  });
  const now = svg("path", { class: "now" });
  const about = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title}, by turn` };
  const paths = lines.map((line) => stroke(line, course(line.values)));
  const [heading, key] = [html("h2"), html("div", { class: "chips" })];
  return {
    node: html("figure", {}, heading, key, svg("svg", about, grid, ticks, now, paths)),
    show(index) {
      heading.textContent = `${title} at the start of turn ${turns[index].turn}`;
      now.setAttribute("d", `M${x(index)} ${top}V${bottom}`);
      const ranked = [...lines].sort((a, b) => (b.values[index] ?? -1) - (a.values[index] ?? -1));
      const entries = ranked.map((line) => {
        const sample = svg("svg", { viewBox: "0 0 26 20" }, stroke(line, "M2 10H24"));
        return html("span", {}, sample, `${line.side}:`, html("b", {}, line.values[index] ?? "not known"));
      });
      key.replaceChildren(...entries);
    },
  };
};
