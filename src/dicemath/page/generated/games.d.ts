// Written by `python -m tools.generate` from Python's types. Do not edit.

import type * as powers from "./powers.js";
import type * as rows from "./rows.js";
import type * as clear from "./clear.js";
import type * as stones from "./stones.js";
import type * as classroom from "./classroom.js";
import type * as practice from "./practice.js";
import type * as facts from "./facts.js";

export type Games = {
  powers: { view: powers.View; settings: powers.Settings; moves: powers.Moves };
  rows: { view: rows.View; settings: rows.Settings; moves: rows.Moves };
  clear: { view: clear.View; settings: clear.Settings; moves: clear.Moves };
  stones: { view: stones.View; settings: stones.Settings; moves: stones.Moves };
  classroom: { view: classroom.View; settings: classroom.Settings; moves: classroom.Moves };
  practice: { view: practice.View; settings: practice.Settings; moves: practice.Moves };
  facts: { view: facts.View; settings: facts.Settings; moves: facts.Moves };
};
