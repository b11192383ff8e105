import type { Cell } from '../../../core/formats/csv';
import { sportName } from '../../../core/sports';
import { gameOf, rulingOn } from '../../../core/sports/billiards/rules/games';
import { observe } from '../../../core/sports/billiards/rules/observe';
import { seatOf } from '../../../core/sports/billiards/rules/referee';
import { scoreAfter } from '../../../core/sports/billiards/rules/standing';
import { billiardsVerdict } from '../../../core/sports/billiards/rules/verdict';
import type { BilliardsScenario } from '../../../core/sports/billiards/schema';
import { call } from '../../bridge';
import { saveCsv } from '../../plot/export';
import type { Feature } from '../../slots/feature';
import { currentScenario, useDocument } from '../../state';
import { currentSequence } from '../../state/sequence';

/** A row for each shot of the open sequence, or for the open shot, with the score that it leaves. */
async function exportScoreSheet(): Promise<void> {
  const alone = { scenario: currentScenario(), run: useDocument.getState().storedRun, stale: false };
  const { name = 'Shot', shots } = currentSequence() ?? { name: alone.scenario.name, shots: [alone] };
  const rows: Cell[][] = [['Shot', 'Player', 'What happens', 'Score of player 1', 'Score of player 2', 'Stale']];
  for (const [at, shot] of shots.entries()) {
    const scenario = shot.scenario as BilliardsScenario;
    const [game, run] = [gameOf(scenario), shot.run ?? (await call('simulate', { scenario }))];
    const score = game ? scoreAfter(game, rulingOn(observe(scenario, run))) : ['', ''];
    const { sentence } = billiardsVerdict(scenario, run);
    rows.push([at + 1, game ? seatOf(game) + 1 : '', sentence, ...score, shot.stale ? 'yes' : '']);
  }
  await saveCsv(`${name} score sheet`, rows);
}

export const scoreSheetFeature: Feature = {
  commands: [
    {
      id: 'export.scoreSheet',
      label: 'Score sheet (CSV)…',
      menu: 'file',
      group: 'export',
      shown: () => sportName(currentScenario()) === 'billiards' && currentScenario().game !== undefined,
      run: exportScoreSheet,
    },
  ],
};
