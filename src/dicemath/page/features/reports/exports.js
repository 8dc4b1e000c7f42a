// A report as a spreadsheet. A class's may be long, so its progress is shown.

import { fileLink, stream } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { makeFile } from "../../ui/make-file.js";

/** @import {ClassReport, LessonReport} from "../../generated/api.js" */
/** @import {Child} from "../../lib/dom.js" */

const TABLES = {
  pupils: t("Each pupil's totals"),
  rounds: t("Each round"),
  scores: t("Each pupil in each round"),
  equations: t("Every equation"),
  slips: t("Slips"),
};

/**
 * @param {LessonReport | ClassReport} report
 * @param {string | null} class_id
 */
export function exportButtons(report, class_id) {
  const button = (/** @type {string} */ file, /** @type {Child[]} */ ...label) => {
    if (!("lessons" in report))
      return h("a.button", fileLink("export_lesson", { room_id: report.id, file }), label);
    const request = { class_id: class_id ?? "", file };
    const onclick = () =>
      makeFile(`${report.title} ${file}`, (stop) => stream("make_class_export", request, stop));
    return h("button", { onclick }, label);
  };
  const offerCsv = () =>
    openDialog(t("Which table?"), () =>
      h(
        ".dialog-body.stack",
        null,
        Object.entries(TABLES).map(([name, label]) => button(`${name}.csv`, label)),
      ),
    );
  return [
    button("report.xlsx", icon("download"), t("Excel")),
    h("button", { onclick: offerCsv }, icon("download"), t("CSV")),
  ];
}
