// The words beside the map. `choose` takes {province} or {player}, or null; `pick` a story's line.
window.panels = (season, choose, pick) => {
  const { html, svg, drawn, button } = window.nodes;
  const chips = (...children) => html("div", { class: "chips" }, ...children);
  const faint = (text) => html("p", { class: "faint" }, text);
  const under = (text) => (text ? [html("small", {}, text)] : []);
  const list = (items) => html("ul", { class: "lines" }, items.map((item) => html("li", {}, item)));
  const section = (title, items) => (items.length ? [html("h3", {}, title), list(items)] : []);
  const robotOf = (turn, name) => turn.robots.find((robot) => robot.name === name);

  function swatch(seat) {
    const fills = [seat?.colour ?? season.neutral, ...(seat?.isRobot ? ["url(#hatch)"] : [])];
    const patches = fills.map((fill) => svg("rect", { width: 24, height: 20, rx: 3, fill }));
    return svg("svg", { viewBox: "0 0 24 20", "aria-hidden": true }, patches);
  }

  function playerButton(seat) {
    const notes = [seat.mark !== seat.name && seat.mark, seat.isOut && "eliminated"].filter(Boolean);
    const mark = notes.length ? ` (${notes.join(", ")})` : "";
    return button({}, () => choose({ player: seat.name }), swatch(seat), seat.name + mark);
  }

  function whyOf(turn, line) {
    const attacks = line.arrow ? (robotOf(turn, line.player)?.attacks ?? []) : [];
    return attacks.find((attack) => `${attack.provinces}` === `${line.provinces}`)?.why;
  }

  function storyLine(turn, line, picked, withReason) {
    if (!line.provinces.length) return html("p", { class: "line" }, line.text);
    const about = { class: "line", "aria-pressed": line === picked };
    const why = withReason || line === picked ? whyOf(turn, line) : "";
    const node = button(about, () => pick(line), line.text, under(why));
    node.style.borderColor = turn.seats.get(line.player)?.colour ?? "transparent";
    return node;
  }

  function story(turn, picked) {
    const told = (some) => some.map((line) => storyLine(turn, line, picked, false));
    const shots = turn.story.filter((line) => line.isShot);
    const lines = told(turn.story.filter((line) => !line.isShot));
    const summary = html("summary", {}, `First, the missiles (${shots.length})`);
    const bombing = html("details", shots.includes(picked) ? { open: "" } : {}, summary, list(told(shots)));
    let about = `The map shows the start of turn ${turn.turn}.`;
    if (!turn.played) about = turn.over ? "The map shows how the game ended." : `${about} It has not been played yet.`;
    const quiet = html("p", {}, turn.played && !lines.length ? "No battle is known." : "");
    const heading = html("h2", {}, `All of turn ${turn.turn}`);
    return [heading, faint(about), ...(shots.length ? [bombing] : []), quiet, list(lines), ...turn.notes.map(faint)];
  }

  function robotsPart(robot) {
    const told = ({ text, why }) => [text, ...under(why)];
    const orders = html("summary", {}, `All its orders (${robot.orders.length})`);
    return [
      // Attacks with one purpose have its reason once, below the last.
      list(robot.attacks.map(({ text, why }, i, all) => told({ text, why: why === all[i + 1]?.why ? "" : why }))),
      ...robot.remarks.map((remark) => html("p", {}, remark)),
      ...(robot.orders.length ? [html("details", {}, orders, list(robot.orders.map(told)))] : []),
    ];
  }

  function kindOf(turn, seat) {
    const robot = robotOf(turn, seat.name);
    if (!seat.isRobot) return seat.side === seat.name ? "" : `, of ${seat.side}'s side`;
    if (!robot?.personality) return ", a robot";
    return `, a robot (${robot.personality}${robot.playsAs && `, playing as ${robot.playsAs}`})`;
  }

  function aboutPlayer(turn, name, picked) {
    const [seat, robot] = [turn.seats.get(name), robotOf(turn, name)];
    if (!seat) return [html("h2", {}, name), html("p", {}, `Not in the game on turn ${turn.turn}.`)];
    const own = turn.heldBy((owner) => owner === seat);
    const lines = turn.story.filter((line) => line.player === name);
    const told = turn.played ? lines.map((line) => storyLine(turn, line, picked, false)) : [];
    return [
      html("h2", {}, name + kindOf(turn, seat)),
      faint(`Provinces: ${own.length}. Armies: ${turn.armies(own) ?? "not known"}.`),
      ...(robot ? robotsPart(robot) : []),
      ...section(`On turn ${turn.turn}`, told),
    ];
  }

  function holdings(turn, number) {
    const { owner, ...rest } = turn.figures(number);
    const figures = Object.entries(rest).map(([key, value]) => [key.replace("_", " "), value]);
    const known = figures.filter(([, value]) => value !== null).map((pair) => pair.join(" "));
    const hidden = figures.filter(([, value]) => value === null).map(([key]) => key);
    return [
      html("p", {}, `${owner ?? "Neutral"}: ${known.join(", ")}.`),
      faint(hidden.length ? `Not known: ${hidden.join(", ")}.` : ""),
    ];
  }

  function past(turn, number) {
    return season.pasts[number].map(([when, words]) => {
      const link = html("a", { href: `#turn-${when}` }, `Turn ${when}`);
      return html("span", { class: when > turn.turn ? "later" : "" }, link, `: ${words}`);
    });
  }

  function aboutProvince(turn, number, picked) {
    const province = turn.land.provinces.get(number);
    const owners = section(`Its owners, turns ${season.turns[0].turn} to ${season.turns.at(-1).turn}`, past(turn, number));
    if (!province) {
      const absent = html("p", {}, `Not on the map on turn ${turn.turn}.`);
      return [html("h2", {}, `Province ${number}`), absent, ...owners];
    }
    const lines = turn.story.filter((line) => line.provinces.includes(number));
    const neighbours = province.neighbours.map((other) => {
      const { title } = turn.land.provinces.get(other);
      return button({}, () => choose({ province: other }), swatch(turn.owner(other)), title);
    });
    const owner = turn.owner(number);
    return [
      html("h2", {}, `Province ${province.title}`),
      ...holdings(turn, number),
      ...section(`On turn ${turn.turn}`, lines.map((line) => storyLine(turn, line, picked, true))),
      ...owners,
      ...section("It borders", neighbours.length ? [chips(neighbours)] : []),
      ...section("Its owner", owner ? [chips(playerButton(owner))] : []),
    ];
  }

  function details(turn, chosen, picked) {
    if (!chosen) return [];
    const close = button({ id: "close" }, () => choose(null), "Close");
    if ("player" in chosen) return [close, ...aboutPlayer(turn, chosen.player, picked)];
    return [close, ...aboutProvince(turn, chosen.province, picked)];
  }

  function key(turn) {
    const seats = [...turn.seats.values()];
    const symbols = season.key.map(({ sample, box, words }) => {
      const about = { class: "sample", viewBox: box.join(" "), "aria-hidden": true };
      return html("span", {}, drawn("svg", about, sample), words);
    });
    const hatched = html("span", {}, swatch({ colour: "#a9a9a9", isRobot: true }), "hatched: a robot's");
    const robots = seats.some((seat) => seat.isRobot) ? [hatched] : [];
    return [chips(seats.map(playerButton)), chips(robots, symbols)];
  }

  return { story, details, key };
};
