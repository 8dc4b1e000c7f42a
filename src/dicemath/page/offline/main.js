// The static site's entry. It starts Python, puts the page on it, and then runs the page's own.

import { asset, href, reload } from "../lib/router.js";
import { setTransport } from "../lib/transport.js";
import { overLine } from "../transports/worker.js";
import { Files } from "./files.js";
import { FIRST_ANSWER, frontPage } from "./front-page.js";
import { Line } from "./line.js";
import { noteWork } from "./safety.js";
import { keepSite, takeUpdate } from "./updates.js";

/** @import {News} from "./edition.js" */

const site = new URL("./", href("")).href;
const line = new Line();
/** @type {News[]} */
const unheard = [];
line.onNews = (news) => unheard.push(news);

// A tab that opens in the background must not take the games from the one in use.
while (document.hidden) {
  await new Promise((shown) =>
    document.addEventListener("visibilitychange", shown, { once: true }),
  );
}
line.start(site, JSON.parse(document.getElementById("runtime")?.textContent ?? ""));

/** @type {import("./status.js").Status | undefined} */
let status;
const transport = overLine(line);
setTransport({
  ...transport,
  async ask(name, request) {
    const answer = await transport.ask(name, request);
    noteWork(name);
    return answer;
  },
  async screen(address, signal) {
    const [, path, query] = /^([^?#]*)\??([^#]*)/.exec(address) ?? [];
    changeLanguage(new URLSearchParams(query).get("lang"), address);
    if (path) return transport.screen(address, signal);
    await takeUpdate(site, address); // the front page is between games
    status?.atFrontPage();
    return frontPage(line, address);
  },
});

const { loadWords } = await import("../lib/words.js");
const showing = import("../main.js");
const [{ Status }] = await Promise.all([import("./status.js"), loadWords()]);
status = new Status(line, site);
line.onNews = (news) => {
  status?.hear(news);
  // Only now, or it would download Python a second time.
  if (news.news === "ready") {
    keep();
    document.addEventListener("visibilitychange", () => document.hidden || keep());
  }
  // The next edition may be the cure.
  if (news.news === "halted" && news.why !== "displaced") takeUpdate(site);
};
unheard.forEach(line.onNews);
await showing;

async function keep() {
  const [kept] = await Promise.all([keepSite(site), keepLanguage()]);
  status?.setKept(kept);
}

/** The service worker fetches no language but those that it finds in the cache. */
function keepLanguage() {
  const files = new Files(site);
  const words = asset(`words/${document.documentElement.lang}.json`);
  return Promise.all([files.keep(words), files.keep(FIRST_ANSWER)]);
}

/**
 * `index.html` chooses the language, so another takes a new document.
 * @param {string | null} asked
 * @param {string} address
 */
function changeLanguage(asked, address) {
  if (asked && asked !== document.documentElement.dataset.asked) reload(address);
}
