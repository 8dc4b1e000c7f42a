// Two taps or Enters in quick succession act once. The first has often put another button in the
// same place, so the second is stopped here, before any screen can hear it.

const SOON = 500; // milliseconds
const NEAR = 48; // pixels
const CONTROL = "button, a, summary, label, input";
// These are meant to be tapped again and again, as for the number 44.
const REPEATS = ".key:not(.go), .stepper button, [data-repeats] button";

/**
 * @typedef {object} Press
 * @property {number} at
 * @property {Element} control
 * @property {string} label
 * @property {string} [key]
 * @property {{x: number, y: number, box: DOMRect}} [spot]
 * @property {boolean} [isBusy] its request has had no answer yet
 */

/** @type {Press | null} the latest that was let through */
let last = null;
let isHandling = false;
/** @type {WeakSet<Event>} */
const echoes = new WeakSet();

export function guardAgainstDoubleTaps() {
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", onInput, true);
}

/**
 * Whether this key has only just been pressed, for a shortcut that must act once.
 * @param {KeyboardEvent} event
 */
export const isEcho = (event) => echoes.has(event);

/**
 * On a slow network, the control that is being pressed stays deaf until this has settled.
 * @param {Promise<unknown>} request
 */
export function busyUntil(request) {
  const press = last;
  if (!press || !isHandling) return;
  press.isBusy = true;
  const done = () => {
    press.isBusy = false;
  };
  request.then(done, done);
}

/** A second tap must not take the focus from where the first put it. @param {MouseEvent} event */
function onMouseDown(event) {
  const tap = tapOf(event);
  if (isSecond(tap) && tap.control !== last?.control) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click without a count comes from a key or a script, and a label passes its own to its field.
  const fromLabel = last?.control instanceof HTMLLabelElement && last.control.control;
  if (!event.detail || event.target === fromLabel) return;
  const tap = tapOf(event);
  if (isSecond(tap)) stop(event);
  else letThrough(tap);
}

/** @param {Press} tap */
const isSecond = (tap) =>
  !!last && follows(last, tap) && isSameSpot(last, tap) && !repeats(last, tap);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const press = { ...pressOf(event), key: event.key };
  const isAgain = last?.key === press.key && (event.repeat || follows(last, press));
  if (!last || !isAgain || repeats(last, press)) return letThrough(press);
  echoes.add(event);
  const pressesButton = event.key === " " && press.control.matches("button, summary");
  const enters = event.key === "Enter" && !press.control.matches("textarea");
  if (pressesButton || enters) stop(event);
  // Firefox presses a button as Space comes up, whatever became of its going down.
  if (pressesButton) addEventListener("keyup", stop, { capture: true, once: true });
}

/** Text that was pasted or dictated makes the next press a new one. @param {Event} event */
function onInput({ target }) {
  if (!(target instanceof HTMLInputElement && ["checkbox", "radio"].includes(target.type)))
    last = null;
}

/**
 * @param {Event} event
 * @returns {Press}
 */
function pressOf({ target, timeStamp }) {
  const touched = target instanceof Element ? target : document.body;
  const control = touched.closest(CONTROL);
  const label = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
  return { at: timeStamp, control: control ?? touched, label };
}

/**
 * @param {MouseEvent} event
 * @returns {Press}
 */
function tapOf(event) {
  const press = pressOf(event);
  const box = press.control.getBoundingClientRect();
  return { ...press, spot: { x: event.clientX, y: event.clientY, box } };
}

/** @param {Press} press */
function letThrough(press) {
  [last, isHandling] = [press, true];
  setTimeout(() => {
    isHandling = false;
  });
}

/** @typedef {(first: Press, second: Press) => boolean} Relation */

/** @type {Relation} */
const isSameControl = (first, second) =>
  first.control === second.control && first.label === second.label;

/** @type {Relation} */
const repeats = (first, second) => isSameControl(first, second) && second.control.matches(REPEATS);

/** @type {Relation} */
const follows = (first, second) =>
  second.at - first.at < SOON || (!!first.isBusy && isSameControl(first, second));

/** A neighbouring key is another spot, however near. @type {Relation} */
function isSameSpot(first, second) {
  if (!first.spot || !second.spot) return false;
  const [{ box, ...from }, { x, y }] = [first.spot, second.spot];
  const isWithin = x >= box.left && x < box.right && y >= box.top && y < box.bottom;
  return (
    first.control === second.control || (isWithin && Math.hypot(x - from.x, y - from.y) < NEAR)
  );
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * So that a double click opens one lesson, and not two.
 * @template {unknown[]} Given
 * @param {(...given: Given) => Promise<unknown>} request
 */
export function oneAtATime(request) {
  let busy = false;
  return async (/** @type {Given} */ ...given) => {
    if (busy) return;
    busy = true;
    try {
      await request(...given);
    } finally {
      busy = false;
    }
  };
}
