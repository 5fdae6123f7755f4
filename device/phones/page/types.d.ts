// The messages between the box and the page, for `make lint` alone: no browser is sent this file.
// The views are those of device/model/view.py, with their words looked up and each None or False left out.

/** Polygons in a square of 100, from device/screens/shapes.py. gateway/site.py writes them in. */
declare const SHAPES: { seats: string[]; burst: string; crown: string };

/** Only Safari has it, from 16.4. */
interface Navigator { audioSession?: { type: string } }

interface Option {
  id: string;
  text: string;
  on?: string;
  role?: "digit" | "clear" | "name" | "minor" | "big" | "own";
  tile?: Tile;
}

interface Shape { colour: string; points: [x: number, y: number][] }
interface Label { colour: string; signs: string; x: number; y: number; size: number }
interface Tile { line: string; shapes: Shape[]; labels: Label[] }

interface Face {
  label: string;
  kind: "number" | "classic" | "rainbow" | "shadow" | "action" | "back" | "gap";
  colour?: number;
  use?: "held" | "unused" | "add" | "subtract" | "double";
  locked?: boolean;
  marked?: boolean;
  note?: string;
  place?: number;
  short?: string;
  wrong?: boolean;
}

interface Movement { kind: string; source: string; target: string; leaves_as: Face; lands_as: Face; at: number; seconds: number; covers: Face }

interface Chip { seat: number; name: string; state: "in" | "out" | "blinking"; value?: string }
interface Row { place: string; calculation: string; result?: string; points: string; claimed_by: number[]; note?: string; terms: number[] }
interface Rung { chip: Chip; place?: number; total: number; won?: number; was: number; mates: number[] }
interface PlayerAward { chip: Chip; award: string; wins?: number }
interface Combo { chip: Chip; faces: Face[] }
interface Timer { began_at: number; ends_at: number }
interface Invite { modules: string[]; address: string; code: string; lines: string[] }

interface Banner { is: "Banner"; headline: string; mood: "calm" | "count" | "boom"; seat?: number }
interface Cards { is: "Cards"; faces: Face[]; chips: Chip[]; bonus?: string; bonus_means?: string }
interface Seats { is: "Seats"; chips: Chip[] }
interface Target { is: "Target"; target: number; hand: Face[]; seconds: number; hurry: number }
interface Solutions { is: "Solutions"; rows: Row[]; current?: number; chips: Chip[]; arriving?: boolean }
interface Standings { is: "Standings"; rungs: Rung[]; podium?: boolean; record?: string; awards: PlayerAward[]; tally?: string; contenders: Rung[]; notes: string[] }
interface Combos { is: "Combos"; combos: Combo[]; acting?: number; discard?: Face; held?: Face; cards_left: number }
interface Sum { is: "Sum"; written: string; faces: Face[]; mood: "open" | "right" | "wrong"; dots: number[]; stars: boolean[]; to_come: number }
interface Bar { percent: number; label: string }
interface Chart { is: "Chart"; step: number; steps: number; step_name: string; bars: Bar[]; caption: string }
type Layout = Banner | Cards | Seats | Target | Solutions | Standings | Combos | Sum | Chart;

interface View {
  title: string;
  body?: Layout;
  corner?: string;
  lines: string[];
  game?: string;
  timer?: Timer;
  seat_hint?: string;
  big_hint?: string;
  hold_hint?: string;
  invite?: Invite;
  movements: Movement[];
  last_move?: string;
}

/** What one seat sees and may choose. */
interface ViewMessage {
  t: "view";
  seat: number;
  view: View;
  options: Option[];
  cursor: string | null;
  revision: number;
  awaited: boolean;
  race: boolean;
  /** Whether the race's button has its place kept, be it on show or not. */
  race_place: boolean;
  /** The names of those whose phones have dropped. */
  away: string[];
  watching: string | null;
  latecomers: string[];
  pauses: boolean;
  rules: boolean;
  barred: boolean;
  notices: string[];
  tips: string[];
}

/** Who this phone is, once the box has let it in. Only a host is sent `phones`, `everyone` and `chairs`. */
interface You {
  t: "you";
  token: string;
  number: number;
  seat: number | null;
  name: string;
  host: boolean;
  asking: boolean;
  host_code: boolean;
  people: string[];
  moves: number[];
  invite: Invite | null;
  hotspot: Invite | null;
  phones?: [number: number, seat: number | null, label: string, connected: boolean][];
  everyone?: string[];
  chairs?: [seat: number, name: string][];
}

interface NotAdmitted { t: "you"; token?: undefined; seat?: undefined }
interface TuneMessage { t: "tune"; notes: [hertz: number, seconds: number][]; timbre: string; volume: number }
interface SpeakMessage { t: "speak"; text: string; volume: number }
interface Ping { t: "ping"; at: number }

type FromBox =
  | ViewMessage
  | You
  | NotAdmitted
  | TuneMessage
  | SpeakMessage
  | { t: "words"; language: string; words: Record<string, string> }
  | { t: "refused"; why: string };

/** FROM_PHONE in device/phones/protocol.py. Times are in seconds. */
type ToBox =
  | { t: "hello"; token: string; code: string }
  | { t: "sit"; name: string }
  | { t: "move"; seat: number }
  | { t: "table" }
  | { t: "stand" }
  | { t: "choose"; id: string; revision: number }
  | { t: "press"; big: boolean; at: number }
  | { t: "host"; code: string }
  | { t: "pause" }
  | { t: "rules" }
  | { t: "name"; seat: number; name: string }
  | { t: "rename"; person: string; name: string }
  | { t: "forget"; person: string }
  | { t: "remove"; phone: number }
  | { t: "new-code" }
  | { t: "pong"; ping: number; at: number };

interface State {
  words: Record<string, string>;
  you: You | NotAdmitted | null;
  seatView: ViewMessage | null;
  connected: boolean;
  /** A race's button stays while its verdict shows, or a runner-up would hit what took its place. */
  raceHint: string | null;
  refusal: string;
  sheetOpen: boolean;
  /** Something that was tapped once, and needs a second tap. */
  picked: string | null;
}

type Absent = undefined | null | false;
type Child = Node | string | number | Absent | Child[];
type Classes = (string | 0 | Absent)[];
type Attributes = { class?: Classes; [name: string]: string | number | Absent | Classes };

/** Draws the thing at a place, such as "card:0:1". It is a button if an option is on that place. */
type Offer = (on: string, classes: string, label: string | null, ...children: Child[]) => Element;
