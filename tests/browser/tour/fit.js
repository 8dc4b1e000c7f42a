// Runs in every page of the tour. It finds text and controls that are cut off, or that spill out.

{
  const SLACK = 2; // pixels
  const SCROLLS_SIDEWAYS = "[tabindex], nav, :has(> table), .used-ways";
  const PIECES = "button, .button, input, select, textarea, img, .die";

  /** Changes when a screen shows something of a kind that it did not show before. */
  window.kindsShown = () => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1);
    const where = top?.ariaLabel ?? document.body?.className;
    const kinds = [...(top ?? document).querySelectorAll("[class], button, h1, h2")].map((each) =>
      each.matches("button:not(.key, .square), h1, h2")
        ? each.textContent.replace(/[\d\s]/g, "")
        : each.classList[0],
    );
    return [...new Set(kinds)].map((kind) => `${where} ${kind}`);
  };

  window.misfits = () => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const found = new Set();
    const inFlow = [];
    const styles = new Map();
    const styleOf = (element) =>
      styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const isText = node.nodeType === Node.TEXT_NODE;
      if (isText ? !node.data.trim() : !node.matches(PIECES)) continue;
      const element = isText ? node.parentElement : node;
      const shown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!shown || node.parentElement.closest("svg, select, textarea")) continue;
      const box = isText ? inkOf(node) : node.getBoundingClientRect();
      const { fault, layer } = place(box, node, styleOf);
      if (fault) found.add(`${pathOf(element)} ${fault}`);
      if (layer) inFlow.push({ element, box, layer });
    }
    for (const button of inFlow.filter(({ element }) => element.matches("button, .button"))) {
      for (const { element, box, layer } of inFlow) {
        const isApart = layer === button.layer && !button.element.contains(element);
        if (isApart && !element.contains(button.element) && overlap(box, button.box))
          found.add(`${pathOf(element)} runs into ${nameOf(button.element)}`);
      }
    }
    return [...found];
  };

  /** A line's box is taller than its letters. */
  function inkOf(text) {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const spare = (range.getClientRects()[0]?.height ?? 0) / 4;
    return { left, right, top: top + spare, bottom: bottom - spare };
  }

  /** What is wrong with a box, and the layer that it shares with others that it must not touch. */
  function place(box, node, styleOf) {
    let { left, right, top, bottom } = box;
    let [fault, layer] = [null, null];
    let isLoose = false; // put there on purpose, as a badge is on a corner
    for (let inner = node; inner !== document.body && !inner.matches?.("dialog"); ) {
      const position = inner.matches ? styleOf(inner).position : "static";
      isLoose ||= ["absolute", "fixed"].includes(position);
      if (isLoose || position === "sticky") layer ??= inner;
      if (position === "fixed") break;
      const around = (inner = inner.parentElement);
      const style = styleOf(around);
      if (style.clipPath === "inset(50%)") return {}; // for screen readers alone
      if (["inline", "contents"].includes(style.display) || around === document.body) continue;
      const edge = around.getBoundingClientRect();
      const scrolls = ["auto", "scroll"].includes(style.overflowY);
      if (scrolls) layer ??= around;
      if (style.overflowX === "auto" && around.matches(SCROLLS_SIDEWAYS)) ({ left, right } = edge);
      // Enough of a long name is left to know it by.
      if (style.textOverflow === "ellipsis" && edge.width > 6 * Number.parseFloat(style.fontSize))
        ({ left, right } = edge);
      if (scrolls && top + around.scrollTop >= edge.top - SLACK) ({ top, bottom } = edge);
      const isWide = left < edge.left - SLACK || right > edge.right + SLACK;
      const isTall = top < edge.top - SLACK || bottom > edge.bottom + SLACK;
      const isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)" || around.matches("button");
      const side = isWide ? "side" : isTall && "top or foot";
      if (side && style.overflow !== "visible") fault ??= `is cut by the ${side} of ${nameOf(around)}`;
      if (side && isPainted && !isLoose) fault ??= `spills over the ${side} of ${nameOf(around)}`;
    }
    if (left < -SLACK || right > document.documentElement.clientWidth + SLACK)
      fault ??= "runs off the screen";
    return { fault, layer: layer ?? document.body };
  }

  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 * SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2 * SLACK;
  const nameOf = (element) => [element.localName, ...[...element.classList].slice(0, 2)].join(".");
  const pathOf = (element) => {
    const named = element.parentElement.closest("[class]");
    return `${named ? nameOf(named) : ""} ${nameOf(element)}`;
  };
}
