// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  phase: "lobby" | "ready" | "solving" | "marked" | "finished";
  settings: Settings;
  title: string;
  subtitle: string | null;
  number: number;
  length: number;
  stars: number[];
  answers: Worked[];
  puzzle: PuzzleView | null;
  hunt: HuntView | null;
  lives: number | null;
  height: number | null;
};

export type Settings = {
  mode: "closest" | "ways" | "drill" | "six";
  topic: "sums" | "tables" | "powers";
  target: number | null;
  puzzle_seconds: number | null;
  purpose: OwnChoice | Stage | TestingOut | Endless | Daily | Homework | Check | SameRolls;
};

export type Moves = {
  Start: StartInput;
  Answer: AnswerInput;
  AskHint: AskHintInput;
  GiveUp: GiveUpInput;
  Next: NextInput;
};

export type AnswerInput = {
  text: string;
};

export type AskHintInput = Record<string, never>;

export type Check = {
  id: string;
  puzzles: number;
  kind: "check";
};

export type CorrectionView = {
  tried: Worked;
  stated: string;
  advice: string | null;
  working: string[];
};

export type Daily = {
  kind: "daily";
  day: string;
};

export type Endless = {
  kind: "endless";
  start: number;
};

export type GiveUpInput = Record<string, never>;

export type Homework = {
  id: string;
  puzzles: number;
  kind: "homework";
};

export type HuntView = {
  tiles: ("found" | "helped" | "hiding")[];
  stars: number;
  best: Worked[];
};

export type MarkView = {
  ending: "solved" | "gave_up" | "time" | "wrong";
  stars: number;
  best_away: string;
  unfound: Worked[];
};

export type NextInput = Record<string, never>;

export type OwnChoice = {
  kind: "own_choice";
};

export type PuzzleView = {
  kind: "power" | "product" | "sum" | "die" | "range" | "fixed";
  ops: string;
  use: "all" | "some" | "any";
  whole: boolean;
  plain: boolean;
  target_dice: number[];
  target: number | null;
  dice: number[];
  again: boolean;
  deadline: number | null;
  found: Worked[];
  away: string | null;
  ways_wanted: number;
  hints: string[];
  hints_left: number | null;
  correction: CorrectionView | null;
  latest: string | null;
  mark: MarkView | null;
};

export type SameRolls = {
  kind: "same_rolls";
  like: OwnChoice | Stage | Endless;
  rolls: [number, number[]][];
};

export type Stage = {
  idea: "adding" | "taking_away" | "times" | "sharing" | "brackets" | "squares" | "cubes" | "higher_powers" | "bases" | "exponents" | "near_misses" | "fractions";
  level: string | null;
  pitch: number;
  kind: "stage";
};

export type StartInput = Record<string, never>;

export type TestingOut = {
  idea: "adding" | "taking_away" | "times" | "sharing" | "brackets" | "squares" | "cubes" | "higher_powers" | "bases" | "exponents" | "near_misses" | "fractions";
  level: string | null;
  pitch: number;
  kind: "testing_out";
};

export type Worked = {
  typeset: string;
  makes: string;
};
