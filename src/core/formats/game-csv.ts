import type { WrittenShots } from '../model/file-format';
import { InputError } from '../model/input-error';
import { recordOf } from '../sports';
import type { GAME_FORMATS } from './catalogue';
import { tableCsv } from './csv';
import type { FileShot } from './shot-file';

/** One table of all the charted games among the shots, with each row's game by its name. */
export function gameCsv(name: (typeof GAME_FORMATS)[number], shots: FileShot[]): WrittenShots {
  const games = shots.flatMap(({ scenario }, at) => {
    const [headings, ...rows] = recordOf(scenario)?.table(name) ?? [];
    return headings ? { title: scenario.name || `Game ${at + 1}`, headings, rows } : [];
  });
  if (games.length === 0) throw new InputError(`${name} is a table of a charted game, and no shot here has a "chart"`);
  // A game with extra ends has more columns.
  const all = games.map(({ headings }) => headings).reduce((most, each) => (each.length > most.length ? each : most));
  const rows = games.flatMap(({ title, headings, rows }) =>
    rows.map((row) => [title, ...all.map((heading) => row[headings.indexOf(heading)])]),
  );
  const others = shots.length - games.length;
  const warnings = others > 0 ? [`left out as no charted game: ${others} of the ${shots.length} shots`] : [];
  return { text: tableCsv([['Game', ...all], ...rows]), warnings };
}
