const SAVED_WITHIN = 60_000;

/** @param {File} file */
export function saveFile(file) {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), SAVED_WITHIN);
}
