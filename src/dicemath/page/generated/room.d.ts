// Written by `python -m tools.generate` from Python's types. Do not edit.

export type RoomView = {
  id: string;
  game: string;
  code: string | null;
  status: string;
  paused: boolean;
  paused_by: number | null;
  ticking: boolean;
  clock_offset: number;
  locked: boolean;
  teams: boolean;
  parent: string | null;
  learner: string | null;
  level: string | null;
  has_score_to_beat: boolean;
  successor: string | null;
  seats: SeatView[];
  mine: number[];
  asking_for: number | null;
  host: HostView | null;
  winners: number[];
  help: Help | null;
};

export type Commands = {
  Pause: PauseInput;
  Resume: ResumeInput;
  Lock: LockInput;
  AllowTeams: AllowTeamsInput;
  AddSeat: AddSeatInput;
  DropSeat: DropSeatInput;
  Rename: RenameInput;
  ShowNames: ShowNamesInput;
  Remove: RemoveInput;
  Readmit: ReadmitInput;
  Decline: DeclineInput;
  HandToPerson: HandToPersonInput;
  HandToBot: HandToBotInput;
  Configure: ConfigureInput;
};

export type AddSeatInput = {
  name?: string;
  bot?: number | null;
};

export type AllowTeamsInput = {
  teams: boolean;
};

export type BetterWay = {
  way: Worked;
  working: string[];
  closer: boolean;
};

export type ConfigureInput = {
  settings: Record<string, unknown>;
};

export type CorrectionView = {
  tried: Worked;
  stated: string;
  advice: string | null;
  working: string[];
};

export type DeclineInput = {
  person: string;
};

export type DropSeatInput = {
  seat: number;
};

export type HandToBotInput = {
  seat: number;
  level: number;
};

export type HandToPersonInput = {
  seat: number;
  person: string;
};

export type Help = {
  hints: string[];
  slip: CorrectionView | null;
  better: BetterWay | null;
};

export type HostView = {
  person: string;
  settings: string;
  members: MemberView[];
  class_id: string | null;
};

export type LockInput = {
  locked: boolean;
};

export type MemberView = {
  person: string;
  name: string;
  seat: number | null;
  status: string;
};

export type PauseInput = Record<string, never>;

export type ReadmitInput = {
  person: string;
};

export type RemoveInput = {
  person: string;
};

export type RenameInput = {
  seat: number;
  name: string;
};

export type ResumeInput = Record<string, never>;

export type SeatView = {
  seat: number;
  name: string;
  bot: number | null;
  held: boolean;
  connected: boolean;
  learner: string | null;
  own_name: string | null;
};

export type ShowNamesInput = {
  seats: number[];
};

export type Worked = {
  typeset: string;
  makes: string;
};
