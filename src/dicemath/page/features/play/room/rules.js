// A room's house rules, for anybody in it to read.

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { openDialog } from "../../../ui/dialog.js";
import { ruleList } from "../house-rules/summary.js";

/** @param {import("./client.js").AnyClient} client */
export function showRules(client) {
  openDialog(t("House rules"), () =>
    h(".dialog-body", { tabindex: 0 }, client.rules && ruleList(client.info, client.rules)),
  );
}
