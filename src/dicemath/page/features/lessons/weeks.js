// The ways to the six-week sequence, and to its papers.

import { fileLink } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";

/** A week's two PDFs. @param {number} week */
export function weekPapers(week) {
  const link = (/** @type {"note.pdf" | "worksheet.pdf"} */ file, /** @type {string} */ label) =>
    h("a.button", fileLink("week_pdf", { week, file }), icon("print"), label);
  return [link("note.pdf", t("Teacher's note")), link("worksheet.pdf", t("Worksheet"))];
}

/** The way to the six-week sequence. @param {string} [class_id] */
export function sequenceLink(class_id) {
  const address = class_id ? `sequence?class_id=${class_id}` : "sequence";
  return h("a.button", { href: href(address) }, icon("bulb"), t("Six weeks on powers"));
}
