// A class's homework.

import { ask } from "../../lib/api.js";
import { h, loadStyle } from "../../lib/dom.js";
import { asset } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { homeworkList } from "./list.js";
import { setHomework } from "./set-homework.js";

/** @type {import("../../ui/class-tab.js").Tab} */
export async function tab(page) {
  const class_id = page.saved.id;
  const read = () => ask("list_homework", { class_id, kind: "homework" });
  let [list] = await Promise.all([read(), loadStyle(asset("features/homework/homework.css"))]);
  const reload = async () => {
    list = await read();
    page.redraw();
  };
  return () =>
    h(
      "section.card.stack",
      null,
      h(
        ".row.spread",
        null,
        h("h2", null, t("Homework")),
        page.saved.rights.includes("change") &&
          h(
            "button.primary",
            { onclick: () => setHomework(page.saved, list).then(reload) },
            icon("plus"),
            t("Set homework"),
          ),
      ),
      !list.homework.length &&
        h(
          "p.muted",
          null,
          t(
            "It waits on each pupil's first screen, once they sign in with their card. It prints, too.",
          ),
        ),
      homeworkList(page.saved, list, reload),
    );
}
