// Written by `python -m tools.generate` from Python's types. Do not edit.

export type View = {
  name: string;
  kind: "power" | "product" | "sum" | "die" | "range" | "fixed";
  ops: string;
  topic: "sums" | "tables" | "powers";
  tables: number[];
  phase: "lobby" | "typing" | "dealing" | "open" | "closed" | "finished";
  number: number;
  rounds: number;
  roll: RollView | null;
  opened_at: number | null;
  deadline: number | null;
  paired: boolean;
  goal: Goal | null;
  own: Own | null;
  board: Board | null;
  pupils: Pupil[] | null;
  together: Together | null;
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
  difficulty: "rising" | "any" | "easy" | "medium" | "hard";
  targets: number[];
  name: string;
  rounds: number;
  round_seconds: number | null;
  friendly_names: boolean;
  top_three: boolean;
  groups: boolean;
  week: number | null;
  real_dice: boolean;
  tables: number[];
};

export type Moves = {
  Start: StartInput;
  AskToJoin: AskToJoinInput;
  ReplyToAsker: ReplyToAskerInput;
  LeaveTeam: LeaveTeamInput;
  TeamUp: TeamUpInput;
  Answer: AnswerInput;
  TypeRoll: TypeRollInput;
  Retype: RetypeInput;
  CallOut: CallOutInput;
  AddTime: AddTimeInput;
  StopClock: StopClockInput;
  GiveTime: GiveTimeInput;
  SendHint: SendHintInput;
  CloseRound: CloseRoundInput;
  Show: ShowInput;
  Reveal: RevealInput;
  NextRound: NextRoundInput;
  Finish: FinishInput;
  PlayTogether: PlayTogetherInput;
  AnswerFacts: AnswerFactsInput;
  CrossOff: CrossOffInput;
  PutAway: PutAwayInput;
};

export type AddTimeInput = {
  seconds?: number;
};

export type AnswerFactsInput = {
  race?: number | null;
  deck: number;
  answers: GivenInput[];
};

export type AnswerInput = {
  text: string;
};

export type AskToJoinInput = {
  joins: number;
};

export type Board = {
  present: number;
  answered: number;
  teams: number[][];
  called_out: Tried[];
  review: Review | null;
  ways: number | null;
  top: [number, number[]][];
  pairing: Pairing | null;
  roll_failed: boolean;
  may_retype: boolean;
};

export type BoardInPlay = {
  numbers: number[];
  dice: number[];
  ops: string;
  possible: number[];
  crossed: number[];
  was_first: boolean;
  ways: Record<string, string>;
};

export type CallOutInput = {
  text: string;
};

export type Card = {
  typeset: string;
  count: number;
  stars: number;
};

export type CloseRoundInput = Record<string, never>;

export type Contributed = {
  right: number;
  stars: number;
};

export type Crew = {
  seats: number[];
  right: number;
  best: number | null;
};

export type CrossOffInput = {
  text: string;
};

export type FinishInput = Record<string, never>;

export type GiveTimeInput = {
  seat: number;
  seconds: number;
};

export type GivenInput = {
  place: number;
  number: number | null;
  ms: number;
};

export type Goal = {
  earned: number;
  needed: number;
};

export type LeaveTeamInput = Record<string, never>;

export type NextRoundInput = Record<string, never>;

export type Own = {
  team: Team;
  latest: Tried[];
  best: Tried | null;
  ways: number;
  result: Result | null;
  total: [number, number] | null;
  table: string | null;
  hints: number;
  guessed: boolean;
};

export type OwnRace = {
  deck: number;
  place: number;
  questions: Question[];
  best: number | null;
  to_remember: string[];
};

export type PairTable = {
  room: string;
  sides: number[][];
  game: string | null;
};

export type Pairing = {
  game: string;
  tables: PairTable[];
};

export type PlayTogetherInput = {
  kind: "race" | "board";
  tables?: number[];
};

export type Pupil = {
  seat: number;
  attempts: Tried[];
  stars: number;
  stuck: boolean;
  extra_seconds: number;
  dice: number[];
  hints: number;
  can_use_a_hint: boolean;
  right: number;
};

export type PutAwayInput = Record<string, never>;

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

export type RaceForAll = {
  score: number;
  best: number | null;
  goal: number;
  crews: Crew[];
};

export type ReplyToAskerInput = {
  asker: number;
  yes: boolean;
};

export type Result = {
  stars: number;
  marks: number;
};

export type RetypeInput = Record<string, never>;

export type RevealInput = {
  place?: number | null;
};

export type Review = {
  slide: string;
  best_away: string;
  spots: Spot[];
  found: Card[];
  ways: number;
  missed: (Card | null)[];
  earned: number;
};

export type RollView = {
  kind: "power" | "product" | "sum" | "die" | "range" | "fixed";
  target_dice: number[];
  target: number | null;
  dice: number[];
  ops: string;
  use: "all" | "some" | "any";
  whole: boolean;
  plain: boolean;
  own_dice: boolean;
};

export type SendHintInput = {
  seats: number[];
};

export type ShowInput = {
  slide: "line" | "ways";
};

export type Spot = {
  value: string;
  offset: number;
  count: number;
  stars: number;
};

export type StartInput = Record<string, never>;

export type StopClockInput = Record<string, never>;

export type Team = {
  mates: number[];
  asked: number | null;
  askers: number[];
};

export type TeamUpInput = {
  seat: number;
  joins: number | null;
};

export type Together = {
  kind: "race" | "board";
  number: number;
  is_over: boolean;
  own: Contributed | null;
  race: RaceForAll | null;
  own_race: OwnRace | null;
  board: BoardInPlay | null;
};

export type Tried = {
  typeset: string;
  away: string | null;
  refusal: string | null;
};

export type TypeRollInput = {
  dice: number[];
  target: [number, number] | number;
};
