// Which part of the map is in the frame: dragging, pinching, the wheel, and going to a place.
window.camera = (map, [left, top, width, height]) => {
  const READABLE = 0.72; // pixels for a unit of the map
  const CLOSEST = 2;
  const SLIP = 6; // pixels that a finger may move in a tap
  const GLIDE = 260; // milliseconds
  const EDGE = 50; // pixels of sea beyond the map, so that the buttons need cover nothing
  const frame = map.parentElement;
  const fingers = new Map();
  let view = { x: 0, y: 0, scale: 0 };
  let [travelled, gliding, isWhole] = [0, 0, true];

  const wholeScale = () => Math.min(frame.clientWidth / width, frame.clientHeight / height, 1.4);

  function kept({ x, y, scale: wanted }) {
    const scale = Math.max(Math.min(wanted, CLOSEST), wholeScale(), 0.001);
    const edge = Math.min((scale / wholeScale() - 1) * 4, 1) * EDGE;
    const within = (value, start, length, pixels) => {
      const slack = Math.max(length / 2 - (pixels / 2 - edge) / scale, 0);
      return Math.min(Math.max(value, start + length / 2 - slack), start + length / 2 + slack);
    };
    const [across, down] = [frame.clientWidth, frame.clientHeight];
    return { x: within(x, left, width, across), y: within(y, top, height, down), scale };
  }

  function set(wanted) {
    cancelAnimationFrame(gliding);
    view = kept(wanted);
    isWhole = view.scale < wholeScale() * 1.001;
    const [across, down] = [frame.clientWidth / view.scale, frame.clientHeight / view.scale];
    map.setAttribute("viewBox", `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`);
    frame.classList.toggle("zoomed", !isWhole);
  }

  function glide(wanted) {
    const [from, to, start] = [view, kept(wanted), performance.now()];
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    (function step() {
      const time = isStill ? 1 : Math.min((performance.now() - start) / GLIDE, 1);
      const mixed = (key) => from[key] + (to[key] - from[key]) * time * (2 - time);
      set({ x: mixed("x"), y: mixed("y"), scale: mixed("scale") });
      if (time < 1) gliding = requestAnimationFrame(step);
    })();
  }

  // The place that was under one point of the screen ends up under the other.
  function carry(from, to, factor) {
    const box = frame.getBoundingClientRect();
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const { scale } = kept({ ...view, scale: view.scale * factor });
    set({
      x: view.x + (from.x - x) / view.scale - (to.x - x) / scale,
      y: view.y + (from.y - y) / view.scale - (to.y - y) / scale,
      scale,
    });
  }

  function grip() {
    const [a, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  const place = (event) => ({ x: event.clientX, y: event.clientY });
  map.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (!fingers.size) travelled = 0;
    fingers.set(event.pointerId, place(event));
  });
  window.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, place(event));
    const after = grip();
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    carry(before, after, after.span / before.span);
  });
  for (const kind of ["pointerup", "pointercancel"]) {
    window.addEventListener(kind, (event) => fingers.delete(event.pointerId));
  }
  map.addEventListener("click", (event) => travelled > SLIP && event.stopPropagation(), true);
  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    carry(place(event), place(event), 2 ** (-event.deltaY / 300));
  });
  const fit = () => set(isWhole ? { ...view, scale: 0 } : view);
  new ResizeObserver(fit).observe(frame);
  fit();

  return {
    middle: () => [view.x, view.y],
    zoom: (factor) => glide({ ...view, scale: view.scale * factor }),
    whole: () => glide({ ...view, scale: 0 }),
    // Close enough to read, and far enough to see every one of the places.
    show(places) {
      const [xs, ys] = [0, 1].map((axis) => places.map((at) => at[axis]));
      const span = (values) => Math.max(...values) - Math.min(...values) + 160;
      const middle = (values) => (Math.max(...values) + Math.min(...values)) / 2;
      const fitting = Math.min(frame.clientWidth / span(xs), frame.clientHeight / span(ys));
      const wanted = view.scale > READABLE * 0.8 ? view.scale : READABLE;
      glide({ x: middle(xs), y: middle(ys), scale: Math.min(wanted, fitting) });
    },
  };
};
