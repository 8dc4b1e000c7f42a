import { render } from "../../lib/dom.js";
import { trouble } from "../../ui/trouble.js";
import { waitToBeLetIn } from "./waiting.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/api.js").Refusal} data
 */
export function show(root, data) {
  if (data.code === "removed") waitToBeLetIn();
  render(root, trouble(data));
}
