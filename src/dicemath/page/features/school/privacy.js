// For a parent or a data-protection officer: what is kept, for how long, and what they can ask for.

import { h, render } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";

/** @import {Screens} from "../../generated/api.js" */

/**
 * @param {HTMLElement} root
 * @param {Screens["privacy"]} data
 */
export function show(root, { backup_days: days }) {
  /** @type {(title: string, ...points: (string | false)[]) => import("../../lib/dom.js").Child} */
  const part = (title, ...points) => [
    h("h2", null, title),
    h(
      "ul",
      null,
      points.map((point) => point && h("li", null, point)),
    ),
  ];
  render(
    root,
    h(
      "section.card.stack.reading",
      null,
      h("h1", null, t("What dicemath keeps")),
      h(
        "p",
        null,
        hasServer()
          ? t(
              "Everything stays on the computer that runs this dicemath, and in its backups. Nothing goes to its makers, and there are no adverts or tracking.",
            )
          : t(
              "Everything stays in this browser. Nothing goes to dicemath's makers, and there are no adverts or tracking.",
            ),
      ),
      part(
        t("What is kept"),
        t("A child's name or nickname, animal, age band and reading choices."),
        t(
          "Their games, lessons, homework and tournaments: each answer with its time, and the stars and level that follow.",
        ),
        t(
          "At school: their class, group, extra time and login card, and their number on the register.",
        ),
        hasServer() && t("Staff's names, with their passwords in a form that can't be read back."),
        t("For each browser: its kind, when it first came, and a key that recognises it."),
        t("No email address, date of birth, photograph or network address."),
      ),
      part(
        t("For how long"),
        t("Until somebody erases it. A pupil or a class that is archived is still kept."),
        hasServer() &&
          t(
            "Whoever runs dicemath can clear out old games and guests' names. What a child has earned, and a teacher's marks, stay.",
          ),
        hasServer() &&
          t(
            "A child who is erased is taken out of the automatic backups too. Anything else that is deleted, such as a game or a lesson, stays in them for up to {days} days, in case it was a mistake.",
            { days },
          ),
        t("A file that somebody has saved or exported is theirs to delete."),
      ),
      part(
        t("To get a copy, or have it erased"),
        t(
          "For a copy, open the child's progress page and press Export. A teacher can do this for a pupil.",
        ),
        t("At home, delete the child on that same page."),
        t(
          "At school, ask their teacher or the administrator to archive the pupil, and then erase them.",
        ),
      ),
      h(
        ".row.no-print",
        null,
        h("button", { onclick: () => print() }, icon("print"), t("Print it")),
        h("a.button", { href: href("move") }, t("Move to another dicemath")),
      ),
    ),
  );
}
