// Makes elements. Names reach the page as text nodes, or in pieces of SVG that are escaped already.
window.nodes = (() => {
  // Without a mark after it, a name in Arabic or Hebrew takes the next figure into itself.
  const RIGHT_TO_LEFT_END = /[\u0590-\u08ff](?!\s*[\u0590-\u08ff])/g;
  const inOrder = (child) => child.replace?.(RIGHT_TO_LEFT_END, "$&\u200e") ?? child;

  function filled(node, attributes, children) {
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    for (const child of children.flat()) node.append(inOrder(child));
    return node;
  }
  const html = (tag, attributes = {}, ...children) =>
    filled(document.createElement(tag), attributes, children);
  const svg = (tag, attributes = {}, ...children) =>
    filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

  function drawn(tag, attributes, pieces) {
    const node = svg(tag, attributes);
    node.innerHTML = pieces;
    return node;
  }

  function button(attributes, onPress, ...children) {
    const node = html("button", { type: "button", ...attributes }, ...children);
    node.addEventListener("click", onPress);
    return node;
  }

  return { html, svg, drawn, button, byId: (id) => document.getElementById(id) };
})();
