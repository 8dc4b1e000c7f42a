// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  phase: "lobby" | "drawing" | "roll" | "rolling" | "play" | "played" | "choice" | "finished";
  settings: Settings;
  boards: SmallBoard[];
  sides: Side[];
  cards: string | null;
  turn: TurnView | null;
  plays: PlayView[];
  proposal: Proposed | null;
  ends_at: number | null;
  overtime: boolean;
  ending: GameEnded | null;
  may_retype: boolean;
};

export type Settings = {
  boards: 1 | 4 | 9;
  own_board: number[][] | null;
  biggest: number;
  every_row: boolean;
  cards: "off" | "ordered" | "shuffled";
  ops: string;
  card_order: string;
  hints: [boolean, boolean];
  strict: boolean;
  dice: (4 | 6 | 8 | 10 | 12 | 20)[];
  own_dice: [number[], number[], number[]] | null;
  real_dice: boolean;
  code: string | null;
  big_rolls: "alike" | "patterns";
  big_bonus: 2 | 3;
  chain: boolean;
  saved_turns: boolean;
  game_seconds: number | null;
  turn_seconds: number | null;
};

export type Moves = {
  Start: StartInput;
  RollDice: RollDiceInput;
  Retype: RetypeInput;
  Cover: CoverInput;
  AskForHint: AskForHintInput;
  Pass: PassInput;
  Spend: SpendInput;
  HandOver: HandOverInput;
  Propose: ProposeInput;
  Agree: AgreeInput;
  Disagree: DisagreeInput;
  Resign: ResignInput;
};

export type AgreeInput = {
  what?: "take_back" | "end" | null;
};

export type AskForHintInput = {
  nth: number;
};

export type CoverInput = {
  square: number;
  text: string;
};

export type DisagreeInput = Record<string, never>;

export type GameEnded = {
  reason: "closed" | "unmakeable" | "passes" | "clock" | "resigned" | "agreed";
  winner: number | null;
};

export type HandOverInput = Record<string, never>;

export type PassInput = Record<string, never>;

export type PlayView = {
  number: number;
  side: number;
  dice: number[] | null;
  passed: "passed" | "time" | "wrong" | null;
  square: number | null;
  makes: number | null;
  equation: string | null;
  rows: number;
};

export type ProposeInput = {
  what: "take_back" | "end";
};

export type Proposed = {
  seat: number;
  what: "take_back" | "end";
};

export type ResignInput = Record<string, never>;

export type RetypeInput = Record<string, never>;

export type RollDiceInput = {
  faces?: number[];
};

export type Row = {
  side: number;
  cells: [number, number, number];
};

export type Side = {
  seat: number;
  score: number;
  markers: number;
  saved: number;
  card: string | null;
  may_take_back: boolean;
};

export type SmallBoard = {
  numbers: number[];
  marks: (number | null)[];
  rows: Row[];
  closed: boolean;
};

export type SpendInput = Record<string, never>;

export type StartInput = Record<string, never>;

export type TurnView = {
  number: number;
  side: number;
  nth: number;
  why: "turn" | "saved" | "double" | "alike" | "run" | "even" | "odd";
  left: number;
  ops: string;
  deadline: number | null;
  dice: number[] | null;
  bonus: "double" | "alike" | "run" | "even" | "odd" | null;
  earned: number;
  mistakes: number;
  tries_left: number;
  hints: number[] | null;
};
