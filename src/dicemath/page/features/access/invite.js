// How another device gets to one of our pages: its address and a QR code, never localhost.

import { ask } from "../../lib/api.js";
import { copyText } from "../../lib/copy-text.js";
import { h, render } from "../../lib/dom.js";
import { href } from "../../lib/router.js";
import { rich, t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { hasServer, needsServer } from "../../ui/needs-server.js";

/** @import {Child} from "../../lib/dom.js" */
/** @typedef {{path: string, code?: string | null, compact?: boolean, showsPath?: boolean, toSend?: boolean, offersClosing?: boolean}} Invitation `path` is an address, as the router has it */

const JOIN = "join";

class WayIn extends HTMLElement {
  /** @type {Invitation | null} */
  #invitation = null;
  /** @type {import("../../generated/api.js").WayIn | null} */
  #way = null;
  #timer = 0;

  /** @param {Invitation} invitation */
  set invitation(invitation) {
    const moved = invitation.path !== this.#invitation?.path;
    this.#invitation = invitation;
    this.#draw();
    if (moved) this.#ask();
  }

  connectedCallback() {
    // The laptop's address may change, or nobody may manage to connect.
    this.#timer = setInterval(() => this.#ask(), 5000);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  async #ask() {
    const path = `/${this.#invitation?.path ?? ""}`;
    this.#way = await ask("way_in", { path }).catch(() => this.#way);
    this.#draw();
  }

  #draw() {
    if (!this.#invitation) return;
    const { path, code, compact, showsPath, toSend, offersClosing } = this.#invitation;
    const { address, qr, can_open, can_close, seems_blocked, adapters = [] } = this.#way ?? {};
    const open = () => ask("open_to_lan", {}).then(() => this.#ask());
    const close = () => ask("close_to_lan", {}).then(() => this.#ask());
    /** @param {string} address */
    const choose = (address) => ask("choose_address", { address }).finally(() => this.#ask());
    const url = `${address}/${path}`;
    const link =
      address &&
      h(
        "a.address",
        { href: url, target: "_blank" },
        address.replace("http://", ""),
        h("wbr"),
        showsPath ? `/${path}` : code && `/${JOIN}`,
      );
    this.classList.toggle("compact", !!compact);
    this.classList.toggle("to-copy", !!toSend);
    this.classList.toggle("blocked", !!seems_blocked);
    render(
      this,
      address && !compact && h("img.qr", { src: qr, alt: t("QR code for the link") }),
      h(
        ".way-words",
        null,
        directions((code || showsPath || path === "") && link, code).map((line) =>
          h("p", null, line),
        ),
        toSend && link && h("button.primary", { onclick: () => copyText(url) }, t("Copy")),
        this.#way?.same_network &&
          !compact &&
          h("small.way-hint", null, t("Only on the same Wi-Fi or network")),
        adapters.length > 1 && !compact && networkChooser(adapters, choose),
        can_close &&
          offersClosing &&
          h("button.quiet", { onclick: close }, t("Stop other devices joining")),
        can_open &&
          h("button.primary", { onclick: open }, icon("devices"), t("Let other devices join")),
        this.#way &&
          !address &&
          !can_open &&
          h(
            "p",
            null,
            this.#way.in_container
              ? t(
                  "To invite others, open dicemath by this computer's own address, and not localhost.",
                )
              : t("This computer isn't on a network yet."),
          ),
        seems_blocked &&
          !compact &&
          h(
            "a.notice",
            { href: href("network"), target: "_blank" },
            t("Nobody has connected yet. Can't they get in?"),
          ),
      ),
    );
  }
}
customElements.define("way-in", WayIn);

/**
 * For a computer that is on several networks, such as the school's and a phone's hotspot.
 * @param {import("../../generated/api.js").Adapter[]} adapters the first is the one on show
 * @param {(address: string) => unknown} choose
 */
function networkChooser(adapters, choose) {
  const shown = adapters[0].address;
  const inSteadyOrder = [...adapters].sort((a, b) => a.address.localeCompare(b.address));
  return h(
    "label.way-network",
    null,
    t("Network"),
    h(
      "select",
      {
        onchange: (/** @type {{target: HTMLSelectElement}} */ event) => choose(event.target.value),
      },
      inSteadyOrder.map(({ address, name }) =>
        h(
          "option",
          { value: address, set: { selected: address === shown } },
          `${address} · ${name}`,
        ),
      ),
    ),
  );
}

/**
 * What to tell the other device's owner, line by line.
 * @param {Child} link
 * @param {string | null} [joinCode]
 * @returns {Child[]}
 */
function directions(link, joinCode) {
  if (!joinCode) return link ? [rich("Go to {link}", { link })] : [];
  const code = h("b.join-code", { translate: "no" }, joinCode);
  if (!link) return [rich("Join code {code}", { code })];
  const newLine = h("br");
  const words = rich("Go to {link}{newLine}and type {code}", { link, newLine, code });
  const at = words.indexOf(newLine);
  return [words.slice(0, at), words.slice(at + 1)];
}

/** @param {Invitation} invitation */
export const wayIn = (invitation) => needsServer(h("way-in", { set: { invitation } }));

/**
 * A room's join code, with the address and the QR code that lead to it.
 * @param {string | null} code
 * @param {boolean} [compact] on one line, without the QR code
 */
export const invite = (code, compact) =>
  (hasServer() || !compact) && wayIn({ path: `${JOIN}/${code}`, code, compact });
