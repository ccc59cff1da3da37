// Paints one turn's map. `marked` are the provinces to outline, and `picked` a line of the story.
window.paintMap = (season, turn, marked, picked) => {
  const { svg, drawn, byId } = window.nodes;
  const { land } = turn;
  const provinces = [...land.provinces.values()];
  const outline = (some) => some.map((province) => province.path).join("");

  // The regions stay from turn to turn, or a finger on one would lose its hold during Play.
  land.regions ??= provinces.map(({ number, title, path }) => {
    const about = { id: `province-${number}`, class: "province", d: path, "data-number": number };
    return svg("path", about, svg("title", {}, title));
  });
  if (!land.regions[0].isConnected) byId("regions").replaceChildren(...land.regions);
  provinces.forEach(({ number }, place) => {
    land.regions[place].setAttribute("fill", turn.owner(number)?.colour ?? season.neutral);
  });

  const hatched = outline(provinces.filter(({ number }) => turn.owner(number)?.isRobot));
  const frontiers = land.edges.filter(([one, other]) => turn.owner(one) !== turn.owner(other));
  const arrows = turn.story.filter((line) => line.arrow);
  const isDimmed = (line) => picked?.arrow && line !== picked;
  const labels = provinces.map(({ number, at, label }) => {
    const pieces = turn.labels[number].map((piece) => season.pieces[piece]).join("");
    return `<g id="label-${number}" transform="translate(${at})">${label}${pieces}</g>`;
  });
  byId("over").replaceChildren(
    svg("path", { d: hatched, fill: "url(#hatch)" }),
    svg("path", { class: "realm", d: frontiers.map((edge) => edge[2]).join("") }),
    svg("path", { class: "halo", d: outline(marked) }),
    svg("path", { class: "chosen", d: outline(marked) }),
    drawn("g", {}, land.links),
    ...arrows.map((line) => drawn("g", { class: isDimmed(line) ? "dimmed" : "" }, line.arrow)),
    drawn("g", { "aria-hidden": true }, labels.join("")),
  );
};
