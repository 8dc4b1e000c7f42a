// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  phase: "lobby" | "rolling" | "dealing" | "playing" | "finished";
  settings: Settings;
  players: Player[];
  number: number;
  target: number | null;
  left: number[];
  hits: Hit[];
  turn: number | null;
  hint: number[];
  winner: number | null;
};

export type Settings = {
  steps: number;
  taking_away: boolean;
  code: string | null;
};

export type Moves = {
  Start: StartInput;
  RollDice: RollDiceInput;
  Answer: AnswerInput;
  AskForHint: AskForHintInput;
  Pass: PassInput;
};

export type AnswerInput = {
  text: string;
};

export type AskForHintInput = Record<string, never>;

export type Hit = {
  seat: number;
  typeset: string;
  dice: number[];
};

export type PassInput = Record<string, never>;

export type Player = {
  seat: number;
  steps: number;
};

export type RollDiceInput = Record<string, never>;

export type StartInput = Record<string, never>;
