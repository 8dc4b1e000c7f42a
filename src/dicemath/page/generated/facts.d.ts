// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  phase: "lobby" | "asking" | "finished";
  settings: Settings;
  title: string;
  subtitle: string | null;
  tells: boolean;
  seconds: number | null;
  seconds_between: number;
  length: number;
  done: Done[];
  to_come: Waiting[];
  stars: number;
};

export type Settings = {
  purpose: OwnChoice | OnTheJourney | Placement | Homework | YearFour | SameQuestions;
};

export type Moves = {
  Start: StartInput;
  Reply: ReplyInput;
};

export type Done = {
  question: Question;
  given: Given;
  right: boolean;
};

export type Given = {
  place: number;
  number: number | null;
  ms: number;
};

export type GivenInput = {
  place: number;
  number: number | null;
  ms: number;
};

export type Homework = {
  kind: "homework";
  id: string;
  topic: "sums" | "tables" | "powers";
  tables: number[];
};

export type OnTheJourney = {
  kind: "level";
  level: string;
};

export type OwnChoice = {
  kind: "facts";
  topic: "sums" | "tables" | "powers";
  tables: number[];
};

export type Placement = {
  kind: "placement";
  topic: "sums" | "tables" | "powers";
};

export type Question = {
  left: number;
  op: "+" | "-" | "*" | "/" | "^" | "count";
  right: number;
  then: (["+" | "-" | "*" | "/" | "^", number])[];
  blank: "left" | "right" | "result";
  picture: boolean;
  choices: number[];
  way_in: [number, number] | null;
};

export type ReplyInput = {
  answers: GivenInput[];
};

export type SameQuestions = {
  kind: "same_questions";
  questions: Question[];
};

export type StartInput = Record<string, never>;

export type Waiting = {
  place: number;
  question: Question;
};

export type YearFour = {
  kind: "year_four";
  id: string | null;
  extra_seconds: number;
};
