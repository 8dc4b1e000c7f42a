// The Print page: choose a sheet, see it, save it.

import { Refused, reasonFor } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { recall, remember } from "../../lib/memory.js";
import { make, printing, progressBar } from "../../lib/press.js";
import { here, leaving, setAddress } from "../../lib/router.js";
import { later } from "../../lib/timers.js";
import { locale, t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icon.js";
import { showRefused, widgetsOf } from "../play/house-rules/form.js";
import { Order } from "./order.js";

/** @import {Screens} from "../../generated/api.js" */

/** @import {Progress} from "../../lib/press.js" */
/**
 * @typedef {object} Job a preview or a PDF, in hand or made
 * @property {AbortController | null} running
 * @property {Progress | null} progress
 * @property {string[]} urls
 * @property {string} summary
 * @property {string[]} warnings
 * @property {string} trouble
 */

/** @type {Record<string, [import("../../ui/icon.js").IconName, string]>} */
const KINDS = {
  board: ["grid", t("Boards")],
  worksheet: ["edit", t("Worksheets")],
  facts: ["close", t("Times tables")],
  tables: ["bulb", t("Squares and cubes")],
  clear: ["check", t("Clear the Board")],
  cards: ["plus", t("Cards")],
  rules: ["help", t("Rules")],
  scores: ["star", t("Scores")],
  report: ["people", t("Report")],
};
const TYPING_PAUSE = 300;

/**
 * @param {HTMLElement} root
 * @param {Screens["print"]} data
 */
export async function show(root, data) {
  const signal = leaving();
  const asked = here().query.getAll("tables").map(Number);
  /** @type {Order[]} */
  const orders = await Promise.all(
    data.sheets.map(
      async (info) =>
        new Order(
          info,
          { ...data, tables: asked.length ? asked : data.tables },
          info.rules && "name" in info.rules ? await widgetsOf(info.rules) : {},
        ),
    ),
  );
  if (signal.aborted) return;
  let order = orders.find(({ info }) => info.name === here().fragment) ?? orders[0];
  const paper = {
    paper: data.paper,
    large_print: false,
    ...recall("print", {}),
    title: "",
    language: locale(),
  };
  const jobs = { preview: noJob(), pdf: noJob() };
  let pause = 0;

  render(
    root,
    h("h1", null, data.lesson ? t("Print the report") : t("Print")),
    h(".kinds", { role: "group", "aria-label": t("What to print"), hidden: orders.length < 2 }),
    h(
      ".desk",
      null,
      h("section.card.choices", { "aria-label": t("Choices") }),
      h("section.felt.result", { "aria-label": t("Preview") }),
    ),
  );
  const [kinds, form, result] = root.querySelectorAll(".kinds, .choices, .result");
  signal.addEventListener("abort", () => {
    drop("preview");
    drop("pdf");
  });
  drawChoices();
  run("preview");

  function changed() {
    remember("print", { paper: paper.paper, large_print: paper.large_print });
    jobs.preview.running?.abort();
    jobs.preview.running = new AbortController();
    // A PDF that was made is no longer the one shown.
    drop("pdf");
    clearTimeout(pause);
    pause = later(() => run("preview"), TYPING_PAUSE);
    drawChoices();
    drawResult();
  }

  /** @param {keyof typeof jobs} wanted */
  function drop(wanted) {
    jobs[wanted].running?.abort();
    for (const url of jobs[wanted].urls) URL.revokeObjectURL(url);
    jobs[wanted] = noJob();
  }

  /** @param {keyof typeof jobs} wanted */
  async function run(wanted) {
    const running = new AbortController();
    Object.assign(jobs[wanted], { running, progress: null });
    drawResult();
    const job = { wanted, choices: order.body(paper) };
    const updates = data.lesson
      ? printing("print_report", { ...job, room_id: data.lesson }, running.signal)
      : printing("print_sheet", { ...job, name: order.info.name }, running.signal);
    const tell = (/** @type {Progress} */ progress) => {
      jobs[wanted].progress = progress;
      drawResult();
    };
    try {
      const made = await make(updates, wanted, running.signal, tell);
      if (!made) return;
      drop(wanted);
      order.blame(null);
      const { files, ...said } = made;
      Object.assign(jobs[wanted], said, { urls: files.map((file) => URL.createObjectURL(file)) });
    } catch (error) {
      drop(wanted);
      if (error instanceof Refused && order.blame(error.field)) return changed();
      jobs[wanted].trouble = reasonFor(error);
    }
    drawChoices();
    showRefused(form);
    drawResult();
    if (wanted === "pdf") /** @type {HTMLElement | null} */ (result.querySelector("a"))?.click();
  }

  function drawChoices() {
    const choose = (/** @type {Order} */ chosen) => {
      order = chosen;
      setAddress(`print${data.lesson ? `?lesson=${data.lesson}` : ""}#${order.info.name}`);
      changed();
    };
    render(
      kinds,
      orders.map((each) => {
        const [picture, title] = KINDS[each.info.name];
        const props = { "aria-pressed": each === order, onclick: () => choose(each) };
        return h("button.chip", props, icon(picture), title);
      }),
    );
    render(form, order.form(paper, changed));
  }

  function drawResult() {
    const { preview, pdf } = jobs;
    const press = () => {
      const stopping = pdf.running;
      drop("pdf");
      if (stopping) drawResult();
      else run("pdf");
    };
    const file = [order.info.name, order.dealsDice && order.code].filter(Boolean).join("-");
    const busy = pdf.running ? pdf : preview.running && preview;
    render(
      result,
      h(
        ".row",
        null,
        h(
          "button.primary.big.grow",
          { onclick: press },
          pdf.running ? t("Stop") : [icon("download"), t("Make the PDF")],
        ),
        pdf.urls.map((href) => h("a.button", { href, download: `${file}.pdf` }, t("Save again"))),
      ),
      h(
        ".news",
        null,
        busy &&
          progressBar(busy === pdf ? t("Making the PDF") : t("Drawing the preview"), busy.progress),
        h(
          "p",
          { role: "status" },
          !busy && (pdf.summary ? t("Made {summary}", { summary: pdf.summary }) : preview.summary),
        ),
      ),
      h(
        ".notices",
        { role: "alert" },
        [...new Set([preview, pdf].flatMap((job) => [job.trouble, ...job.warnings]))].map(
          (words) =>
            words && h("p.notice", { class: words === preview.trouble && "refusal" }, words),
        ),
      ),
      h(".pages", { "aria-busy": !!preview.running }, preview.urls.map(pageButton)),
    );
  }
}

/** @returns {Job} */
function noJob() {
  return { running: null, progress: null, urls: [], summary: "", warnings: [], trouble: "" };
}

/**
 * @param {string} src
 * @param {number} place
 */
function pageButton(src, place) {
  const number = place + 1;
  const enlarge = () =>
    openDialog(
      t("Page {number}", { number }),
      () =>
        h(
          ".dialog-body",
          { tabindex: 0 },
          h("img", { src, alt: t("Page {number}, enlarged", { number }) }),
        ),
      "enlarged",
    );
  return h(
    "button.page",
    { onclick: enlarge },
    h("img", { src, alt: t("Page {number} of the preview", { number }) }),
  );
}
