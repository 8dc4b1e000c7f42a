// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  phase: "lobby" | "real_dice" | "dealing" | "playing" | "finished";
  settings: Settings;
  dice: number[] | null;
  most: number | null;
  players: Player[];
  may_type_dice: boolean;
  winners: number[];
  easiest: Record<string, string> | null;
};

export type Settings = {
  numbers: number[];
  ops: string;
  code: string | null;
  board_seconds: number | null;
  hints: boolean;
  real_dice: boolean;
};

export type Moves = {
  Start: StartInput;
  TypeDice: TypeDiceInput;
  Begin: BeginInput;
  Cross: CrossInput;
  AskForHint: AskForHintInput;
  Finish: FinishInput;
  Skip: SkipInput;
};

export type AskForHintInput = Record<string, never>;

export type BeginInput = Record<string, never>;

export type CrossInput = {
  text: string;
};

export type FinishInput = Record<string, never>;

export type Player = {
  seat: number;
  phase: "waiting" | "playing" | "done";
  began_at: number | null;
  deadline: number | null;
  crossed: number[];
  count: number;
  hint: [number, number] | null;
  may_be_skipped: boolean;
};

export type SkipInput = {
  seat: number;
};

export type StartInput = Record<string, never>;

export type TypeDiceInput = {
  faces: number[];
};
