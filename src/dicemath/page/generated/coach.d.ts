// Written by `python -m tools.generate` from Python's types. Do not edit.

export type PointReview = {
  kind: "power" | "product" | "sum" | "die" | "range" | "fixed";
  target_dice: number[];
  target: number;
  dice: number[];
  best_away: string;
  best: Worked[];
  calls: CallReview[];
  wrong: WrongResult[];
  winner: number | null;
  scores: Record<string, number>;
};

export type PlayReview = {
  seat: number;
  dice: number[];
  boards: SmallBoard[];
  played: Cover | null;
  remark: "missed_win" | "missed_block" | "missed_play" | "no_play" | "row" | "block" | "cover";
  better: Cover | null;
  ops: string;
  card: boolean;
};

export type GoReview = {
  seat: number;
  numbers: number[];
  dice: number[];
  crossed: Record<string, string>;
  easiest: Record<string, string>;
  wrong: CorrectionView[];
};

export type RollReview = {
  target: number;
  dice: number[];
  hits: Hit[];
  longest: Worked;
  missed: boolean;
};

export type CallReview = {
  seat: number;
  text: string;
  away: string;
  beside_best: "best" | "short" | "impossible";
  equation: string | null;
  failed: boolean;
};

export type CorrectionView = {
  tried: Worked;
  stated: string;
  advice: string | null;
  working: string[];
};

export type Cover = {
  square: number;
  number: number;
  equation: string;
};

export type Hit = {
  seat: number;
  typeset: string;
  dice: number[];
};

export type Row = {
  side: number;
  cells: [number, number, number];
};

export type SmallBoard = {
  numbers: number[];
  marks: (number | null)[];
  rows: Row[];
  closed: boolean;
};

export type Worked = {
  typeset: string;
  makes: string;
};

export type WrongResult = {
  tried: Worked;
  stated: string;
  advice: string | null;
  working: string[];
  seat: number;
};
