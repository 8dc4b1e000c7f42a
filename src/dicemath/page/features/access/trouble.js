import { h, render } from "../../lib/dom.js";
import { here } from "../../lib/router.js";
import { hasServer } from "../../ui/needs-server.js";
import { trouble } from "../../ui/trouble.js";
import { signInLink } from "./session.js";
import { waitToBeLetIn } from "./waiting.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/api.js").Refusal} data
 */
export function show(root, data) {
  if (data.code === "removed") waitToBeLetIn();
  const isForStaff = hasServer() && /^(school|class|report)\b/.test(here().path);
  render(root, trouble(data), isForStaff && h(".stack.narrow", null, signInLink()));
}
