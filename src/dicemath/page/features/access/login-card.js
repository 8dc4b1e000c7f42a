import { ask } from "../../lib/api.js";
import { go } from "../../lib/router.js";

/** A login card's code is told from any other by its length. @param {string} typed */
export function isCard(typed) {
  return typed.match(/[\p{L}\p{N}]/gu)?.length === 10;
}

/** @param {string} code a login card's */
export async function signIn(code) {
  await ask("use_card", { code });
  go("", { replace: true });
}
