import { counted } from '../../core/model/text';
import { valuesOf } from '../../core/sports/billiards/profiles/values';
import {
  isFitted,
  scoreOf,
  type CalibrationReport,
  type FitReport,
  type Score,
} from '../../core/sports/billiards/tracking/report';
import { formatNumber } from '../../core/model/units';
import { textTable } from './text-table';

const HEADINGS = ['shot', 'ball', 'start s', 'V0 m/s', 'phi °', 'theta °', 'a', 'b', 'error cm'];

const centimetres = (metres: number): string => formatNumber(100 * metres, 1);
const scoreText = ({ shots, median }: Score): string => `${centimetres(median)} cm over ${counted(shots, 'shot')}`;

function shotTable({ shots, calibration }: FitReport): string {
  const rows = shots.filter(isFitted).map(({ shot, scenario, start, rmse, heldOut, warnings }) => {
    const { ball = '', V0 = 0, phi = 0, theta = 0, a = 0, b = 0 } = scenario.cue ?? {};
    const stroke = [
      formatNumber(V0, 2),
      formatNumber(phi, 2),
      formatNumber(theta, 1),
      formatNumber(a, 2),
      formatNumber(b, 2),
    ];
    const remarks = [heldOut && 'left out', warnings && 'doubtful'];
    return [shot, ball, formatNumber(start, 3), ...stroke, centimetres(rmse), remarks.filter(Boolean).join(', ')];
  });
  return textTable([...HEADINGS, calibration ? 'calibration' : ''], rows);
}

function calibrationText({ profile, seen, heldOut, heldOutBefore }: CalibrationReport): string[] {
  const rows = valuesOf(profile).map(({ key, title, value }) => [title, key, String(value)]);
  return [
    textTable(['calibrated', 'key', 'value'], rows),
    `Median error on the shots that were fitted: ${scoreText(seen)}\n` +
      `Median error on the shots that were left out: ${scoreText(heldOut)} ` +
      `(${centimetres(heldOutBefore.median)} cm before the calibration)`,
  ];
}

/** The fits for people: a row a shot, and the median error. */
export function fitText(report: FitReport): string {
  const { shots, calibration } = report;
  const summary = calibration ? calibrationText(calibration) : [`Median error: ${scoreText(scoreOf(shots))}`];
  return [shotTable(report), ...summary].join('\n\n');
}
