import { aidsButton } from "./features/learners/aid-switches.js";
import { h } from "./lib/dom.js";
import { href } from "./lib/router.js";
import { t } from "./lib/words.js";
import { languageButton } from "./ui/language.js";

export const links = () => [
  languageButton("quiet"),
  aidsButton("quiet"),
  h("a.button.quiet", { href: href("privacy") }, t("What dicemath keeps")),
];
