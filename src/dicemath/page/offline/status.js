// What only the static site has to say: how far Python has got, and whether games are being kept.

import { h, render } from "../lib/dom.js";
import { reload } from "../lib/router.js";
import { t } from "../lib/words.js";
import { icon } from "../ui/icon.js";
import { backUp, hasUnsavedWork, isBackupDue } from "./safety.js";

/** @import {News, Trouble} from "./edition.js" */
/** @import {Line} from "./line.js" */

export class Status {
  /** Whether the site will open with no network; null until that is known. @type {boolean | null} */
  kept = null;
  saves = true;
  /** Whether the browser has promised not to clear its storage. */
  persists = false;
  /** The browser's offer to install the site. @type {any} */
  offer = null;
  #ready = false;
  #full = false;
  /** @type {Extract<News, {news: "download"}> | null} */
  #download = null;
  /** @type {Trouble | null} */
  #halted = null;
  #hasAsked = false;
  #root = document.createElement("aside");
  #reminder = document.createElement("div");

  /**
   * @param {Line} line
   * @param {string} site
   */
  constructor(line, site) {
    this.line = line;
    this.site = site;
    this.#root.className = "site-status";
    document.querySelector("main")?.after(this.#root);
    this.#reminder.className = "site-reminder";
    document.querySelector("main")?.before(this.#reminder);
    addEventListener("beforeinstallprompt", (event) => {
      this.offer = event;
    });
    this.#learnPersistence("persisted");
    // Browsers readily promise it to a site that is installed.
    addEventListener("appinstalled", () => this.#learnPersistence("persist"));
    document.addEventListener("visibilitychange", () => {
      if (this.#halted === "displaced" && !document.hidden) reload();
    });
    this.#draw();
  }

  /** @param {News} news */
  hear(news) {
    if (news.news === "download") this.#download = news.done < news.total ? news : null;
    else if (news.news === "full") this.#full = news.full;
    else if (news.news === "halted") this.#halt(news.why);
    else [this.#ready, this.saves] = [true, news.saves];
    this.#draw();
  }

  /** @param {boolean} kept */
  setKept(kept) {
    this.kept = kept;
    this.#draw();
  }

  /** Firefox asks the person, so this waits for work worth keeping, and for a gap between games. */
  atFrontPage() {
    if (!this.#hasAsked && hasUnsavedWork()) {
      this.#hasAsked = true;
      this.#learnPersistence("persist");
    }
    this.#draw();
  }

  async backUp() {
    await backUp(this.line);
    this.#draw();
  }

  /** @param {"persist" | "persisted"} how */
  async #learnPersistence(how) {
    this.persists = !!(await navigator.storage?.[how]?.().catch(() => false));
    this.#draw();
  }

  /** @param {Trouble} why */
  #halt(why) {
    this.#halted ??= why;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.body.classList.add("site-halted");
  }

  #draw() {
    render(
      this.#reminder,
      this.#ready &&
        !this.#halted &&
        !this.persists &&
        isBackupDue() && [
          h("p", null, t("This browser may clear your games.")),
          h("button", { onclick: () => this.backUp() }, icon("download"), t("Save a backup")),
        ],
    );
    if (this.#halted) return render(this.#root, this.#trouble(this.#halted));
    const open = async () => (await import("./this-device.js")).openThisDevice(this);
    render(
      this.#root,
      (this.#download || !this.#ready) && this.#progress(),
      this.#full && h("p.site-alert", { role: "alert" }, t("This device is full, and can't save.")),
      !this.saves &&
        h("p.site-alert", { role: "alert" }, t("This window can't save: games go when it closes.")),
      h(
        ".site-foot",
        null,
        h("button.quiet", { onclick: open }, icon("download"), t("Install and back up")),
        this.kept && h("p", null, icon("check"), t("Ready to play offline")),
      ),
    );
  }

  #progress() {
    const { of, done, total } = this.#download ?? {};
    const label =
      of === "extra" ? t("Fetching one more part, just once") : t("Getting the dice out");
    return h("label.site-progress", null, label, h("progress", { value: done, max: total }));
  }

  /** @param {Trouble} why */
  #trouble(why) {
    const words = {
      old: document.documentElement.dataset.old,
      download: t("dicemath couldn't finish downloading. Check the connection."),
      displaced: t("dicemath is open in another tab."),
      newer_release: t("Your games were saved by a newer dicemath. Connect, and try again."),
      damaged: t("What this browser has saved can't be read."),
      crashed: t("dicemath has stopped. Every move so far is saved."),
    };
    const again = why === "displaced" ? t("Play here instead") : t("Try again");
    const setAside = async () => (await import("./this-device.js")).startAfresh(this.site);
    return h(
      "section.card.notice-card",
      { role: "alert" },
      h("h1", null, words[why]),
      why !== "old" && h("button.primary", { onclick: () => reload(), autofocus: true }, again),
      why === "damaged" &&
        h("button", { onclick: setAside }, t("Save it as a file, and start afresh")),
    );
  }
}
