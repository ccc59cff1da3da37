// Going through the turns, and looking into provinces and players.
(() => {
  const { html, svg, part, hatch, label, chart } = window.draw;
  const byId = (id) => document.getElementById(id);
  const season = JSON.parse(byId("season").textContent);
  const { turns } = season;
  const players = new Map(season.players.map((player) => [player.name, player]));
  const PAUSE = 1400;
  let index = 0;
  let chosen = null; // a province, or a player
  let timer = null;

  function figures(turn, number) {
    const row = turn.provinces[number] ?? [];
    return Object.fromEntries(season.figures.map((key, column) => [key, row[column] ?? null]));
  }
  const ownerOf = (turn, number) => players.get(turn.provinces[number]?.[0]);
  const list = (lines) => lines.map((line) => html("li", {}, line));

  function choose(what) {
    chosen = what;
    show(index);
  }

  const regions = season.provinces.map((province) => {
    const about = { class: "province", tabindex: 0, role: "button", "aria-label": province.label };
    const region = svg("path", { ...about, id: `province-${province.number}`, d: province.path });
    region.addEventListener("click", () => choose(province));
    region.addEventListener("focus", () => choose(province));
    return region;
  });
  const over = svg("g", { id: "over" });
  const [left, top, right, bottom] = season.box;
  const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
  const map = svg("svg", { id: "map", viewBox }, svg("defs", {}, hatch()), regions, over);
  map.style.setProperty("--natural", `max(${(right - left) * 0.85}px, 150%)`);
  byId("frame").append(map);

  function paint(turn) {
    const [under, labels] = [[], []];
    season.provinces.forEach((province, place) => {
      const owner = ownerOf(turn, province.number);
      regions[place].setAttribute("fill", owner?.colour ?? season.neutral);
      if (owner?.robot) under.push(svg("path", { d: province.path, fill: "url(#hatch)" }));
      const signs = turn.signs[province.number] ?? [];
      labels.push(...label(season, province, figures(turn, province.number), signs, owner));
    });
    const outlines = season.edges.filter(
      ([one, other]) => ownerOf(turn, one)?.side !== ownerOf(turn, other)?.side,
    );
    under.push(svg("path", { class: "realm", d: outlines.map((edge) => edge[2]).join("") }));
    if (chosen?.path) under.push(svg("path", { class: "chosen", d: chosen.path }));
    const marks = [...season.landmarks, ...turn.battles].map(part);
    over.replaceChildren(svg("g", {}, under, marks, labels));
  }

  function aboutPlayer(turn, player) {
    const [, reason, orders] = turn.robots.find(([name]) => name === player.name) ?? [];
    const held = season.provinces.filter((p) => ownerOf(turn, p.number) === player).length;
    const kind = player.robot ? "a robot" : `of ${player.side}'s side`;
    const parts = [html("h2", {}, `${player.name}, ${kind}`), html("p", {}, `Provinces: ${held}.`)];
    return orders ? [...parts, html("p", {}, reason), html("ul", {}, list(orders))] : parts;
  }

  function aboutProvince(turn, province) {
    const { owner, ...rest } = figures(turn, province.number);
    const known = Object.entries(rest).filter(([, value]) => value !== null);
    const told = known.map(([key, value]) => `${key.replace("_", " ")} ${value}`).join(", ");
    const past = turns.slice(0, index + 1).flatMap((earlier, place) => {
      const holder = ownerOf(earlier, province.number);
      const isNew = !place || holder !== ownerOf(turns[place - 1], province.number);
      return isNew ? [`From turn ${earlier.turn}: ${holder?.name ?? "neutral"}`] : [];
    });
    return [
      html("h2", {}, `Province ${province.number} ${province.name ?? ""}`),
      html("p", {}, `${owner ?? "Neutral"}: ${told}.`),
      html("ul", {}, list(past)),
      ...(players.get(owner)?.robot ? aboutPlayer(turn, players.get(owner)) : []),
    ];
  }

  function legend() {
    const patch = (fill) => svg("rect", { x: -12, y: -8, width: 24, height: 16, fill });
    const icon = (...parts) => svg("svg", { viewBox: "-12 -8 24 16", "aria-hidden": true }, parts);
    const buttons = season.players.map((player) => {
      const fills = player.robot ? [player.colour, "url(#hatch)"] : [player.colour];
      const button = html("button", { type: "button" }, icon(...fills.map(patch)), player.name);
      button.addEventListener("click", () => choose(player));
      return button;
    });
    const line = (colour, width, dash) => part(["", "M-12 0H12", "", colour, width, dash]);
    const keys = [
      ...["home", "head", "objective"].map((kind) => [part(season.signs[kind]), kind]),
      [part(season.signs.ground), "good ground"],
      [line("#1c1c1c", 4, 0), "captured"],
      [line("#b3001b", 4, 6), "repulsed"],
      [line("#4a3b2a", 9, 0), "no border"],
      [line("#6d808b", 2, 4), "border"],
    ];
    const signs = keys.map(([sign, text]) => html("span", {}, icon(patch(season.neutral), sign), text));
    return [...buttons, ...signs];
  }

  function armiesOf(turn, side) {
    const own = season.provinces.filter((p) => ownerOf(turn, p.number)?.side === side);
    const counts = own.map((p) => figures(turn, p.number).armies);
    return counts.includes(null) ? null : counts.reduce((sum, count) => sum + count, 0);
  }
  const sides = season.players.filter((p, place, all) => all.findIndex((o) => o.side === p.side) === place);
  const lines = (value) =>
    sides.map((first) => ({ ...first, name: first.side, values: turns.map((t) => value(t, first.side)) }));
  const numbers = turns.map((turn) => turn.turn);
  const charts = [
    chart("Points", numbers, lines((turn, side) => new Map(turn.points).get(side) ?? null)),
    chart("Armies", numbers, lines(armiesOf)),
  ];
  const links = numbers.map((number) => html("a", { href: `#turn-${number}` }, number));

  function show(wanted) {
    index = Math.min(Math.max(wanted, 0), turns.length - 1);
    const turn = turns[index];
    paint(turn);
    byId("slider").value = index;
    byId("slider").setAttribute("aria-valuetext", `Turn ${turn.turn}`);
    byId("turn").textContent = `Turn ${turn.turn}`;
    const quiet = turn.played ? "No battle is known." : "This turn has not been played yet.";
    const story = turn.story.length ? turn.story : [quiet];
    byId("story").replaceChildren(...list(story));
    const hint = [html("p", {}, "The map shows the start of the turn. Choose a province or a player.")];
    const details = chosen ? (chosen.path ? aboutProvince : aboutPlayer)(turn, chosen) : hint;
    byId("details").replaceChildren(...details);
    for (const each of charts) each.show(index);
    for (const link of links) link.removeAttribute("aria-current");
    links[index].setAttribute("aria-current", "step");
  }

  function go(wanted) {
    show(wanted);
    history.replaceState(null, "", `#turn-${numbers[index]}`);
  }

  function play(isOn) {
    clearInterval(timer);
    timer = null;
    byId("play").textContent = isOn ? "Pause" : "Play";
    if (!isOn) return;
    if (index === turns.length - 1) go(0);
    timer = setInterval(() => (index < turns.length - 1 ? go(index + 1) : play(false)), PAUSE);
  }

  function followLink() {
    show(numbers.indexOf(Number(location.hash.replace("#turn-", ""))));
  }

  byId("result").textContent = season.result ? `The game is over: ${season.result}.` : "";
  byId("slider").max = turns.length - 1;
  byId("legend").append(...legend());
  byId("charts").append(...charts.map((each) => each.node));
  byId("turns").append("Turn", ...links);
  byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
  byId("back").addEventListener("click", () => go(index - 1));
  byId("forth").addEventListener("click", () => go(index + 1));
  byId("play").addEventListener("click", () => play(timer === null));
  byId("zoom").addEventListener("click", (event) => {
    event.target.setAttribute("aria-pressed", map.classList.toggle("zoomed"));
  });
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(index + step);
  });
  window.addEventListener("hashchange", followLink);
  followLink();
})();
