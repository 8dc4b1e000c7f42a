// What `tools/site` writes into `index.html` and `sw.js`. Every address is relative to the site.

export type Pinned = { url: string; size: number; integrity: string };

/** The files that Python is made of. */
export type Runtime = {
  /** Pyodide's folder, and what its lock file says of it. */
  pyodide: string;
  info: object;
  wasm: Pinned;
  stdlib: Pinned;
  packs: Pinned[];
  /** Where the packs put compiled modules. */
  compiled: string[];
  /** Packs that come only when needed: those of `offline/thinking.py`, and each language's. */
  extras: Record<string, Pinned>;
  /** The name under which this edition's memory snapshot is cached. */
  snapshot: string;
};

/** What the service worker keeps: all of `files`, and those of `ifUsed` that this device has used. */
export type Edition = { index: string; files: Pinned[]; ifUsed: Pinned[]; runtime: Runtime };

export type Trouble = "old" | "download" | "displaced" | "newer_release" | "damaged" | "crashed";

/** What the worker says unasked. */
export type News =
  | { news: "download"; of: "python" | "extra"; done: number; total: number }
  | { news: "ready"; saves: boolean }
  | { news: "full"; full: boolean }
  | { news: "halted"; why: Trouble };
