// Who teaches a class: its staff, and anybody with a cover link.

import { ask } from "../../lib/api.js";
import { DAY } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { choices, form, textField } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { hasServer, howToGetServer } from "../../ui/needs-server.js";
import { wayIn } from "../access/invite.js";

/** @import {Appointment, Colleague, Cover, CoverLink} from "../../generated/api.js" */

/** @param {string} day */
const endOf = (day) => +new Date(`${day}T23:59:59`);

/**
 * @param {{person: string, name: string | null}} who
 * @param {readonly string[]} own
 */
export function staffName({ person, name }, own) {
  if (name === "") return t("The computer that runs dicemath");
  return name ?? (own.includes(person) ? t("This device") : t("A browser with no sign-in"));
}

/** @param {Appointment} appointment */
function postName({ post, until }) {
  const name = post === "teacher" ? t("Teacher") : t("Assistant");
  return until ? `${name} · ${t("Until {day}", { day: DAY.format(until) })}` : name;
}

/**
 * @param {readonly Colleague[]} colleagues
 */
export function colleagueField(colleagues) {
  const options = colleagues.map(({ person, name }) => h("option", { value: person }, name));
  const select = h("select", { name: "person", autofocus: true }, options);
  return h("label.field", null, h("span", null, t("Colleague")), select);
}

/** @type {import("../../ui/class-tab.js").Tab} */
export async function tab(page) {
  if (!hasServer()) return () => h("section.card", null, howToGetServer());
  const [class_id, mayManage] = [page.saved.id, page.saved.rights.includes("manage")];
  const load = () =>
    Promise.all([
      ask("class_staff", { class_id }),
      mayManage ? ask("list_covers", { class_id }) : [],
    ]);
  let [staff, covers] = await load();

  async function reload() {
    [staff, covers] = await load();
    page.redraw();
  }

  /** @param {Appointment} post */
  function postRow(post) {
    const name = staffName(post, staff.own);
    const remove = async () => {
      const detail = t("They will no longer see this class. Its work stays.");
      if (!(await confirm(t("Remove {name}?", { name }), detail, t("Remove")))) return;
      await ask("dismiss_staff", { class_id, person: post.person });
      return staff.own.includes(post.person) ? go("class") : reload();
    };
    return h(
      "li",
      { key: post.person },
      h(".grow", null, h("b", null, name), h("small", null, postName(post))),
      mayManage && staff.posts.length > 1 && h("button.danger", { onclick: remove }, t("Remove")),
    );
  }

  /** @param {Cover} cover */
  function coverRow(cover) {
    const end = () => ask("end_cover", { class_id, cover: cover.id }).then(reload);
    return h(
      "li",
      { key: cover.id },
      h("b.grow", null, t("Until {day}", { day: DAY.format(cover.until) })),
      h("button.danger", { onclick: end }, t("End it")),
    );
  }

  /** @param {Record<string, string>} fields */
  async function makeCover({ day }) {
    const cover = await ask("new_cover", { class_id, until: endOf(day) });
    await reload();
    showCover(cover);
  }

  return () => {
    const others = staff.colleagues.filter(({ person }) =>
      staff.posts.every((post) => post.person !== person || !staff.own.includes(person)),
    );
    const add = () => addColleague(class_id, others, reload);
    return [
      h(
        "section.card.stack",
        null,
        h(
          ".row.spread",
          null,
          h("h2", null, t("Staff")),
          others.length > 0 && h("button", { onclick: add }, icon("plus"), t("Add a colleague")),
        ),
        staff.posts.length
          ? h("ul.records", null, staff.posts.map(postRow))
          : h("p", null, t("No teacher")),
        mayManage &&
          !others.length &&
          h(
            "p.muted",
            null,
            t(
              "To share this class for good, ask an administrator to invite you and your colleague.",
            ),
          ),
      ),
      mayManage &&
        h(
          "section.card.stack",
          null,
          h("h2", null, t("Cover")),
          h(
            "p.muted",
            null,
            t(
              "A link lets a colleague teach this class and read its reports, until the day you set.",
            ),
          ),
          covers.length > 0 && h("ul.records", null, covers.map(coverRow)),
          form(
            makeCover,
            h(
              ".row.inline-form",
              null,
              textField(t("Last day"), "day", { type: "date", required: true }),
              h("button", null, t("Make a cover link")),
            ),
          ),
        ),
    ];
  };
}

/**
 * @param {string} class_id
 * @param {Colleague[]} colleagues
 * @param {() => unknown} done
 */
function addColleague(class_id, colleagues, done) {
  /** @type {Record<"teacher" | "assistant" | "cover", [string, string]>} */
  const roles = {
    teacher: [t("Teacher"), t("May do everything in this class.")],
    cover: [t("Cover"), t("May teach and make changes until a day that you set, but not delete.")],
    assistant: [t("Assistant"), t("May teach and read reports, but not change or delete.")],
  };
  const names = /** @type {(keyof typeof roles)[]} */ (Object.keys(roles));
  let role = names[0];
  openDialog(t("Add a colleague"), ({ close, redraw }) =>
    form(
      async ({ person, day }) => {
        const post = role === "assistant" ? role : "teacher";
        await ask("appoint_staff", { class_id, person, post, until: day ? endOf(day) : null });
        close();
        await done();
      },
      h(
        ".dialog-body.stack",
        null,
        colleagueField(colleagues),
        choices(
          t("Role"),
          names.map((name) => [name, roles[name][0]]),
          role,
          (chosen) => {
            role = chosen;
            redraw();
          },
        ),
        h("p.muted", null, roles[role][1]),
        role === "cover" && textField(t("Last day"), "day", { type: "date", required: true }),
      ),
      h(".dialog-foot", null, h("button.primary", null, t("Save"))),
    ),
  );
}

/** @param {CoverLink} cover */
function showCover({ code }) {
  openDialog(t("Cover link"), () =>
    h(
      ".dialog-body.stack",
      null,
      wayIn({ path: `recover#cover=${code}`, showsPath: true, toSend: true }),
      h("p", null, t("Give it to your colleague only, and keep it off the projector.")),
      h("p.muted", null, t("It is shown only now. If it is lost, make another.")),
    ),
  );
}
