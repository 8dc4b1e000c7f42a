// Written by `python -m tools.generate` from Python's types. Do not edit.

export type Downloads = "backup_file" | "class_file" | "export_lesson" | "export_progress" | "family_file" | "heads_pdf" | "login_cards_pdf" | "parents_pdf" | "report_pdf" | "slip_pdf" | "tournament_pdf" | "week_pdf";

export type Requests = {
  accept_invitation: AcceptanceInput;
  add_entrants: LatecomersInput;
  add_file: UploadedInput;
  add_learner: NicknameInput;
  add_pupils: NewPupilsInput;
  adopt_family: AtStaffInput;
  adopt_guest: AtSeatInput;
  after_level: JourneyAtLevelInput;
  apply_register: ConfirmedRegisterInput;
  appoint_staff: NewPostInput;
  archive_class: AtClassInput;
  archive_pupil: AtPupilInput;
  back_up_now: NothingInput;
  backup_file: AtBackupInput;
  begin_daily: DailyAtLevelInput;
  begin_homework: OwnHomeworkInput;
  begin_level: JourneyAtLevelInput;
  begin_made_game: NewMadeGameInput;
  begin_practice: NewGoInput;
  begin_run: NewRunInput;
  begin_year_four: AtLearnerInput;
  board_cautions: BoardRulesInput;
  bring_classes: NothingInput;
  change_class: ClassChangeInput;
  change_groups: RegroupingInput;
  change_password: NewPasswordInput;
  change_plan: PlanChangeInput;
  change_pupil: PupilChangeInput;
  change_staff: StaffChangeInput;
  choose_address: ChosenAddressInput;
  choose_avatar: NewAvatarInput;
  choose_cleverest: CleverestInput;
  choose_learner: ChoiceInput;
  choose_prize: AtPrizeInput;
  choose_second_folder: SecondFolderInput;
  class_facts: AtClassInput;
  class_file: AtClassInput;
  class_groups: AtClassInput;
  class_plans: AtClassInput;
  class_progress: AtClassInput;
  class_staff: AtClassInput;
  class_tournaments: AtClassInput;
  close_to_lan: NothingInput;
  compare_register: RegisterRegisterInput;
  correct: ThisWasReallyInput;
  daily_rolls: OnDayInput;
  delete_class: AtClassInput;
  delete_learner: AtLearnerInput;
  delete_plan: AtPlanInput;
  delete_pupil: AtPupilInput;
  delete_room: AtRoomInput;
  delete_tournament: AtTournamentInput;
  describe_class: ClassWantedInput;
  describe_game: NamedGameInput;
  dismiss_staff: AtPostInput;
  earlier_bests: AtRoomInput;
  end_cover: AtCoverInput;
  end_round: BellInput;
  every_way: QuestionInput;
  export_lesson: LessonExportInput;
  export_progress: ProgressExportInput;
  family_file: NothingInput;
  finish_tournament: AtTournamentInput;
  follow_link: ClassLinkInput;
  forget_rules: NamedRulesInput;
  forget_seat: PupilAtSeatInput;
  fresh_round_code: NothingInput;
  game_hints: AtRoomInput;
  gather_devices: AtTournamentInput;
  give_password: SecretInput;
  hand_on_class: AtPostInput;
  heads_pdf: AtClassInput;
  health: NothingInput;
  homework_pdf: HomeworkPaperInput;
  homework_status: AtHomeworkInput;
  invitation: JoinCodeInput;
  invite_staff: NewStaffInput;
  join: ArrivalInput;
  keep_rules: RulesToKeepInput;
  latecomers: AtTournamentInput;
  latest_guests: AtClassInput;
  learner_aids: AtLearnerInput;
  learner_facts: GridOfInput;
  learner_honours: AtLearnerInput;
  learner_prizes: AtLearnerInput;
  learner_progress: AtLearnerInput;
  learner_tournaments: AtLearnerInput;
  lesson_details: AtRoomInput;
  link_to_rules: SharedRulesInput;
  list_covers: AtClassInput;
  list_games: NothingInput;
  list_holders: HoldersOfInput;
  list_homework: HomeworkOfInput;
  list_lessons: LessonsWantedInput;
  list_rooms: ListingInput;
  list_tournaments: WhoseTournamentsInput;
  login_cards: AtClassInput;
  login_cards_pdf: WantedCardsInput;
  make_class_export: ClassExportInput;
  make_learner_export: AtLearnerInput;
  move_due_date: NewDueDateInput;
  move_pupil: PupilMoveInput;
  new_cover: NewCoverInput;
  new_key: WantedKeyInput;
  new_year_prospects: NothingInput;
  note_guided: GuidedInput;
  number_line: QuestionInput;
  open_lesson: NewLessonInput;
  open_room: OpeningInput;
  open_to_lan: NothingInput;
  own_address: NothingInput;
  own_place: AtRoomInput;
  pair_round: AtRoundInput;
  pair_up: NewPairingInput;
  parents_pdf: ParentsPaperInput;
  past_round: OneRoundInput;
  plan_lesson: NewPlanInput;
  plan_sequence: AtClassInput;
  poll_rooms: PollInput;
  print_lettered: LetteredOrderInput;
  print_report: ReportOrderInput;
  print_sheet: SheetOrderInput;
  private_standings: AtTournamentInput;
  quit_server: NothingInput;
  read_board_file: BoardUploadInput;
  read_class_list: ListUploadInput;
  read_equation: TypedInput;
  read_invitation: SecretInput;
  recover: RecoveryInput;
  rematch: RematchInput;
  remove_holder: AtHolderInput;
  remove_staff: AtStaffInput;
  rename_learner: RenamingInput;
  replace_card: AtPupilInput;
  replace_cards: AtClassInput;
  replace_link: AtClassInput;
  replay_match: AtMatchInput;
  report_pdf: ReportFileInput;
  reset_staff: AtStaffInput;
  restore_backup: AtBackupInput;
  restore_class: AtClassInput;
  restore_file: UploadedInput;
  room_avatars: AtRoomInput;
  save_class: NewClassInput;
  say_age: AgedInput;
  say_to_room: SaidInput;
  score_link: AtRoomInput;
  seat_aids: AtRoomInput;
  seat_latecomer: AtRoomInput;
  set_check: NewCheckInput;
  set_homework: NewHomeworkInput;
  set_slip_homework: NewSlipHomeworkInput;
  settle_argument: ArgumentInput;
  sign_in: CredentialsInput;
  sign_out: SigningOutInput;
  sign_out_staff: NothingInput;
  slip_pdf: SlipPaperInput;
  start_new_year: NewYearInput;
  start_tournament: NewTournamentInput;
  stop_pairs: AtRoomInput;
  strike_round: StrikingInput;
  take_back_homework: AtHomeworkInput;
  take_challenge: TakingInput;
  take_register: EntriesRegisterInput;
  teach_again: AtRoomInput;
  teach_plan: AtPlanInput;
  tick_on_paper: PaperTickInput;
  tournament_pdf: TournamentPaperInput;
  turn_aid: AidChangeInput;
  type_result: TypedResultInput;
  under_name: AtSeatInput;
  undo_correction: AtCorrectionInput;
  unpair_round: AtRoundInput;
  upload_piece: PieceInput;
  use_card: CardUsedInput;
  use_cover: SecretInput;
  use_entrance: SecretInput;
  use_my_time_zone: AtClassInput;
  vet_settings: ProposedSettingsInput;
  watch_tournament: AtTournamentInput;
  way_in: PagePathInput;
  wear_prize: WearingInput;
  week_pdf: WeekFileInput;
  who_is_playing: NothingInput;
  who_is_signed_in: NothingInput;
  word_settings: NamedSettingsInput;
};

export type Results = {
  accept_invitation: null;
  add_entrants: null;
  add_file: Arrived;
  add_learner: LearnerSummary;
  add_pupils: null;
  adopt_family: null;
  adopt_guest: Pupil;
  after_level: AfterLevel;
  apply_register: null;
  appoint_staff: null;
  archive_class: null;
  archive_pupil: null;
  back_up_now: Backups;
  begin_daily: Opened;
  begin_homework: Opened;
  begin_level: OpenedLevel;
  begin_made_game: Opened;
  begin_practice: Opened;
  begin_run: Opened;
  begin_year_four: Opened;
  board_cautions: string[];
  bring_classes: null;
  change_class: null;
  change_groups: null;
  change_password: null;
  change_plan: null;
  change_pupil: null;
  change_staff: null;
  choose_address: null;
  choose_avatar: null;
  choose_cleverest: null;
  choose_learner: null;
  choose_prize: null;
  choose_second_folder: Backups;
  class_facts: ClassFacts;
  class_groups: GroupedPupil[];
  class_plans: PlannedLesson[];
  class_progress: ClassEvidence;
  class_staff: ClassStaff;
  class_tournaments: ClassTournaments;
  close_to_lan: null;
  compare_register: RegisterChanges;
  correct: Moved;
  daily_rolls: DailyRolls;
  delete_class: null;
  delete_learner: null;
  delete_plan: null;
  delete_pupil: null;
  delete_room: null;
  delete_tournament: null;
  describe_class: ClassDetails;
  describe_game: GameInfo;
  dismiss_staff: null;
  earlier_bests: Record<string, number>;
  end_cover: null;
  end_round: null;
  every_way: Ways;
  finish_tournament: null;
  follow_link: LinkedClass;
  forget_rules: null;
  forget_seat: null;
  fresh_round_code: string;
  game_hints: Advice;
  gather_devices: null;
  give_password: null;
  hand_on_class: null;
  health: Record<string, string>;
  homework_status: PupilStatus[];
  invitation: Invitation;
  invite_staff: StaffInvitation;
  join: Opened;
  keep_rules: null;
  latecomers: Candidate[];
  latest_guests: Guest[];
  learner_aids: ("large_text" | "plain_font" | "high_contrast" | "numerals" | "read_aloud")[];
  learner_facts: OwnGrid;
  learner_honours: Shelf;
  learner_prizes: Winnings;
  learner_progress: ProgressProgress;
  learner_tournaments: LearnerTournaments;
  lesson_details: LessonReport;
  link_to_rules: RulesLink;
  list_covers: Cover[];
  list_games: GameInfo[];
  list_holders: Holder[];
  list_homework: HomeworkList;
  list_lessons: LessonList;
  list_rooms: SavedGame[];
  list_tournaments: TournamentSummary[];
  login_cards: LoginCard[];
  move_due_date: null;
  move_pupil: null;
  new_cover: CoverLink;
  new_key: Secret;
  new_year_prospects: Prospect[];
  note_guided: null;
  number_line: Stretch;
  open_lesson: Opened;
  open_room: Opened;
  open_to_lan: null;
  own_address: OwnAddress;
  own_place: OwnPlace | null;
  pair_round: null;
  pair_up: null;
  past_round: MatchView[];
  plan_lesson: null;
  plan_sequence: null;
  poll_rooms: Heard[];
  private_standings: PrivateTable;
  quit_server: null;
  read_board_file: BoardFile;
  read_class_list: ClassList[];
  read_equation: Reading;
  read_invitation: string;
  recover: null;
  rematch: Opened;
  remove_holder: null;
  remove_staff: null;
  rename_learner: Nickname;
  replace_card: LoginCard;
  replace_cards: null;
  replace_link: null;
  replay_match: null;
  reset_staff: StaffInvitation;
  restore_backup: null;
  restore_class: null;
  restore_file: null;
  room_avatars: Record<string, string>;
  save_class: ClassSaved;
  say_age: null;
  say_to_room: Heard;
  score_link: ScoreLink;
  seat_aids: ("large_text" | "plain_font" | "high_contrast" | "numerals" | "read_aloud")[];
  seat_latecomer: null;
  set_check: HomeworkSet;
  set_homework: HomeworkSet;
  set_slip_homework: HomeworkSet;
  settle_argument: Verdict;
  sign_in: null;
  sign_out: null;
  sign_out_staff: null;
  start_new_year: null;
  start_tournament: TournamentStarted;
  stop_pairs: null;
  strike_round: null;
  take_back_homework: null;
  take_challenge: Opened;
  take_register: null;
  teach_again: Opened;
  teach_plan: Opened;
  tick_on_paper: null;
  turn_aid: ("large_text" | "plain_font" | "high_contrast" | "numerals" | "read_aloud")[];
  type_result: Upset | null;
  under_name: UnderName;
  undo_correction: Mended;
  unpair_round: null;
  upload_piece: null;
  use_card: LearnerSummary;
  use_cover: CoveredClass;
  use_entrance: null;
  use_my_time_zone: null;
  vet_settings: Record<string, unknown>;
  watch_tournament: TournamentView;
  way_in: WayIn;
  wear_prize: null;
  who_is_playing: Household;
  who_is_signed_in: SignedIn | null;
  word_settings: [string, string][];
};

export type Updates = {
  homework_pdf: PrintUpdate;
  make_class_export: PrintUpdate;
  make_learner_export: PrintUpdate;
  print_lettered: LetteredUpdate;
  print_report: PrintUpdate;
  print_sheet: PrintUpdate;
};

export type Screens = {
  backups: Backups;
  challenge: Offer;
  "class-link": ClassLink;
  report: ReportScreen;
  class: ClassScreen;
  daily: Nothing;
  enter: null;
  explore: null;
  facts: FactsScreen;
  "game-link": LinkedGame[];
  home: HomeScreen;
  "homework-link": HomeworkLink;
  join: JoinCode;
  journey: JourneyView;
  move: MoveScreen;
  network: NetworkScreen;
  "new-tournament": NewTournamentScreen;
  practice: PracticeScreen;
  print: PrintScreen;
  privacy: PrivacyScreen;
  prizes: PrizesScreen;
  progress: ProgressScreen;
  recover: null;
  review: ReviewScreen;
  room: RoomScreen;
  school: SchoolScreen;
  sequence: SequenceScreen;
  "sign-in": SignInScreen;
  stage: StageScreen;
  tables: PowerTable[];
  teacher: TeacherScreen;
  tournament: TournamentView;
};

export type AcceptanceInput = {
  code: string;
  password?: string;
};

export type Activity = {
  id: string;
  name: string;
  archived_at: number | null;
  pupils: number;
  active: number;
  lessons: number;
  last_lesson: number | null;
};

export type Adapter = {
  address: string;
  name: string;
};

export type Advice = {
  hints: string[];
  points_at: number | null;
};

export type AfterLevel = {
  level: LevelView;
  next: NextLevel;
  best_height: number;
};

export type AgedInput = {
  learner_id: string;
  age: "5-6" | "7-8" | "9-10" | "11-12" | "13+";
};

export type AidChangeInput = {
  learner_id: string;
  aid: "large_text" | "plain_font" | "high_contrast" | "numerals" | "read_aloud";
  on: boolean;
};

export type Appointment = {
  class_id: string;
  person: string;
  name: string | null;
  post: "teacher" | "assistant";
  until: number | null;
};

export type ArgumentInput = {
  dice: number[];
  ops?: string;
  use?: "all" | "some" | "any";
  whole?: boolean;
  free_powers?: boolean;
  target: string;
  text: string;
  earlier?: string[];
};

export type ArrivalInput = {
  code?: string;
  name?: string;
  seat?: number | null;
  learner?: string | null;
  leaving?: number | null;
};

export type Arrived = {
  classes: NamedClass[];
  family: string[];
  changed: boolean;
  held_by_others: string[];
  has_erased: boolean;
};

export type AtBackupInput = {
  name: string;
};

export type AtClassInput = {
  class_id: string;
};

export type AtCorrectionInput = {
  room_id: string;
  number: number;
};

export type AtCoverInput = {
  class_id: string;
  cover: string;
};

export type AtHolderInput = {
  class_id?: string | null;
  holder: string;
};

export type AtHomeworkInput = {
  class_id: string;
  homework_id: string;
};

export type AtLearnerInput = {
  learner_id: string;
};

export type AtMatchInput = {
  tournament_id: string;
  round: number;
  table: number;
  players?: [number, number] | null;
};

export type AtPlanInput = {
  class_id: string;
  plan: string;
};

export type AtPostInput = {
  person: string;
  class_id: string;
};

export type AtPrizeInput = {
  learner_id: string;
  prize: string;
};

export type AtPupilInput = {
  class_id: string;
  learner: string;
};

export type AtRoomInput = {
  room_id: string;
};

export type AtRoundInput = {
  tournament_id: string;
  round: number;
};

export type AtSeatInput = {
  room_id: string;
  seat: number;
};

export type AtStaffInput = {
  person: string;
};

export type AtTournamentInput = {
  tournament_id: string;
};

export type Attended = {
  rounds: number;
  stars: number;
  game_stars: number;
};

export type Backups = {
  folder: string;
  kept: ListedBackup[];
  is_overdue: boolean;
  days: number;
  second: Second | null;
  drives: string[];
};

export type Badge = {
  name: "bullseye" | "brackets" | "power" | "below_zero" | "fraction" | "five_ways" | "thousand" | "zero_power" | "law";
  room: string;
  at: number;
  shown: string;
};

export type BellInput = {
  tournament_id: string;
  round: number;
  unfinished: "by_score" | "not_played";
};

export type Best = {
  name: "biggest" | "ways" | "run";
  value: number;
  room: string;
  at: number;
  beaten: number | null;
};

export type BoardFile = {
  board: number[][];
  warnings: string[];
};

export type BoardRulesInput = {
  settings: Record<string, unknown>;
};

export type BoardUploadInput = {
  file: Blob;
};

export type Box = {
  round: number;
  table: number;
  players: (number | null)[];
  row: number;
  leads_to: [number, number] | null;
};

export type Candidate = {
  name: string;
  learner: string | null;
  seat: number | null;
  here: boolean;
};

export type CardUsedInput = {
  code: string;
  at_home?: boolean;
  day_left?: number;
};

export type CheckSummary = {
  day: string;
  topic: string;
  sat: number;
  mean: number | null;
};

export type ChoiceInput = {
  learner?: string | null;
};

export type ChosenAddressInput = {
  address: string;
};

export type ClassChangeInput = {
  class_id: string;
  name?: string | null;
  year?: number | null;
  settings?: Record<string, unknown> | null;
};

export type ClassDetails = {
  id: string;
  name: string;
  link: string;
  settings: Record<string, unknown>;
  pupils: Pupil[];
  lessons: LessonSummary[];
  now: string | null;
  rights: ("read" | "teach" | "change" | "manage")[];
  year: number | null;
  archived_at: number | null;
  successor: string | null;
  leavers: Enrolled[];
  others: NamedClass[];
  has_older: boolean;
};

export type ClassEvidence = {
  title: string;
  skill_titles: string[];
  source_titles: string[];
  pupils: PupilEvidence[];
  skills: SkillFigure[];
  rolls: number[];
  homework: HomeworkDone;
  weeks: WeekFigure[];
  first_check: CheckSummary | null;
  latest_check: CheckSummary | null;
  check_length: number;
  gain: Gain;
  headline: string;
  explanation: string;
  can_show: string | null;
  going_over: Misconception[];
  rules: string[];
  zone: string | null;
};

export type ClassExportInput = {
  class_id: string;
  file: string;
};

export type ClassFact = {
  grasp: "new" | "shaky" | "growing" | "known";
  met: number;
  known: number;
};

export type ClassFacts = {
  sign: "+" | "*";
  numbers: number[];
  grid: ClassFact[][];
  needs: TableNeed[];
  pupils: PupilFacts[];
};

export type ClassLink = {
  link: string;
};

export type ClassLinkInput = {
  link: string;
};

export type ClassList = {
  headings: string[];
  rows: string[][];
  columns: number[];
  joiner: string;
  dropped: number[];
  id_column: number | null;
  class_column: number | null;
  year_column: number | null;
};

export type ClassReport = {
  title: string;
  taught: number;
  lessons: LessonHeading[];
  pupils: PupilRow[];
  older: number | null;
  newer: number | null;
};

export type ClassSaved = {
  id: string;
};

export type ClassScreen = {
  info: GameInfo;
  saved: ClassDetails;
};

export type ClassStaff = {
  posts: Appointment[];
  own: string[];
  colleagues: Colleague[];
};

export type ClassSummary = {
  id: string;
  name: string;
  pupils: number;
  next_lesson: string;
  archived_at: number | null;
};

export type ClassTournaments = {
  tournaments: TournamentSummary[];
  pupils: PupilPlaces[];
};

export type ClassWantedInput = {
  most?: number;
  class_id: string;
};

export type CleverWay = {
  entrant: number;
  equation: string;
};

export type CleverestInput = {
  tournament_id: string;
  entrant: number;
  equation: string;
};

export type Colleague = {
  person: string;
  name: string;
};

export type ConfirmedRegisterInput = {
  class_id?: string | null;
  rows: ListedInput[];
  seen: string;
  leavers?: string[];
  settings?: Record<string, unknown>;
};

export type Cover = {
  id: string;
  class_id: string;
  until: number;
};

export type CoverLink = {
  id: string;
  until: number;
  code: string;
};

export type CoveredClass = {
  id: string;
  until: number;
};

export type CredentialsInput = {
  name: string;
  password: string;
};

export type DailyAtLevelInput = {
  day: string;
  learner?: string | null;
  level: "sums" | "tables" | "powers";
};

export type DailyLevel = {
  level: "sums" | "tables" | "powers";
  roll: DailyRoll;
  tiles: ("found" | "helped" | "hiding")[];
  stars: number;
  room: string | null;
  finished: boolean;
};

export type DailyRoll = {
  kind: "power" | "product" | "sum" | "die" | "range" | "fixed";
  target_dice: number[];
  target: number;
  dice: number[];
  ways: number;
};

export type DailyRolls = {
  levels: DailyLevel[];
  month: DayPlayed[];
  suited: "sums" | "tables" | "powers" | null;
};

export type DayPlayed = {
  day: string;
  solved: ("sums" | "tables" | "powers")[];
};

export type DueDateInput = {
  day: string;
  ends_at: number;
};

export type Enrolled = {
  id: string;
  name: string;
  class_id: string;
  class_name: string;
  register_id: string | null;
  archived: boolean;
};

export type EntrantView = {
  name: string;
  own_name: string;
  attendance: "here" | "away" | "withdrawn";
  connected: boolean;
};

export type EntriesRegisterInput = {
  tournament_id: string;
  attendance: Record<string, "here" | "away" | "withdrawn">;
};

export type Explained = {
  typeset: string;
  makes: string;
  working: string[];
};

export type FactsScreen = {
  topic: "sums" | "tables" | "powers";
};

export type FieldDescription = {
  title?: string;
  description?: string;
  group?: string;
  widget?: string | null;
  labels?: [unknown, string][] | null;
  when?: Record<string, unknown[]> | null;
  personal?: boolean;
  per_seat?: boolean;
  unit?: string;
  default?: unknown;
  type?: string;
  enum?: unknown[];
  anyOf?: Record<string, unknown>[];
  minimum?: number;
  maximum?: number;
  items?: Record<string, unknown>;
  prefixItems?: Record<string, unknown>[];
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
};

export type Gain = {
  trend: "up" | "down" | "unclear" | "too_little";
  pupils: number;
  first: number | null;
  latest: number | null;
  least: number | null;
  most: number | null;
};

export type GameInfo = {
  name: string;
  title: string;
  seats: [number, number];
  bots: Level[];
  fields: Record<string, FieldDescription>;
  presets: PresetDescription[];
  preset_for: Record<string, string>;
  title_for: Record<string, string>;
  variants: string[];
  basics: string[];
  pairs: boolean;
  host_in_charge: boolean;
  private_roster: boolean;
  late_joining: boolean;
  standalone: boolean;
};

export type GameRating = {
  game: string;
  rating: number;
  games: number;
};

export type GameWork = {
  title: string;
  work: Work;
};

export type Go = {
  at: number;
  level: number;
  facts_known: number;
};

export type Goal = {
  earned: number;
  needed: number;
};

export type GridCell = {
  left: number;
  right: number;
  answer: number;
  grasp: "new" | "shaky" | "growing" | "known";
  both_ways: boolean;
  seconds: number | null;
};

export type GridOfInput = {
  learner_id: string;
  topic?: "sums" | "tables" | "powers" | null;
};

export type GroupedPupil = {
  id: string;
  name: string;
  group: "support" | "core" | "stretch";
  suggested: Suggestion | null;
};

export type Guest = {
  room_id: string;
  seat: number;
  name: string;
};

export type GuidedInput = {
  learner_id: string;
  game: string;
};

export type Heard = {
  text: string;
  stamp: string | null;
  progress: number;
};

export type Hit = {
  dice: number[];
  chances: number;
  equation: string;
  ways: number;
};

export type Holder = {
  id: string;
  label: string;
  since: number;
  this_device: boolean;
  removable: boolean;
  learner: string | null;
  name: string | null;
  until: number | null;
};

export type HoldersOfInput = {
  class_id?: string | null;
};

export type HomeScreen = {
  topic: "sums" | "tables" | "powers";
  games: GameInfo[];
  other_games: GameInfo[];
  carry_on: SavedGame | null;
  lesson: LinkedClass | null;
  practice: string | null;
  homework: WaitingHomework[];
  next_level: NextLevel | null;
  stars: number;
};

export type HomeworkDone = {
  set: number;
  done: number;
};

export type HomeworkLink = {
  id: string;
  pupils: string[];
};

export type HomeworkList = {
  homework: HomeworkSummary[];
  reach: "this_computer" | "this_network" | "anywhere" | "untried";
  now: number;
  topic: "sums" | "tables" | "powers";
};

export type HomeworkOfInput = {
  class_id: string;
  kind: "homework" | "check";
};

export type HomeworkPaperInput = {
  class_id: string;
  homework_id: string;
  learner?: string | null;
};

export type HomeworkSet = {
  id: string;
};

export type HomeworkSummary = {
  id: string;
  kind: "homework" | "check";
  title: string;
  topic: "sums" | "tables" | "powers";
  topic_title: string;
  mode: "closest" | "ways" | "drill" | "six";
  year_four: boolean;
  length: number;
  audience: "support" | "core" | "stretch" | "class" | "chosen";
  due_day: string;
  taken_back: boolean;
  counts: Record<string, number>;
};

export type Household = {
  learners: LearnerSummary[];
  playing: string | null;
  borrowing: boolean;
  guided: Record<string, string[]>;
  aids: ("large_text" | "plain_font" | "high_contrast" | "numerals" | "read_aloud")[];
  rules: KeptRules[];
};

export type Invitation = {
  room: string | null;
  title: string;
  host_in_charge: boolean;
  locked: boolean;
  teams: boolean;
  gives_names: boolean;
  has_space: boolean;
  seats: OfferedSeat[];
  expected: string[];
  seated_as: SeatedAs | null;
};

export type JoinCode = {
  code: string;
};

export type JoinCodeInput = {
  code?: string;
};

export type JourneyAtLevelInput = {
  learner_id: string;
  level: string;
};

export type JourneyView = {
  stages: StageView[];
  next: NextLevel;
  has_ended: boolean;
  best_height: number;
};

export type KeptRules = {
  game: string;
  name: string;
  settings: Record<string, unknown>;
};

export type LatecomersInput = {
  learners?: string[];
  seats?: number[];
  names?: string[];
  tournament_id: string;
};

export type LaterLesson = {
  id: string;
  at: number;
  stints: number[];
  is_straight_after: boolean;
};

export type LearnerSummary = {
  id: string;
  name: string;
  pupil: boolean;
  avatar: string;
  age: "5-6" | "7-8" | "9-10" | "11-12" | "13+" | null;
};

export type LearnerTournaments = {
  ratings: GameRating[];
  places: OwnPlace[];
};

export type LessonExportInput = {
  room_id: string;
  file: string;
};

export type LessonHeading = {
  id: string;
  played_at: number;
};

export type LessonList = {
  lessons: LessonSummary[];
  has_older: boolean;
};

export type LessonReport = {
  id: string;
  title: string;
  played_at: number;
  goal: Goal;
  rounds: RoundReport[];
  pupils: PupilReport[];
  struck: RoundReport[];
  name: string;
  zone: string | null;
};

export type LessonSummary = {
  id: string;
  status: string;
  played_at: number;
  pupils: number;
  name: string;
};

export type LessonsWantedInput = {
  most?: number;
};

export type LetteredOrderInput = {
  name: string;
  file: Blob;
};

export type LetteredUpdate = {
  progress?: MakingProgress;
  made?: Printed;
  refusal?: Refusal;
  to_draw?: string[];
  file_name?: string;
};

export type Level = {
  name: string;
  blurb: string;
};

export type LevelView = {
  id: string;
  number: number;
  kind: "facts" | "missing" | "review" | "rolls" | "rows" | "clear" | "match" | "test" | "endless";
  stage: "adding" | "taking_away" | "times" | "sharing" | "brackets" | "squares" | "cubes" | "higher_powers" | "bases" | "exponents" | "near_misses" | "fractions";
  title: string;
  emblem: string | null;
  bot: Level;
  status: "locked" | "open" | "finished";
  needs: number;
  most: number;
  family: "quick" | "rolls" | "game";
};

export type LineInput = {
  room_id: string;
  private?: boolean;
  seen?: string | null;
};

export type LinkedClass = {
  name: string;
  is_open: boolean;
  code: string | null;
};

export type LinkedGame = {
  info: GameInfo;
  settings: Record<string, unknown>;
  left_out: boolean;
};

export type ListUploadInput = {
  file: Blob;
};

export type ListedBackup = {
  name: string;
  made_at: number;
  reason: "daily" | "manual" | "closing" | "before-upgrade" | "before-purge" | "before-restore";
};

export type ListedInput = {
  name: string;
  class_name?: string;
  year?: string;
  register_id?: string;
  learner?: string | null;
  is_new?: boolean;
};

export type ListingInput = {
  finished?: boolean;
  most?: number;
};

export type LoginCard = {
  learner: string;
  name: string;
  code: string;
};

export type MakingProgress = {
  stage: string;
  done: number;
  total: number;
};

export type Mark = {
  value: string;
  place: number;
};

export type Match = {
  row: number;
  kind: "new" | "moved" | "back" | "renamed" | "same";
  pupil: Enrolled | null;
  by_id: boolean;
  could_be: Enrolled[];
};

export type MatchView = {
  round: number;
  table: number;
  first: number;
  second: number | null;
  plate: boolean;
  outcome: "first" | "second" | "draw" | "not_played" | null;
  walkover: boolean;
  draws: number;
  room: string | null;
  scores: [number, number] | null;
};

export type Matching = {
  matches: Match[];
  gone: Enrolled[];
  is_whole: boolean;
};

export type Mended = {
  left_in: string[];
};

export type Misconception = {
  kind: "power_as_product" | "power_swapped" | "left_to_right" | "brackets_ignored" | "added_first" | "multiplied_first" | "subtraction_reversed" | "division_reversed" | "added_for_times" | "neighbouring_fact" | "digits_swapped";
  headline: string;
  who: WhoSlipped[];
  example: string;
  value: string;
};

export type MoveScreen = {
  classes: NamedClass[];
  family: string[];
};

export type Moved = {
  left_in: string[];
  seat: number;
};

export type Name = {
  name: string;
  shown: string;
  seat: number | null;
  learner: string | null;
};

export type NamedClass = {
  id: string;
  name: string;
};

export type NamedGameInput = {
  name: string;
};

export type NamedRulesInput = {
  game: string;
  name: string;
};

export type NamedSettingsInput = {
  name: string;
  settings: Record<string, unknown>;
  names: string[];
};

export type Needing = {
  learner: string;
  name: string;
};

export type NetworkScreen = {
  address: string | null;
  others: string[];
  port: number;
  causes: string[];
};

export type NewAvatarInput = {
  learner_id: string;
  avatar: "fox" | "cat" | "panda" | "owl" | "bear" | "rabbit" | "penguin" | "koala" | "lion" | "frog" | "octopus" | "pig";
};

export type NewCheckInput = {
  class_id: string;
  due: DueDateInput;
  topic?: "sums" | "tables" | "powers";
};

export type NewClassInput = {
  pupils?: string[];
  register_ids?: string[];
  name: string;
  year?: number | null;
  settings?: Record<string, unknown>;
};

export type NewCoverInput = {
  class_id: string;
  until: number;
};

export type NewDueDateInput = {
  class_id: string;
  homework_id: string;
  due: DueDateInput;
};

export type NewGoInput = {
  learner_id: string;
  settings: Record<string, unknown>;
};

export type NewHomeworkInput = {
  class_id: string;
  due: DueDateInput;
  topic?: "sums" | "tables" | "powers";
  mode?: "closest" | "ways" | "drill" | "six";
  length?: number;
  fitted?: boolean;
  group?: "support" | "core" | "stretch" | null;
  pupils?: string[] | null;
  tables?: number[];
  year_four?: boolean;
};

export type NewLessonInput = {
  class_id: string;
  settings?: Record<string, unknown> | null;
};

export type NewMadeGameInput = {
  learner_id: string;
  game: string;
  topic?: "sums" | "tables" | "powers";
  partner?: string | null;
};

export type NewPairingInput = {
  room_id: string;
  game: string;
  settings?: Record<string, unknown>;
  odd?: "bot" | "team";
  evenly?: boolean;
  chosen?: [number, number][];
  made_for?: "pair" | "class" | null;
  tables?: number[];
};

export type NewPasswordInput = {
  old: string;
  password: string;
};

export type NewPlanInput = {
  class_id: string;
  settings: Record<string, unknown>;
};

export type NewPostInput = {
  person: string;
  class_id: string;
  post?: "teacher" | "assistant";
  until?: number | null;
};

export type NewPupilsInput = {
  pupils?: string[];
  register_ids?: string[];
  class_id: string;
};

export type NewRunInput = {
  learner_id: string;
  topic?: "sums" | "tables" | "powers";
  tables?: number[];
};

export type NewSlipHomeworkInput = {
  class_id: string;
  due: DueDateInput;
  slip: "power_as_product" | "power_swapped" | "left_to_right" | "brackets_ignored" | "added_first" | "multiplied_first" | "subtraction_reversed" | "division_reversed" | "added_for_times" | "neighbouring_fact" | "digits_swapped";
  pupils: string[];
};

export type NewStaffInput = {
  name: string;
  administrator?: boolean;
};

export type NewTournamentInput = {
  learners?: string[];
  seats?: number[];
  names?: string[];
  name: string;
  game: string;
  settings?: Record<string, unknown>;
  format?: "all_play_all" | "swiss" | "knockout";
  class_id?: string | null;
  lesson?: string | null;
};

export type NewTournamentScreen = {
  games: GameInfo[];
  candidates: Candidate[];
  class_id: string | null;
  lesson: string | null;
  topic: "sums" | "tables" | "powers";
};

export type NewYearInput = {
  classes: NextYearInput[];
};

export type NextGame = {
  table: number;
  opponent: string | null;
};

export type NextLevel = {
  level: LevelView;
  why: "onward" | "leap" | "again" | "warm_up";
  title: string;
  is_new_stage: boolean;
};

export type NextYearInput = {
  class_id: string;
  name: string | null;
};

export type Nickname = {
  name: string;
};

export type NicknameInput = {
  name: string;
};

export type Nothing = Record<string, never>;

export type NothingInput = Record<string, never>;

export type Offer = {
  title: string;
  score: Score;
  in_stars: boolean;
  same_dice: boolean;
};

export type OfferedSeat = {
  seat: number;
  name: string;
  listed: boolean;
  taken: boolean;
};

export type OnDayInput = {
  day: string;
  learner?: string | null;
};

export type OneRoundInput = {
  tournament_id: string;
  round: number;
};

export type Opened = {
  id: string;
};

export type OpenedLevel = {
  id: string;
  now_aloud: boolean;
};

export type OpeningInput = {
  game: string;
  settings?: Record<string, unknown>;
  players?: PlayerInput[];
  start?: boolean;
};

export type OwnAddress = {
  lasting: string | null;
  reach: "this_computer" | "this_network" | "anywhere" | "untried";
};

export type OwnGrid = {
  topic: "sums" | "tables" | "powers";
  title: string;
  cells: GridCell[];
  known: number;
  placed: boolean;
};

export type OwnHomeworkInput = {
  learner_id: string;
  homework_id: string;
};

export type OwnPlace = {
  tournament: string;
  game: string;
  at: number;
  finished: boolean;
  place: number | null;
  players: number;
  won: number;
  drawn: number;
  lost: number;
  next: NextGame | null;
  walkover_from: string | null;
};

export type PagePathInput = {
  path: string;
};

export type PaperTickInput = {
  class_id: string;
  homework_id: string;
  learner: string;
  on_paper: boolean;
};

export type ParentsPaperInput = {
  class_id: string;
  learner?: string | null;
};

export type Period = {
  period: number;
  round: number | null;
  answers: number;
  latest: string | null;
  together: "race" | "board" | null;
};

export type PieceInput = {
  upload: string;
  size: number;
  at: number;
  piece: Blob;
};

export type Place = {
  entrant: number;
  place: number;
  points: number;
  tie_break: number;
  won: number;
  drawn: number;
  lost: number;
};

export type PlanChangeInput = {
  class_id: string;
  plan: string;
  settings?: Record<string, unknown> | null;
  first?: boolean;
};

export type PlannedLesson = {
  id: string;
  settings: Settings;
};

export type Planner = {
  id: string;
  name: string;
  may_plan: boolean;
};

export type PlayerInput = {
  name?: string;
  bot?: number | null;
  learner?: string | null;
};

export type PlayerScore = {
  name: string;
  score: number;
};

export type PollInput = {
  lines: LineInput[];
};

export type Power = {
  name: string;
  value: number;
  grasp: "new" | "shaky" | "growing" | "known";
};

export type PowerTable = {
  target: number;
  powers: string[];
  products: string[];
  near: string[];
  scaled: string[];
  stepped: string[];
  split: string[];
  hits: Hit[];
  chances: number;
  throws: number;
};

export type PracticeScreen = {
  modes: PresetDescription[];
  targets: number[];
  unfinished: Record<string, string>;
  topics: TopicChoice[];
  suited: Record<string, "sums" | "tables" | "powers">;
};

export type PresetDescription = {
  name: string;
  title: string;
  blurb: string;
  settings: Record<string, unknown>;
};

export type PrintScreen = {
  sheets: SheetInfo[];
  lesson: string | null;
  paper: string;
  code: string;
  topic: "sums" | "tables" | "powers";
  tables: number[];
};

export type PrintUpdate = {
  progress?: MakingProgress;
  made?: Printed;
  refusal?: Refusal;
};

export type Printed = {
  files: string[];
  summary: string;
  warnings: string[];
};

export type PrivacyScreen = {
  backup_days: number;
};

export type PrivateTable = {
  places: Place[];
  ratings: Record<string, number>;
};

export type PrizeOnShow = {
  name: string;
  place: "head" | "eyes" | "neck" | "island";
  stars: number;
};

export type PrizesScreen = {
  learner: LearnerSummary;
  purse: Purse;
  prizes: PrizeOnShow[];
};

export type ProgressExportInput = {
  class_id: string;
  file: string;
};

export type ProgressProgress = {
  level: number;
  stars: number;
  puzzles: number;
  needs: number[];
  powers: Power[];
  operations: Skill[];
  slips: [string, number][];
  goes: Go[];
  games: number;
  wins: number;
  lessons: number;
  lately: Recent[];
};

export type ProgressScreen = {
  learner: LearnerSummary;
  may_practise: boolean;
  progress: ProgressProgress;
  topic: "sums" | "tables" | "powers";
  titles: Record<string, string>;
};

export type ProposedSettingsInput = {
  name: string;
  settings: Record<string, unknown>;
};

export type Prospect = {
  class_id: string;
  name: string;
  pupils: number;
  next_name: string;
  fate: "up" | "leaves" | "stays";
};

export type Pupil = {
  id: string;
  name: string;
  extra_seconds: number;
  group: "support" | "core" | "stretch";
  register_id: string | null;
};

export type PupilAtSeatInput = {
  room_id: string;
  seat: number;
  learner?: string | null;
};

export type PupilChangeInput = {
  class_id: string;
  learner: string;
  name: string;
  extra_seconds: number;
};

export type PupilEvidence = {
  learner: string;
  name: string;
  skills: SkillFigure[];
  rolls: number[];
  homework: HomeworkDone;
  first_check: number | null;
  latest_check: number | null;
  check_trend: "up" | "down" | "unclear" | "too_little";
};

export type PupilFacts = {
  learner: string;
  name: string;
  needs: number[];
  shakiest: string[];
  grid: (("new" | "shaky" | "growing" | "known")[])[];
};

export type PupilMoveInput = {
  class_id: string;
  learner: string;
  to: string;
};

export type PupilPlaces = {
  learner: string;
  name: string;
  places: (OwnPlace | null)[];
  ratings: GameRating[];
};

export type PupilReport = {
  seat: number;
  name: string;
  learner: string | null;
  stars: number;
  marks: number;
  right: number;
  wrong: number;
  rounds: (Work | null)[];
  guest: string;
  games: GameWork[];
};

export type PupilRow = {
  player: string;
  learner: string | null;
  name: string;
  rounds: number;
  stars: number;
  marks: number;
  right: number;
  wrong: number;
  lessons: (Attended | null)[];
};

export type PupilStatus = {
  learner: string;
  name: string;
  status: "done" | "started" | "late" | "not_begun";
  done_late: boolean;
  on_paper: boolean;
  puzzles: number;
  stars: number;
  score: number | null;
  missed: string[];
};

export type Purse = {
  stars: number;
  owned: string[];
  choices: number;
  since: number;
  next_at: number | null;
};

export type QuestionInput = {
  dice: number[];
  ops?: string;
  use?: "all" | "some" | "any";
  whole?: boolean;
  free_powers?: boolean;
  target: string;
};

export type Reading = {
  typeset: string;
};

export type Recent = {
  room: string;
  game: string;
  at: number;
  outcome: "won" | "drew" | "lost" | null;
  stars: number;
};

export type RecoveryInput = {
  code: string;
  borrowed?: boolean;
};

export type Refusal = {
  code: string;
  message: string;
  span: [number, number] | null;
  field: string | null;
};

export type RegisterChanges = {
  new_classes: string[];
  matching: Matching;
  seen: string;
};

export type RegisterRegisterInput = {
  class_id?: string | null;
  rows: ListedInput[];
};

export type RegroupingInput = {
  class_id: string;
  groups: Record<string, "support" | "core" | "stretch">;
};

export type RematchInput = {
  room_id: string;
  bot?: number | null;
};

export type RenamingInput = {
  name: string;
  learner_id: string;
};

export type ReportFileInput = {
  room_id: string;
  choices: Record<string, unknown>;
};

export type ReportOrderInput = {
  room_id: string;
  choices: Record<string, unknown>;
  wanted: "preview" | "pdf";
};

export type ReportScreen = {
  report: LessonReport | ClassReport;
  class_id: string | null;
  going_over: Misconception[];
};

export type ReviewScreen = {
  id: string;
  game: string;
  settings: unknown;
  names: Record<string, string>;
  bots: number[];
  steps: unknown[];
  at_table: boolean;
};

export type RoomScreen = {
  id: string;
  info: GameInfo;
};

export type RoundReport = {
  number: number;
  target: number;
  target_typeset: string;
  dice: number[];
  best_away: string;
  best: string;
  took_part: number;
  stars: number[];
  found: [string, number][];
  missed: string[];
  called_out: Work | null;
};

export type RulesLink = {
  url: string;
  qr: string;
};

export type RulesToKeepInput = {
  game: string;
  name: string;
  settings: Record<string, unknown>;
  beside?: boolean;
};

export type SaidInput = {
  room_id: string;
  private?: boolean;
  seen?: string | null;
  text: string;
};

export type SavedGame = {
  id: string;
  title: string;
  status: string;
  hosted: boolean;
  updated_at: number;
  players: PlayerScore[];
  learners: string[];
};

export type SchoolClass = {
  activity: Activity;
  posts: Appointment[];
};

export type SchoolScreen = {
  classes: SchoolClass[];
  staff: StaffMember[];
  own: string[];
  families: Record<string, string[]>;
};

export type Score = {
  points: number;
  against: number | null;
  turns: number | null;
  ending: "resigned" | "lost" | "drew" | "won";
};

export type ScoreLink = {
  offer: Offer;
  url: string;
  reach: "this_computer" | "this_network" | "anywhere";
  to_beat: Score | null;
  verdict: "beaten" | "matched" | "missed" | null;
  wins_no_stars: boolean;
};

export type SeatedAs = {
  seat: number;
  name: string;
  learner: string | null;
};

export type Second = {
  folder: string;
  is_there: boolean;
  copied_at: number | null;
  trouble: string | null;
};

export type SecondFolderInput = {
  folder: string;
};

export type Secret = {
  code: string;
};

export type SecretInput = {
  code: string;
};

export type SequenceScreen = {
  weeks: WeekInfo[];
  saved: Planner | null;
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

export type SettingsDescription = {
  fields: Record<string, FieldDescription>;
  presets: PresetDescription[];
};

export type SharedRulesInput = {
  name: string;
  settings: Record<string, unknown>;
  title?: string;
};

export type SheetInfo = {
  name: string;
  fields: Record<string, FieldDescription>;
  rules: GameInfo | SettingsDescription | null;
};

export type SheetOrderInput = {
  name: string;
  wanted: "preview" | "pdf";
  choices: Record<string, unknown>;
};

export type Shelf = {
  badges: Badge[];
  kept: ("bullseye" | "brackets" | "power" | "below_zero" | "fraction" | "five_ways" | "thousand" | "zero_power" | "law")[];
  bests: Best[];
  trophies: ShelvedTrophy[];
  purse: Purse;
  stars_in: Record<string, number>;
};

export type ShelvedTrophy = {
  game: string;
  against: string | null;
  wins: number;
  room: string;
};

export type SignInScreen = {
  on_private_line: boolean;
};

export type SignedIn = {
  name: string;
  administrator: boolean;
  has_password: boolean;
  left_behind: string[];
};

export type SigningOutInput = {
  learner: string;
};

export type Skill = {
  name: string;
  percent: number | null;
  tries: number;
  grasp: "new" | "shaky" | "growing" | "known";
};

export type SkillFigure = {
  percent: number | null;
  answers: number;
  at_first: number | null;
  trend: "up" | "down" | "unclear" | "too_little";
};

export type SlipPaperInput = {
  slip: "power_as_product" | "power_swapped" | "left_to_right" | "brackets_ignored" | "added_first" | "multiplied_first" | "subtraction_reversed" | "division_reversed" | "added_for_times" | "neighbouring_fact" | "digits_swapped";
};

export type StaffChangeInput = {
  name: string;
  administrator?: boolean;
  person: string;
};

export type StaffInvitation = {
  person: string;
  code: string;
};

export type StaffMember = {
  person: string;
  name: string;
  administrator: boolean;
  has_password: boolean;
};

export type StageScreen = {
  stage: StageView;
  units: LevelView[][];
  test: LevelView;
  next: NextLevel | null;
};

export type StageView = {
  name: "adding" | "taking_away" | "times" | "sharing" | "brackets" | "squares" | "cubes" | "higher_powers" | "bases" | "exponents" | "near_misses" | "fractions";
  number: number;
  title: string;
  blurb: string;
  bot: Level;
  status: "locked" | "open" | "finished";
  passed: number;
  levels: number;
};

export type StintSummary = {
  stint: number;
  came_as: Name | null;
  is_here: boolean;
  periods: Period[];
};

export type Stretch = {
  numbers: string[];
  made: boolean[];
  fractions: Mark[] | null;
  count: number | null;
  least: string | null;
  most: string | null;
  before: string | null;
  after: string | null;
};

export type StrikingInput = {
  room_id: string;
  number: number;
  struck?: boolean;
};

export type Suggestion = {
  group: "support" | "core" | "stretch";
  rolls: number;
  stars: number | null;
};

export type TableNeed = {
  table: number;
  title: string;
  who: Needing[];
};

export type TakingInput = {
  link: string;
  name?: string;
  learner?: string | null;
};

export type TeacherScreen = {
  info: GameInfo;
  classes: ClassSummary[];
  archived: ClassSummary[];
  taught: LessonList;
};

export type ThisWasReallyInput = {
  room_id: string;
  seat: number;
  stints: number[];
  since?: number;
  also_in?: string[];
  other_seat?: number | null;
  learner?: string | null;
  name?: string;
};

export type TopicChoice = {
  name: "sums" | "tables" | "powers";
  title: string;
};

export type TournamentPaperInput = {
  tournament_id: string;
  part: "pairings" | "bracket" | "leaders" | "standings" | "certificates";
};

export type TournamentStarted = {
  id: string;
};

export type TournamentSummary = {
  id: string;
  name: string;
  game: string;
  at: number;
  players: number;
  round: number;
  finished: boolean;
  winners: string[];
};

export type TournamentView = {
  id: string;
  name: string;
  game: string;
  format: "all_play_all" | "swiss" | "knockout";
  class_id: string | null;
  lesson: string | null;
  code: string | null;
  round: number;
  rounds: number | null;
  complete: boolean;
  finished: boolean;
  undecided: number;
  to_seat: boolean;
  final_round: number | null;
  tie_breaks: string;
  entrants: EntrantView[];
  matches: MatchView[];
  cup: Box[];
  plate: Box[];
  leaders: Place[];
  winners: number[];
  plate_winner: number | null;
  cleverest: CleverWay | null;
};

export type Try = {
  equation: string;
  right: boolean;
  away: string | null;
  note: string | "";
  seconds: number | null;
  slip_kind: "power_as_product" | "power_swapped" | "left_to_right" | "brackets_ignored" | "added_first" | "multiplied_first" | "subtraction_reversed" | "division_reversed" | "added_for_times" | "neighbouring_fact" | "digits_swapped" | null;
  step: string;
};

export type TypedInput = {
  text: string;
  dice?: number[];
};

export type TypedResultInput = {
  tournament_id: string;
  round: number;
  table: number;
  players?: [number, number] | null;
  outcome: "first" | "second" | "draw" | "not_played" | null;
  walkover?: boolean;
  draws?: number | null;
  agreed?: number | null;
};

export type UnderName = {
  own: Name;
  stints: StintSummary[];
  corrections: Undoable[];
  others: Name[];
  later: LaterLesson[];
};

export type Undoable = {
  number: number;
  source: Name;
};

export type UndoneGame = {
  round: number;
  players: number[];
};

export type UploadedInput = {
  upload: string;
};

export type Upset = {
  revision: number;
  games: UndoneGame[];
  champions: number[];
};

export type Verdict = {
  right: boolean;
  equation: Explained | null;
  stated: string | null;
  away: string | null;
  same_as: string | null;
  message: string | null;
  span: [number, number] | null;
  advice: string | null;
};

export type WaitingHomework = {
  id: string;
  kind: "homework" | "check";
  due_day: string;
  late: boolean;
  done: number;
  length: number;
};

export type WantedCardsInput = {
  class_id: string;
  learner?: string | null;
};

export type WantedKeyInput = {
  kind: "recovery" | "link";
  room_id?: string | null;
};

export type WayIn = {
  address: string | null;
  qr: string | null;
  same_network: boolean;
  in_container: boolean;
  can_open: boolean;
  seems_blocked: boolean;
  can_close: boolean;
  can_quit: boolean;
  adapters: Adapter[];
};

export type Ways = {
  target: string;
  away: string;
  ways: Explained[];
  complete: boolean;
};

export type WearingInput = {
  learner_id: string;
  prize: string;
  on: boolean;
};

export type WeekFigure = {
  monday: string;
  percent: number | null;
  answers: number;
};

export type WeekFileInput = {
  week: number;
  file: "note.pdf" | "worksheet.pdf";
};

export type WeekInfo = {
  number: number;
  title: string;
  aim: string;
  example: string;
  settings: Record<string, unknown>;
};

export type WhoSlipped = {
  name: string;
  learner: string | null;
  times: number;
};

export type WhoseTournamentsInput = {
  class_id?: string | null;
  most?: number;
};

export type Winnings = {
  purse: Purse;
  avatar: string;
  may_choose: boolean;
};

export type Work = {
  stars: number;
  marks: number;
  best: string | null;
  tries: Try[];
  dice: number[];
  hints: number;
};
