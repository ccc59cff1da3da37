// Going through the turns, and looking into provinces and players.
(() => {
  const { html, byId } = window.nodes;
  const season = JSON.parse(byId("season").textContent);
  const PAUSE = 1400;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const players = new Map(season.players.map((player) => [player.name, player]));
  const lands = season.lands.map((land) => {
    return { ...land, provinces: new Map(land.provinces.map((p) => [p.number, p])) };
  });
  const turns = season.turns.map(opened);
  const camera = window.camera(byId("map"), season.box);
  const panels = window.panels(season, choose, pick);
  const charts = [
    window.chart("Points", turns, sides(), (turn, side) => new Map(turn.points).get(side) ?? null),
    window.chart("Armies", turns, sides(), (t, side) => t.armies(t.heldBy((o) => o?.side === side))),
  ];
  let index = 0;
  let chosen = null; // {province} or {player}
  let picked = null; // a line of the story
  let timer = null;

  function opened(turn) {
    const land = lands[turn.land];
    const seats = new Map(
      turn.seats.map(([name, side, isRobot, isOut]) => [name, { ...players.get(name), side, isRobot, isOut }]),
    );
    const figures = (number) =>
      Object.fromEntries(season.figures.map((key, column) => [key, turn.provinces[number][column]]));
    const owner = (number) => seats.get(turn.provinces[number][0]);
    const heldBy = (test) => [...land.provinces.values()].filter((p) => test(owner(p.number)));
    const armies = (provinces) => {
      const counts = provinces.map(({ number }) => figures(number).armies);
      return counts.includes(null) ? null : counts.reduce((sum, count) => sum + count, 0);
    };
    return { ...turn, land, seats, figures, owner, heldBy, armies };
  }

  function sides() {
    const seats = turns.flatMap((turn) => [...turn.seats.values()]);
    return [...new Set(seats.map((seat) => seat.side))].map((s) => seats.find((o) => o.side === s));
  }

  const onMap = (numbers) => numbers.flatMap((n) => turns[index].land.provinces.get(n) ?? []);

  function marked() {
    if (picked) return onMap(picked.provinces.slice(0, 1));
    if (chosen?.player) return turns[index].heldBy((owner) => owner?.name === chosen.player);
    return onMap([chosen?.province]);
  }

  // Replacing what has the focus would send a keyboard's user back to the top of the page.
  function refill(id, children) {
    const all = (selector) => [...byId(id).querySelectorAll(selector)];
    const stops = () => all("button, a, summary").filter((stop) => !stop.closest("details:not([open]) > ul"));
    const had = stops().indexOf(document.activeElement);
    const wasUnfolded = all("details[open]").length > 0;
    byId(id).replaceChildren(...children);
    if (wasUnfolded) for (const fold of all("details")) fold.open = true;
    if (had < 0) return;
    (stops()[had] ?? stops()[0] ?? byId("map")).focus({ preventScroll: true });
  }

  function paint() {
    const turn = turns[index];
    window.paintMap(season, turn, marked(), picked);
    refill("details", panels.details(turn, chosen, picked));
    refill("story", panels.story(turn, picked));
  }

  function lookAt(provinces) {
    if (provinces.length) camera.show(provinces.map((province) => province.at));
  }

  const toTop = () => byId("story").parentElement.scrollTo(0, 0);

  function choose(what) {
    [chosen, picked] = [what, null];
    if (byId("details").contains(document.activeElement)) byId("map").focus();
    paint();
    if (!what) return;
    open("story-pane");
    toTop();
    lookAt(marked());
  }

  function pick(line) {
    play(false);
    picked = line === picked ? null : line;
    paint();
    if (!picked) return;
    lookAt(onMap(line.provinces));
    document.querySelector('.line[aria-pressed="true"]:focus')?.scrollIntoView({ block: "nearest" });
  }

  function stepTo([dx, dy]) {
    const all = [...turns[index].land.provinces.values()];
    const [here] = onMap([chosen?.province]);
    const [x, y] = here?.at ?? camera.middle();
    const distance = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
    const ahead = (p) => ((p.at[0] - x) * dx + (p.at[1] - y) * dy) / distance(p);
    const borders = (p) => here.neighbours.includes(p.number) || p.neighbours.includes(here.number);
    const [next] = here
      ? all.filter((p) => borders(p) && ahead(p) > 0).sort((a, b) => ahead(b) - ahead(a))
      : all.sort((a, b) => distance(a) - distance(b));
    if (next) choose({ province: next.number });
  }

  function open(id) {
    for (const tab of byId("tabs").children) {
      const pane = tab.getAttribute("aria-controls");
      tab.setAttribute("aria-expanded", pane === id);
      byId(pane).classList.toggle("open", pane === id);
    }
  }

  function listChoices(turn) {
    const option = (what, text) => html("option", { value: JSON.stringify(what) }, text);
    const seats = [...turn.seats.keys()].map((player) => option({ player }, player));
    const provinces = [...turn.land.provinces.values()];
    byId("find").replaceChildren(
      option(null, "Find…"),
      html("optgroup", { label: "Players" }, seats),
      html("optgroup", { label: "Provinces" }, provinces.map((p) => option({ province: p.number }, p.title))),
    );
  }

  function show(wanted) {
    index = Math.min(Math.max(wanted, 0), turns.length - 1);
    picked = null;
    const turn = turns[index];
    const last = turns.findLast(({ over }) => !over)?.turn;
    const span = `of ${turns[0].turn > 1 ? `${turns[0].turn} to ` : ""}${last}`;
    const state = turn.played ? span : turn.over ? "the end" : "not played";
    byId("turn").replaceChildren(`Turn ${turn.turn} `, html("small", {}, state));
    byId("slider").value = index;
    byId("slider").setAttribute("aria-valuetext", `Turn ${turn.turn}`);
    byId("back").setAttribute("aria-disabled", index === 0);
    byId("forth").setAttribute("aria-disabled", index === turns.length - 1);
    byId("notice").textContent = "";
    paint();
    toTop();
    refill("key", panels.key(turn));
    listChoices(turn);
    for (const chart of charts) chart.show(index);
  }

  function go(wanted) {
    show(wanted);
    history.replaceState(null, "", `#turn-${turns[index].turn}`);
  }

  function goByHand(wanted) {
    play(false);
    go(wanted);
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
    // A running game opens on today, and any other at its start.
    const usual = turns.at(-1).played || season.result ? turns[0] : turns.at(-1);
    const asked = Number(location.hash.match(/^#turn-(\d+)/i)?.[1] ?? usual.turn);
    const found = turns.findIndex(({ turn }) => turn >= asked);
    play(false);
    show(found < 0 ? turns.length - 1 : found);
    const shown = turns[index].turn;
    if (shown !== asked) byId("notice").textContent = `There is no turn ${asked} here. This is turn ${shown}.`;
  }

  function letGo() {
    byId("find").selectedIndex = 0;
    choose(null);
  }

  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const keys = { Escape: letGo };
    const turnBy = (step) => () => goByHand(index + step);
    if (event.target === byId("map")) {
      for (const [key, way] of Object.entries(ARROWS)) keys[key] = () => stepTo(way);
      Object.assign(keys, { PageUp: turnBy(-1), PageDown: turnBy(1) });
    } else if (event.target !== byId("find")) {
      Object.assign(keys, { ArrowLeft: turnBy(-1), ArrowRight: turnBy(1) });
    }
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  }

  function signalMore(pane) {
    const [scroller, more] = pane.children;
    const check = () => {
      const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
      pane.classList.toggle("goes-on", below > 12);
    };
    const watcher = new ResizeObserver(check);
    for (const node of [scroller, ...scroller.children]) watcher.observe(node);
    scroller.addEventListener("scroll", check);
    // A browser leaves a line that is half in sight where it is, under "More".
    scroller.addEventListener("focusin", ({ target }) => {
      if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
    });
    more.addEventListener("click", () => scroller.scrollBy(0, scroller.clientHeight * 0.7));
  }

  const on = (id, kind, act) => byId(id).addEventListener(kind, act);
  on("slider", "input", (event) => goByHand(Number(event.target.value)));
  on("back", "click", () => goByHand(index - 1));
  on("forth", "click", () => goByHand(index + 1));
  on("play", "click", () => play(timer === null));
  on("closer", "click", () => camera.zoom(1.6));
  on("further", "click", () => camera.zoom(1 / 1.6));
  on("whole", "click", camera.whole);
  on("tabs", "click", (event) => open(event.target.getAttribute("aria-controls") ?? "story-pane"));
  on("find", "change", (event) => choose(JSON.parse(event.target.value)));
  on("find", "blur", () => listChoices(turns[index]));
  on("frame", "click", ({ target }) => {
    if (target.dataset.number) choose({ province: Number(target.dataset.number) });
    else if (target === byId("map")) choose(null);
  });
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", followLink);

  byId("result").textContent = season.result ? `The game is over: ${season.result}.` : "";
  byId("slider").max = turns.length - 1;
  byId("charts").append(...charts.map((chart) => chart.node));
  document.querySelectorAll(".pane").forEach(signalMore);
  open("story-pane");
  followLink();
})();
