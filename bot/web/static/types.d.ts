// What the server sends (bot/web/views/). Only tsc reads this file.
// A game's view also has its `language`, and a message with words has their `spellings`.

type Tiles = { tiles: string[]; width: number }; // Width 0 is a scramble's ring.
type Placing = [cell: number, tile: string];
type OwnList = {
  words: [word: string, points: number][];
  fine: number;
  notice: string;
  team: string;
  par: number | null;
};
type Language = { code: string; letters: string; folds: Record<string, string> };
type Party = { leader: string; youLead: boolean };
type Invitation = { code: string; address: string | null; qr: string | null };
type Seated = { id: number; name: string; you: boolean; isHere: boolean; leads: boolean };
type RoomSummary = Invitation & { players: Seated[] };
type Base = { key: string; party: Party | null; room?: RoomSummary };

type Progress = Partial<OwnList> & {
  key: string;
  endsAt: number;
  players: number;
  runners: {
    name: string;
    words: number;
    points: number | null;
    you: boolean;
    team: string;
    par: number | null;
  }[];
  teamCount: number;
  teamWords: string[];
  veiled: string[];
};
type RoundView = Base &
  Progress &
  OwnList & {
    title: string;
    rules: string;
    startsAt: number;
    seconds: number;
    grace: number;
    isSecret: boolean;
    mayStop: boolean;
    goals: number[];
    board: Tiles;
  };
type Standing = {
  name: string;
  you: boolean;
  place: number | null;
  total: number;
  words: number;
  gain: number;
  par: number | null;
  team: string;
  league: number;
  isHelped: boolean;
  doubled: string[];
  points: number;
  fine: number;
  scored: string[];
  struck: string[];
};
type Team = {
  name: string;
  you: boolean;
  place: number;
  total: number;
  gain: number;
  members: string[];
};
type ResultsView = Base & {
  title: string;
  board: Tiles;
  table: Standing[];
  teams: Team[];
  atPar: number | null;
  players: number;
  matchRound: number;
  matchLength: number;
  goal: number | null;
  teamCount: number;
  notice: string;
  found: number;
  possible: number;
  longest: string | null;
  missed: string[] | null;
  secret: string;
  rare: string[];
  veiled: string[];
  bestBefore: number | null;
  isRanked: boolean;
};
type RoomView = Base & {
  code: string;
  address: string | null;
  qr: string | null;
  choices: Record<string, string | number>;
  languages: [code: string, label: string][];
  modes: [mode: string, name: string, rule: string][];
  players: (Seated & { score: { points: number; matches: number; rounds: number } })[];
};
type Hint = {
  text: string;
  earlier: string[];
  step: number;
  tiles: string[];
  words: string[];
  look: number[];
  ruled_out: number[];
  possible: number[];
  pencilled: Placing[];
  placing: Placing | null;
};
type PuzzleBase = Base & { title: string; size: number; clues: string[]; grid: string[] };
type PuzzleView = PuzzleBase & {
  given: string[];
  tray: string[];
  letters: string[];
  traced: string[];
  startedAt: number;
  points: number;
  notice: string;
  takesBack: boolean;
  canUndo: boolean;
  hint: Hint | null;
  lesson: Hint | null;
  turn: number;
  nextStage: 1 | 2 | 3;
  nextPrice: number;
  tilePrice: number;
};
type SolutionView = PuzzleBase & {
  outcome: string;
  points: number;
  seconds: number | null;
  solvers: { name: string; you: boolean; points: number; seconds: number }[];
};
type HuntView = Base & {
  twoTileLetters: string;
  board: Tiles;
  found: string[];
  bonus: string[];
  total: number;
  left: [length: number, words: number][];
  faded: number[];
  hints: string[];
  hintsLeft: number;
  fine: number;
  notice: string;
  points: number;
  table: { name: string; you: boolean; place: number; points: number; found: number }[];
  rank: string;
  nextRank: [name: string, words: number] | null;
};
type Verdict = {
  game: string;
  word: string;
  verdict: string;
  reason?: string;
  points?: number;
  fine?: number;
  notice?: string;
  isBonus?: boolean;
};

type Tip = { heading: string; words: [word: string, worth: string][]; path: number[] };

/** One screen. It is made anew when the view's name or key changes. */
type Scene<View> = {
  root: HTMLElement;
  update?(view: View): void;
  progress?(progress: Progress): void;
  verdict?(verdict: Verdict): void;
  lesson?(lesson: { tips: Tip[] }): void;
  key?(event: KeyboardEvent): void;
  tick?(): void;
};
