// A link to some homework, for the teacher to post where the class looks.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { toast } from "../../lib/voice.js";
import { t } from "../../lib/words.js";
import { openTextToSend } from "../../ui/text-to-send.js";
import { fromHome } from "./set-homework.js";

/**
 * @param {string} homework_id
 * @param {boolean} goesOnPaper
 */
export async function showLink(homework_id, goesOnPaper) {
  const { lasting, reach } = await ask("own_address", {});
  if (!lasting)
    return toast(t("This computer's address may change, so a link would stop working."));
  const how = t("Post it in Google Classroom, Moodle or a message. Pupils need their login cards.");
  openTextToSend(t("A link to post"), `${lasting}/homework/${homework_id}`, [
    fromHome(reach, goesOnPaper),
    h("p.muted", null, how),
  ]);
}
