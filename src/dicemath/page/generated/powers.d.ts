// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  phase: "lobby" | "choosing" | "dealing" | "target" | "dice" | "calling" | "proving" | "scored" | "finished";
  settings: Settings;
  number: number;
  players: Player[];
  roller: number | null;
  target_dice: number[] | null;
  target: number | null;
  dice: number[] | null;
  plain: boolean;
  opened_at: number | null;
  calls: CallView[];
  leader: number | null;
  second_chance: boolean;
  deadline: number | null;
  buzz: Buzzed | null;
  prover: number | null;
  tries_left: number | null;
  review: Review | null;
  winner: number | null;
  may_retype: boolean;
};

export type Settings = {
  rolls: "any" | "close" | "exact";
  ops: string;
  use: "all" | "some" | "any";
  whole: boolean;
  target: "power" | "product" | "sum" | "die" | "range" | "fixed";
  fixed_target: number;
  lowest_target: number;
  highest_target: number;
  show_target: boolean;
  no_brackets: boolean;
  blue_die: number[];
  red_die: number[];
  tiles: boolean;
  large: number;
  scoring_dice: number[][];
  code: string | null;
  mode: "standard" | "equal_or_better";
  points_to_win: number;
  equation_with_call: boolean;
  buzzers: boolean;
  choose_large: boolean;
  roll_seconds: number | null;
  call_seconds: number | null;
  equation_seconds: number | null;
  buzz_seconds: number | null;
  head_starts: number[];
  real_dice: boolean;
  stage: "adding" | "taking_away" | "times" | "sharing" | "brackets" | "squares" | "cubes" | "higher_powers" | "bases" | "exponents" | "near_misses" | "fractions" | null;
  bot_pace: number;
};

export type Moves = {
  Start: StartInput;
  ChooseLarge: ChooseLargeInput;
  RollDice: RollDiceInput;
  Retype: RetypeInput;
  Call: CallInput;
  Pass: PassInput;
  Prove: ProveInput;
  GiveUp: GiveUpInput;
  Buzz: BuzzInput;
  Unbuzz: UnbuzzInput;
  NextPoint: NextPointInput;
  Skip: SkipInput;
};

export type BuzzInput = Record<string, never>;

export type Buzzed = {
  seat: number;
  at: number;
  until: number | null;
};

export type CallInput = {
  text: string;
};

export type CallView = {
  seat: number;
  text: string;
  equation: string | null;
  away: string | null;
};

export type ChooseLargeInput = {
  large: number;
};

export type Failure = {
  seat: number;
  reason: string;
  tried: Worked | null;
  message: string | null;
};

export type GiveUpInput = Record<string, never>;

export type NextPointInput = Record<string, never>;

export type PassInput = Record<string, never>;

export type Player = {
  seat: number;
  score: number;
  in_point: boolean;
  passed: boolean;
  failed: boolean;
  may_call_from: number;
  may_be_skipped: boolean;
};

export type ProveInput = {
  text: string;
};

export type RetypeInput = Record<string, never>;

export type Review = {
  winner: number | null;
  reason: string;
  equation: Worked | null;
  best: Worked | null;
  best_away: string | null;
  best_was_found: boolean;
  unfound: Worked[];
  failures: Failure[];
  went_out: number[];
};

export type RollDiceInput = {
  faces?: number[];
};

export type SkipInput = {
  seat: number;
};

export type StartInput = Record<string, never>;

export type UnbuzzInput = Record<string, never>;

export type Worked = {
  typeset: string;
  makes: string;
};
