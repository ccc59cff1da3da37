// Draws the map and the charts. Names reach the page only as text nodes.
window.draw = (() => {
  const SVG = "http://www.w3.org/2000/svg";

  function filled(node, attributes, children) {
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    for (const child of children.flat()) node.append(child);
    return node;
  }
  const html = (tag, attributes = {}, ...children) =>
    filled(document.createElement(tag), attributes, children);
  const svg = (tag, attributes = {}, ...children) =>
    filled(document.createElementNS(SVG, tag), attributes, children);

  // A text has five fields, and a shape six.
  function part(fields) {
    if (fields.length === 5) {
      const [kind, text, x, y, fill] = fields;
      return svg("text", { class: kind, x, y, fill }, text);
    }
    const [kind, d, fill, stroke, width, dash] = fields;
    const line = { stroke: stroke || "none", "stroke-width": width, "stroke-dasharray": dash };
    return svg("path", { class: kind, d, fill: fill || "none", ...line });
  }

  function hatch() {
    const tile = { width: 8, height: 8, patternUnits: "userSpaceOnUse" };
    const line = svg("path", { d: "M4 0V8", stroke: "#fff9", "stroke-width": 2.5 });
    return svg("pattern", { id: "hatch", ...tile, patternTransform: "rotate(45)" }, line);
  }

  function label(season, province, figures, signs, player) {
    const [x, y] = province.at;
    const count = figures.armies;
    const armies = count === null ? "" : `${count} ${count === 1 ? "army" : "armies"}`;
    const lines = [province.label, player?.label, armies].filter(Boolean);
    const placed = signs.map((kind, index) => {
      const transform = `translate(${x + 19 * (index - (signs.length - 1) / 2)} ${y - 24})`;
      return svg("g", { transform }, part(season.signs[kind]));
    });
    const texts = lines.map((line, index) =>
      svg("text", { x, y: y + 16 * index, fill: "#1c1c1c", class: index ? "" : "name" }, line),
    );
    return [...placed, ...texts];
  }

  // Each line is {name, colour, robot, values}; a value of null is not known.
  function chart(title, turns, lines) {
    const [width, height, left, top, bottom] = [520, 220, 48, 10, 196];
    const most = lines.flatMap((line) => line.values).reduce((a, b) => Math.max(a, b), 2);
    const x = (index) => left + ((width - left - 14) * index) / Math.max(turns.length - 1, 1);
    const y = (value) => bottom - ((bottom - top) * value) / most;
    const grid = [0, Math.round(most / 2), most].flatMap((value) => [
      svg("path", { class: "grid", d: `M${left} ${y(value)}H${width - 14}` }),
      svg("text", { class: "axis", x: left - 6, y: y(value) + 4, "text-anchor": "end" }, value),
    ]);
    const every = Math.ceil(turns.length / 10);
    const ticks = turns.flatMap((turn, index) => {
      const place = { class: "axis", x: x(index), y: height - 6, "text-anchor": "middle" };
      return index % every ? [] : [svg("text", place, turn)];
    });
    const paths = lines.map(({ name, colour, robot, values }) => {
      const points = values.flatMap((v, index) => (v === null ? [] : [`${x(index)},${y(v)}`]));
      const style = { "stroke-width": robot ? 2 : 3.5, "stroke-dasharray": robot ? "5 3" : 0 };
      const line = { points: points.join(" "), fill: "none", stroke: colour, ...style };
      return svg("polyline", line, svg("title", {}, name));
    });
    const now = svg("path", { class: "now" });
    const caption = html("p");
    const about = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title };
    const drawn = svg("svg", about, grid, ticks, now, paths);
    return {
      node: html("figure", {}, html("h2", {}, title), drawn, caption),
      show(index) {
        now.setAttribute("d", `M${x(index)} ${top}V${bottom}`);
        const known = lines.filter((line) => line.values[index] !== null);
        caption.textContent = known.map((line) => `${line.name} ${line.values[index]}`).join(", ");
      },
    };
  }

  return { html, svg, part, hatch, label, chart };
})();
