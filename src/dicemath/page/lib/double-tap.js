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
 */
/** @typedef {{control: Element, look: string, unsettled: number}} Job what one press set going */

/** @type {Press | null} the latest that was let through */
let last = null;
/** @type {Job | null} */
let current = null;
/** @type {WeakMap<Element, Job>} */
const jobs = new WeakMap();
/** @type {WeakSet<Event>} */
const echoes = new WeakSet();
let awaited = 0;

export function guardAgainstDoubleTaps() {
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("click", onUse, true);
  addEventListener("submit", onUse, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", onInput, true);
}

/**
 * Whether this key has only just been pressed, for a shortcut that must act once.
 * @param {KeyboardEvent} event
 */
export const isEcho = (event) => echoes.has(event);

/**
 * On a slow network, the button or form that began this work stays deaf until it has settled, and
 * so has any request or change of screen that follows straight from it.
 * @param {Promise<unknown>} work
 */
export function busyUntil(work) {
  awaited++;
  Promise.allSettled([work]).then(() => awaited--);
  const job = current;
  if (!job) return;
  job.unsettled++;
  job.control.toggleAttribute("data-busy", true);
  const done = () => {
    carryOn(job);
    setTimeout(() => --job.unsettled || job.control.removeAttribute("data-busy"));
  };
  work.then(done, done);
}

/** What is asked for from now on holds no button. */
export function endJob() {
  current = null;
}

/** Whether a request or a change of screen is under way. */
export const isWaiting = () => awaited > 0;

/** Whatever is asked for before the browser's next task is part of this job. @param {Job} job */
function carryOn(job) {
  current = job;
  setTimeout(() => {
    if (current === job) current = null;
  });
}

/** A control that has changed since its job began is a new one. @param {Event} event */
function onUse(event) {
  const pressed = pressOf(event);
  const control = event.target instanceof HTMLFormElement ? event.target : pressed.control;
  if (!control.matches("button, form") || control.matches(REPEATS)) return;
  const states = ["aria-pressed", "aria-checked"].map((name) => control.getAttribute(name));
  const look = [pressed.label, ...states].join();
  const earlier = jobs.get(control);
  if (earlier?.unsettled && earlier.look === look) return stop(event);
  const job = { control, look, unsettled: 0 };
  jobs.set(control, job);
  carryOn(job);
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
  else last = tap;
}

/** @param {Press} tap */
const isSecond = (tap) =>
  !!last && follows(last, tap) && isSameSpot(last, tap) && !repeats(last, tap);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const press = { ...pressOf(event), key: event.key };
  const isAgain = last?.key === press.key && (event.repeat || follows(last, press));
  if (!last || !isAgain || repeats(last, press)) {
    last = press;
    return;
  }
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

/** @typedef {(first: Press, second: Press) => boolean} Relation */

/** @type {Relation} */
const repeats = (first, second) =>
  first.control === second.control &&
  first.label === second.label &&
  second.control.matches(REPEATS);

/** @type {Relation} */
const follows = (first, second) => second.at - first.at < SOON;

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
