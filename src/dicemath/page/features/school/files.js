// Sending a backup, or a class's or a family's file, to the application.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { listed, t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {Arrived} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

const PIECE = 2 ** 20;

/**
 * @param {Child} label
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, use) {
  const onclick = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && use(input.files[0]);
    input.click();
  };
  return h("button", { onclick }, label);
}

/**
 * Shows its progress. Closing the dialog stops it, if it has not all been sent yet.
 * @template T
 * @param {Blob} file
 * @param {(sent: {upload: string}) => Promise<T>} use
 */
export async function send(file, use) {
  const upload = `${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  let at = 0;
  let isStopped = false;
  const dialog = openDialog(t("Opening the file"), () => {
    const share = at < file.size ? { value: at, max: file.size } : {};
    return h(
      ".dialog-body.stack",
      null,
      h("progress", { "aria-label": t("Opening the file"), ...share }),
    );
  });
  dialog.closed.then(() => {
    isStopped = true;
  });
  try {
    do {
      await ask("upload_piece", { upload, size: file.size, at, piece: file.slice(at, at + PIECE) });
      if (isStopped) return undefined;
      at += PIECE;
      dialog.redraw();
    } while (at < file.size);
    return await use({ upload });
  } finally {
    dialog.close();
  }
}

/**
 * True if anything was added.
 * @param {Blob} file
 */
export async function addFile(file) {
  const arrived = await send(file, (sent) => ask("add_file", sent));
  if (!arrived) return false;
  const title = arrived.changed ? t("Added") : t("Nothing was added");
  await openDialog(title, ({ close }) => [
    h(".dialog-body.stack", null, whatCame(arrived)),
    h(
      ".dialog-foot",
      null,
      h("button.primary", { onclick: () => close(), autofocus: true }, t("Done")),
    ),
  ]).closed;
  return arrived.changed;
}

/** @param {Arrived} arrived */
function whatCame({ classes, family, changed, held_by_others, has_erased }) {
  const isNothingNamed = !classes.length && !family.length;
  return [
    classes.length > 0 &&
      h(
        ".row",
        null,
        classes.map(({ id, name }) => h("a.button", { href: href(`class/${id}`) }, name)),
      ),
    family.length > 0 && h("p", null, h("b", null, listed(family))),
    changed && isNothingNamed && h("p", null, t("The file's new games and work are here now.")),
    !changed &&
      !held_by_others.length &&
      !has_erased &&
      h("p", null, t("Everything in that file is here already.")),
    has_erased && h("p.notice", null, t("Pupils and classes that were erased here stay erased.")),
    held_by_others.length > 0 &&
      h(
        "p.notice",
        null,
        t("Left out, because somebody else here has them: {names}", {
          names: listed(held_by_others),
        }),
      ),
  ];
}
