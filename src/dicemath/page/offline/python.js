// Starts Pyodide with dicemath imported. Importing takes seconds, so the memory is then cached as
// a snapshot, and later starts only copy it back.

import { unpack } from "./files.js";

/** @import {Runtime} from "./edition.js" */
/** @import {Files} from "./files.js" */
/** @typedef {any} Pyodide its types are not a dependency */

export const PACKAGES = "/packages";

export class Halt extends Error {
  /** @param {import("./edition.js").Trouble} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}

/**
 * @param {Runtime} runtime
 * @param {Files} files
 * @param {(done: number, total: number) => void} tell of the download
 * @returns {Promise<Pyodide>}
 */
export async function startPython(runtime, files, tell) {
  if (/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) refuseTheTrampoline();
  const folder = files.address(runtime.pyodide);
  const snapshot = files
    .cached(runtime.snapshot)
    .then((found) => found?.arrayBuffer())
    .catch(() => undefined);
  const [{ loadPyodide }, { default: createModule }, [wasm, stdlib, ...packs]] = await Promise.all([
    import(`${folder}pyodide.mjs`),
    import(`${folder}pyodide.asm.mjs`),
    files.get([runtime.wasm, runtime.stdlib, ...runtime.packs], tell),
  ]).catch((error) => {
    console.warn(error);
    throw new Halt(error instanceof SyntaxError ? "old" : "download");
  });
  const contents = Promise.all(packs.map(unpack)).then(
    (all) => new Map(all.flatMap((p) => [...p])),
  );

  // Pyodide fetches its own files, and cannot be handed them. Nothing else here fetches.
  globalThis.fetch = async (wanted) => {
    const url = `${wanted}`;
    if (url.endsWith(".wasm")) return wasm.clone();
    if (url.endsWith(".zip")) return stdlib.clone();
    const compiled = (await contents).get(url.slice(`${folder}${PACKAGES}/`.length));
    return new Response(/** @type {BodyInit} */ (compiled));
  };

  /**
   * A snapshot holds addresses within compiled modules. Linked before any code has run, they
   * land in the same place at every start.
   * @param {any} module Emscripten's
   */
  async function addPackages(module) {
    module.addRunDependency("packages");
    install(module.FS, await contents);
    for (const path of runtime.compiled) {
      const flags = { loadAsync: true, nodelete: true, allowUndefined: true };
      await module.loadDynamicLibrary(`${PACKAGES}/${path}`, flags);
    }
    module.removeRunDependency("packages");
  }

  /** @param {ArrayBuffer} [memory] */
  const load = (memory) =>
    loadPyodide({
      indexURL: folder,
      lockFileContents: { info: runtime.info, packages: {} },
      env: { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
      createPyodideModule: (/** @type {any} */ settings) =>
        createModule({
          ...settings,
          preRun: [...settings.preRun, addPackages],
          /** @this {any} */
          onRuntimeInitialized() {
            if (memory) this.growMemory(memory.byteLength);
          },
        }),
    });

  const memory = await snapshot;
  if (memory) {
    try {
      return await load(memory);
    } catch (error) {
      console.warn("The snapshot is of no use:", error);
    }
  }
  // Pyodide waits for ever if its WebAssembly does not compile.
  if (!WebAssembly.validate(await wasm.clone().arrayBuffer())) throw new Halt("old");
  const pyodide = await load();
  pyodide.runPython("from dicemath.offline import start; start.warm_up()");
  files.put(runtime.snapshot, new Response(pyodide.makeMemorySnapshot()));
  return pyodide;
}

/**
 * Python calls C through a small WebAssembly module that crashes iPadOS 18, and in a worker an iPad
 * passes for a Mac: https://github.com/pyodide/pyodide/issues/5670. If that module cannot be made,
 * Python calls through JavaScript instead.
 */
function refuseTheTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call"))
        throw new WebAssembly.CompileError();
      return module;
    },
  });
}

/**
 * @param {any} disk Emscripten's file system
 * @param {Map<string, Uint8Array>} contents
 */
export function install(disk, contents) {
  const folders = new Set();
  for (const [name, bytes] of contents) {
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) disk.mkdirTree(folder);
    folders.add(folder);
    disk.writeFile(path, bytes, { canOwn: true });
  }
}
