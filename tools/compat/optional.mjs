/**
 * What a browser may lack at no cost to play: a path in MDN's data, and the one file that may use
 * it, if only one may.
 * @type {[string, string?][]}
 */
export const OPTIONAL = [
  ["api.Navigator.share", "ui/text-to-send.js"], // copied where it cannot be shared
  ["api.Navigator.wakeLock", "lib/awake.js"], // the screen may then go to sleep
  ["api.WakeLock", "lib/awake.js"],
  ["api.WakeLockSentinel", "lib/awake.js"],
  ["css.properties.cursor"], // a touch screen has none
  ["css.properties.font-family"], // the next font in the list is used
  ["css.properties.resize"],
  ["css.properties.scrollbar-width"],
  ["css.properties.text-size-adjust"],
  ["css.properties.text-wrap"],
  ["css.properties.-webkit-tap-highlight-color"],
  ["html.global_attributes.autocapitalize"],
  ["html.global_attributes.autofocus"], // `render` gives the focus itself
  ["html.global_attributes.translate"],
];
