import { h, render } from "../../lib/dom.js";
import { here, href } from "../../lib/router.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icon.js";
import { hasServer } from "../../ui/needs-server.js";
import { trouble } from "../../ui/trouble.js";

export const signInLink = () =>
  h("a.button", { href: href("sign-in") }, icon("key"), t("Staff sign-in"));

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/api.js").Refusal} data
 */
export function show(root, data) {
  if (data.code === "removed") import("./waiting.js").then((waiting) => waiting.waitToBeLetIn());
  const isForStaff = hasServer() && /^(school|class|report)\b/.test(here().path);
  render(root, trouble(data), isForStaff && h(".stack.narrow", null, signInLink()));
}
