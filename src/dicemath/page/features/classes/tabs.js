// The tabs of a class's page, in order. Each is loaded when it is first chosen.

import { t } from "../../lib/words.js";

/** @import {Tab} from "../../ui/class-tab.js" */
/** @import {IconName} from "../../ui/icon.js" */

/** @type {{name: string, title: string, icon: IconName, load: () => Promise<{tab: Tab}>}[]} */
export const TABS = [
  { name: "lessons", title: t("Lessons"), icon: "screen", load: () => import("./lessons-tab.js") },
  { name: "pupils", title: t("Pupils"), icon: "people", load: () => import("./pupils-tab.js") },
  {
    name: "homework",
    title: t("Homework"),
    icon: "edit",
    load: () => import("../homework/tab.js"),
  },
  {
    name: "progress",
    title: t("Progress"),
    icon: "grid",
    load: () => import("../reports/progress-tab.js"),
  },
  { name: "access", title: t("Cards"), icon: "key", load: () => import("./cards-tab.js") },
  { name: "staff", title: t("Staff"), icon: "person", load: () => import("./staff-tab.js") },
  {
    name: "tournaments",
    title: t("Tournaments"),
    icon: "flag",
    load: () => import("../tournaments/tab.js"),
  },
];
