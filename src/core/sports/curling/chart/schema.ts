import * as z from 'zod';
import { explained } from '../../../model/fields';
import { DEFAULTS } from '../defaults';
import { FORMATS, stonesOfATeam } from '../formats';
import { FORMAT_NAMES, SIDES, TEAMS } from '../vocabulary';

/** The kinds of shot that scorers tell apart. The last, a stone thrown away on purpose, is in no percentage. */
export const CALLS = {
  draw: 'Draw',
  front: 'Front',
  guard: 'Guard',
  freeze: 'Freeze',
  raise: 'Raise',
  wick: 'Wick',
  takeout: 'Takeout',
  'hit-and-roll': 'Hit and roll',
  clearing: 'Clearing',
  double: 'Double takeout',
  promotion: 'Promotion takeout',
  through: 'Through',
} as const;
export type Call = keyof typeof CALLS;

export const BEST_GRADE = 4;
export const MOST_ENDS = 20;
const MOST_PLAYERS = 5;
const MOST_POINTS = stonesOfATeam('fours');

const team = (title: string, description: string): z.ZodEnum<{ red: 'red'; yellow: 'yellow' }> =>
  explained(z.enum(TEAMS), { title, description });

const metres = z.number().min(-50).max(50);
const places = (title: string): z.ZodArray<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>> =>
  explained(z.array(z.tuple([metres, metres])).max(MOST_POINTS), {
    title,
    description: "Where the team's stones in play lie, each as [x, y].",
    unit: 'm',
  });
const diagramFields = { red: places('Red stones'), yellow: places('Yellow stones') };

const throwSchema = z.strictObject({
  call: explained(z.enum(Object.keys(CALLS) as [Call]), { title: 'Call', description: 'The kind of shot.' }).optional(),
  turn: explained(z.enum(['clockwise', 'anticlockwise']), {
    title: 'Turn',
    description: "Clockwise is a right-hander's in-turn.",
  }).optional(),
  grade: explained(z.int().min(0).max(BEST_GRADE), {
    title: 'Grade',
    description: 'From 0 for a miss to 4 for a shot made as it was called.',
  }).optional(),
  player: explained(z.int().min(1).max(MOST_PLAYERS), {
    title: 'Player',
    description: 'Who threw, by their place in the list of players. Default: by the order of delivery.',
  }).optional(),
  ...diagramFields,
});

const endSchema = z.strictObject({
  hammer: team('Hammer', 'Default: as the rules give it after the end before, and yellow in the first.').optional(),
  powerPlay: explained(z.enum(SIDES), {
    title: 'Power play',
    description: 'Its side, as the thrower sees it.',
  }).optional(),
  placed: explained(z.strictObject(diagramFields), {
    title: 'Placed stones',
    description: 'In mixed doubles. Default: on their usual marks.',
  }).optional(),
  throws: explained(z.array(throwSchema).max(FORMATS.fours.stonesInAnEnd), {
    title: 'Throws',
    description: 'In order, each with the position that it left.',
  }),
  scored: explained(z.int().min(-MOST_POINTS).max(MOST_POINTS), {
    title: 'Scored',
    description: 'By the team with the hammer; a steal is negative. Default: the count of the last position.',
  }).optional(),
});

const name = z.string().max(60);
const lineup = (
  title: string,
): z.ZodObject<{ name: z.ZodOptional<z.ZodString>; players: z.ZodOptional<z.ZodArray<z.ZodString>> }, z.core.$strict> =>
  explained(
    z.strictObject({
      name: explained(name, { title: 'Name', description: "The team's name." }).optional(),
      players: explained(z.array(name).max(MOST_PLAYERS), {
        title: 'Players',
        description: 'Their names, in the order of delivery.',
      }).optional(),
    }),
    { title, description: 'Who plays with these stones.' },
  );

export const chartSchema = explained(
  z
    .strictObject({
      format: explained(z.enum(FORMAT_NAMES), {
        title: 'Format',
        description: 'Of the charted game.',
        default: DEFAULTS.format,
      }).optional(),
      ends: explained(z.int().min(1).max(12), {
        title: 'Ends',
        description: 'The length of the game, without extra ends.',
        default: DEFAULTS.ends,
      }).optional(),
      red: lineup('Red').optional(),
      yellow: lineup('Yellow').optional(),
      played: explained(z.array(endSchema).min(1).max(MOST_ENDS), {
        title: 'Ends played',
        description: 'In order, the one under way included.',
      }),
      conceded: team('Conceded', 'The team that gave up the game.').optional(),
    })
    .refine(
      ({ format = DEFAULTS.format, played }) =>
        played.every(({ throws }) => throws.length <= FORMATS[format].stonesInAnEnd),
      'an end of mixed doubles has only 10 throws',
    )
    .refine(
      ({ format = DEFAULTS.format, played }) =>
        played.every(({ scored = 0 }) => Math.abs(scored) <= stonesOfATeam(format)),
      'a team of mixed doubles can score at most 6 in an end',
    ),
  { title: 'Chart', description: 'A game that was really played, stone by stone. It has no effect on the run.' },
);

export type Chart = z.infer<typeof chartSchema>;
export type ChartedEnd = z.infer<typeof endSchema>;
export type ChartedThrow = z.infer<typeof throwSchema>;
export type Diagram = Pick<ChartedThrow, 'red' | 'yellow'>;
