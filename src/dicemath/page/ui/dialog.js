import { h, render } from "../lib/dom.js";
import { endJob } from "../lib/double-tap.js";
import { asPlainText } from "../lib/verbatim.js";
import { t, tIn } from "../lib/words.js";
import { iconButton } from "./icon.js";

/** @import {Child} from "../lib/dom.js" */
/**
 * @template [Answer=unknown]
 * @typedef {object} Dialog
 * @property {() => void} redraw
 * @property {(answer?: Answer) => void} close
 * @property {Promise<Answer | undefined>} closed
 */

/** @type {Set<{redraw: () => void}>} */
const open = new Set();

/**
 * A modal dialog. `closed` gives whatever was passed to `close`.
 * @template [Answer=unknown]
 * @param {string} title
 * @param {(dialog: Dialog<Answer>) => Child} draw
 * @param {string} [look] a class for it
 * @returns {Dialog<Answer>}
 */
export function openDialog(title, draw, look = "") {
  const element = Object.assign(document.createElement("dialog"), { className: look });
  element.setAttribute("aria-label", asPlainText(title));
  // A modal dialog covers the page's toasts, so it has a place of its own for them.
  render(element, h(".dialog-content"), h(".toasts", { role: "status" }));
  const content = element.children[0];
  /** @type {Answer | undefined} */
  let answer;
  /** @type {Dialog<Answer>} */
  const dialog = {
    redraw() {
      const close = iconButton("close", tIn("a button: shut this dialog", "Close"), () =>
        dialog.close(),
      );
      render(content, h(".dialog-head", null, h("h2", null, title), close), draw(dialog));
    },
    close(given) {
      answer = given;
      element.close();
    },
    closed: new Promise((resolve) => {
      element.onclose = () => {
        open.delete(dialog);
        element.remove();
        resolve(answer);
      };
    }),
  };
  endJob(); // so that its button opens it again, even if its content is slow to come
  open.add(dialog);
  document.body.append(element);
  dialog.redraw();
  element.showModal();
  return dialog;
}

/** For dialogs that show a live room. */
export function redrawDialogs() {
  for (const dialog of open) dialog.redraw();
}

/**
 * Ask before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes the label of the button that does it
 * @returns {Promise<boolean>}
 */
export async function confirm(question, detail, yes) {
  const dialog = openDialog(question, ({ close }) => [
    h(".dialog-body", null, h("p", null, detail)),
    h(
      ".dialog-foot",
      null,
      h("button", { onclick: () => close(), autofocus: true }, t("Cancel")),
      h("button.danger", { onclick: () => close(true) }, yes),
    ),
  ]);
  return !!(await dialog.closed);
}

/**
 * True once it is deleted.
 * @param {string} question
 * @param {string} detail
 * @param {() => Promise<unknown>} remove
 * @param {boolean} forGood whether it is wiped from the backups too
 */
export async function confirmDeletion(question, detail, remove, forGood = false) {
  const warning = forGood ? t("This can't be undone.") : t("Only a backup can bring it back.");
  if (!(await confirm(question, `${detail} ${warning}`, t("Delete")))) return false;
  await remove();
  return true;
}

/**
 * @param {string} name of a pupil or a class
 * @param {string} detail
 * @param {() => Promise<unknown>} remove
 */
export const askToDelete = (name, detail, remove, forGood = false) =>
  confirmDeletion(t("Delete {name}?", { name }), detail, remove, forGood);
