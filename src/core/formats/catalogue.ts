export interface FormatInfo {
  /** For menus and dialogs. */
  title: string;
  extension: string;
  /** It holds one shot. A diagram holds more if it is told how to put them together. */
  single: boolean;
}

/** What Shotbench writes. Where several share an extension, the first is the one that a file's name implies. */
export const FORMATS = {
  scenario: { title: 'Scenario (JSON)', extension: 'json', single: true },
  sequence: { title: 'Sequence (JSON)', extension: 'json', single: false },
  jsonl: { title: 'Scenarios (JSON Lines)', extension: 'jsonl', single: false },
  pooltool: { title: 'For pooltool (JSON)', extension: 'json', single: false },
  code: { title: 'Share code', extension: 'txt', single: false },
  events: { title: 'Events (CSV)', extension: 'csv', single: false },
  paths: { title: 'Sampled paths (CSV)', extension: 'csv', single: false },
  stones: { title: 'A charted game’s stones (CSV)', extension: 'csv', single: false },
  score: { title: 'A charted game’s line score (CSV)', extension: 'csv', single: false },
  percentages: { title: 'A charted game’s percentages (CSV)', extension: 'csv', single: false },
  svg: { title: 'Diagram (SVG)', extension: 'svg', single: true },
  png: { title: 'Diagram (PNG)', extension: 'png', single: true },
  drills: { title: 'Drill sheet (HTML, to print)', extension: 'html', single: false },
  player: { title: 'Player for a phone (HTML)', extension: 'html', single: false },
  gif: { title: 'Animation (GIF)', extension: 'gif', single: false },
} satisfies Record<string, FormatInfo>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export const GAME_FORMATS = ['stones', 'score', 'percentages'] as const satisfies FormatName[];

/** A PNG or a GIF is drawn from SVG, by whatever can draw where it is asked for. */
export type TextFormat = Exclude<FormatName, 'png' | 'gif'>;
export const TEXT_FORMATS = FORMAT_NAMES.filter((name) => name !== 'png' && name !== 'gif');

export const DIAGRAM_CHOICES = {
  style: ['cloth', 'print'],
  colourBy: ['body', 'state'],
  as: ['sequence', 'comparison'],
} as const;
export type DiagramStyle = (typeof DIAGRAM_CHOICES.style)[number];
/** How several shots share one table. */
export type Together = (typeof DIAGRAM_CHOICES.as)[number];

/** Between the samples of a path, s. */
export const DEFAULT_SAMPLE_STEP = 0.01;
/** A PNG has this many pixels for each of the SVG's, to stay sharp on a fine screen and in print. */
export const PNG_SCALE = 2;
