// The worker: Python, with a browser's storage under it. It is `Browser` in `offline/browser.py`.

import { dropEarlier, keepEarlier } from "./earlier.js";
import { Files, unpack } from "./files.js";
import { Halt, install, PACKAGES, startPython } from "./python.js";
import { Store } from "./store.js";

/** @import {News, Runtime, Trouble} from "./edition.js" */
/** @typedef {{site: string, runtime: Runtime, language: string, locale: string}} Setup */

const DATABASE = "/tmp/dicemath.db";

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {Trouble} why */
function halt(why) {
  tell({ news: "halted", why });
  close();
}

// The page sends nothing more until it hears that Python is ready.
globalThis.onmessage = ({ data }) =>
  start(data).catch((error) => {
    if (!(error instanceof Halt)) console.error(error);
    halt(error instanceof Halt ? error.why : "crashed");
  });

/** @param {Setup} setup */
async function start({ site, runtime, language, locale }) {
  const files = new Files(site);
  const store = new Store(site);
  /** @param {"python" | "extra"} of */
  const progress = (of) => (/** @type {number} */ done, /** @type {number} */ total) =>
    tell({ news: "download", of, done, total });
  /** @type {Map<string, Promise<boolean>>} */
  const extras = new Map();
  const words = runtime.extras[language];
  const [pyodide, [catalogue]] = await Promise.all([
    startPython(runtime, files, progress("python")),
    // Without it, English stands in.
    files.get(words ? [words] : [], () => {}).catch(() => []),
    store.open(() => halt("displaced")),
  ]);
  pyodide._api.on_fatal = () => files.drop(runtime.snapshot).then(() => halt("crashed"));
  const disk = pyodide.FS;
  if (catalogue) install(disk, await unpack(catalogue));
  // A new device starts from a file that was migrated when the site was built.
  const opened = store.saved.length ? store.saved : disk.readFile(`${PACKAGES}/empty.db`);
  disk.writeFile(DATABASE, opened);
  /** The file with all that has been confirmed, and no more. @type {Uint8Array} */
  let confirmed;

  /** @param {Uint8Array} file */
  async function save(file) {
    let outcome = await store.save(file);
    if (outcome === "failed") {
      await files.drop(runtime.snapshot); // games matter more than a quick start
      await dropEarlier(site).catch(console.warn);
      outcome = await store.save(file);
    }
    if (outcome === "displaced") halt("displaced");
    return outcome === "saved";
  }

  /** @param {string} name */
  async function fetchExtra(name) {
    try {
      const [pack] = await files.get([runtime.extras[name]], progress("extra"));
      install(disk, await unpack(pack));
      return true;
    } catch (error) {
      console.warn(error);
      progress("extra")(0, 0);
      extras.delete(name);
      return false;
    }
  }

  const browser = {
    /** @type {(id: number, kind: string, text: string, file: any) => void} */
    post: (id, kind, text, file) => postMessage({ id, kind, text, file: file?.toJs() }),

    async keep() {
      const file = disk.readFile(DATABASE);
      const saved = await save(file);
      if (saved) confirmed = file;
      else disk.writeFile(DATABASE, confirmed);
      tell({ news: "full", full: !saved });
      return saved;
    },

    /** @param {string} name */
    install(name) {
      if (!extras.has(name)) extras.set(name, fetchExtra(name));
      return extras.get(name);
    },
  };

  const python = pyodide.pyimport("dicemath.offline.start");
  const hear = await python.start(browser, DATABASE, site, store.key, language, locale);
  if (typeof hear === "string") throw new Halt(hear === "newer_release" ? hear : "damaged");
  if (store.lasts) await keepEarlier(site, runtime.snapshot, store.saved).catch(console.warn);
  globalThis.onmessage = ({ data }) => hear(data.text, data.file);
  confirmed = disk.readFile(DATABASE);
  save(confirmed); // it may have been migrated
  tell({ news: "ready", saves: store.lasts });
}
