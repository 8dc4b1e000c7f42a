// What surrounds every screen, and the change from one screen to the next.

import * as trouble from "./features/access/trouble.js";
import { whoButton } from "./features/learners/who-button.js";
import { useAids } from "./lib/aids.js";
import { Refused, whenPasswordIsNeeded } from "./lib/api.js";
import { h, loadStyle, render, scope } from "./lib/dom.js";
import { recall } from "./lib/memory.js";
import { onDemand, sharedStyles } from "./lib/on-demand.js";
import { household, keepHousehold } from "./lib/playing.js";
import { asset, href } from "./lib/router.js";
import { readWhatIsTapped } from "./lib/speech.js";
import { transport } from "./lib/transport.js";
import { announce, hush, toast } from "./lib/voice.js";
import { t } from "./lib/words.js";
import { SCREENS } from "./screens.js";
import { loadPrizes } from "./ui/characters/face.js";

/** @import {Screen} from "./lib/transport.js" */
/** @import {Entry, Show} from "./screens.js" */

const NAME = "dicemath";
const RULES_WERE_KEPT = ["powers", "rows", "classroom", "practice"]; // in the browser, by 1.1
/** @type {Record<string, Entry<any>>} */
const screens = SCREENS;
let isFirst = true;

readWhatIsTapped();
// So a click handler need not catch a refusal just to show it.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  toast(event.reason.message);
});
whenPasswordIsNeeded(async () =>
  (await onDemand(import("./features/access/password.js"))).askPassword(),
);

/** @type {import("./lib/router.js").Prepare} */
export async function prepareScreen(address, signal) {
  const screen = embedded() ?? (await transport.screen(address, signal).catch(troubleScreen));
  // Loaded beforehand, since it is what says that the server is out of reach.
  if (screen.screen === "trouble") return () => show(screen, trouble.show);
  const { load, style, bare } = screens[screen.screen];
  const isHome = screen.screen === "home";
  // The front page has a footer of its own, and a screen that fills the window has its menu.
  const [module, footer] = await Promise.all([
    load(),
    isHome || bare ? null : import("./footer.js"),
    isHome || Promise.all([sharedStyles(), transport.loadLines?.()]),
    (!isHome || screen.household?.learners.some(({ avatar }) => avatar.includes(" "))) &&
      loadPrizes(),
    style && loadStyle(asset(`features/${style}`)),
  ]);
  return () => show(screen, module.show, footer?.links);
}

/**
 * A server puts the first screen's data in the shell. It is good for one showing.
 * @returns {Screen | null}
 */
function embedded() {
  const script = document.getElementById("screen");
  script?.remove();
  return JSON.parse(script?.textContent ?? "null");
}

/**
 * @param {unknown} error
 * @returns {Screen}
 */
function troubleScreen(error) {
  if (!(error instanceof Refused)) throw error;
  return { screen: "trouble", title: t("Oops"), data: error };
}

/**
 * @param {Screen} screen
 * @param {Show<any>} draw
 * @param {() => import("./lib/dom.js").Child} [footerLinks]
 */
async function show({ screen: name, title, data, household }, draw, footerLinks) {
  // One that is open before the first screen is the static site's, and no screen's.
  for (const dialog of isFirst ? [] : document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
  hush();
  document.title = `${title} · ${NAME}`;
  scope(`page-${name}`);
  const bare = !!screens[name]?.bare;
  if (bare) scope("bare");
  const carriesOn = name === "home" && !!(/** @type {{carry_on: unknown}} */ (data).carry_on);
  const redraw = () => {
    useAids();
    drawMasthead(name, bare, carriesOn);
  };
  keepHousehold(household, redraw);
  redraw();
  // Out of sight until the screen is drawn, or it would flash by under the masthead.
  const footer = /** @type {HTMLElement} */ (document.querySelector(".footer"));
  footer.hidden = true;
  // A new element for each visit, so that whatever the last screen still draws is never seen.
  const root = document.createElement("main");
  document.querySelector("main")?.replaceWith(root);
  // A browser does both of these for a document that it has loaded.
  if (!isFirst) {
    takeFocus(root);
    announce(title);
  }
  if (isFirst && RULES_WERE_KEPT.some((game) => recall(`rules.${game}`, []).length)) {
    import("./features/play/house-rules/from-browser.js").then((old) =>
      old.handOverRules(RULES_WERE_KEPT),
    );
  }
  isFirst = false;
  await draw(root, data);
  if (!footerLinks || !root.isConnected) return;
  render(footer, footerLinks());
  footer.hidden = false;
}

/**
 * @param {string} name
 * @param {boolean} bare
 * @param {boolean} hasNoWelcome the front page's, which would ask who is playing
 */
function drawMasthead(name, bare, hasNoWelcome) {
  const masthead = /** @type {HTMLElement} */ (document.querySelector(".masthead"));
  masthead.hidden = bare;
  const logo = h("img", { src: asset("icon.svg"), alt: "", width: 40, height: 40 });
  const showsWho = household().learners.length > 0 || hasNoWelcome;
  masthead.classList.toggle("with-who", showsWho);
  render(
    masthead,
    !bare && [
      h(
        name === "home" ? "span.logo" : "a.logo",
        name === "home" ? null : { href: href("") },
        logo,
        h("span", { class: showsWho && "unseen-on-phones" }, NAME),
      ),
      showsWho &&
        whoButton(async () =>
          (await onDemand(import("./features/learners/who.js"))).changePlayer(),
        ),
      name !== "join" && h("a.button", { href: href("join") }, t("Type a code")),
    ],
  );
}

/** @param {HTMLElement} root */
function takeFocus(root) {
  root.tabIndex = -1;
  root.focus({ preventScroll: true });
  // Left focusable, it would take the focus at every click on a blank spot.
  root.addEventListener("blur", () => root.removeAttribute("tabindex"), { once: true });
}
