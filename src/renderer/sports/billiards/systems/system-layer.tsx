import { useMemo, type ReactElement } from 'react';
import { GUIDE_INKS } from '../../../../core/picture/palette';
import { pictureOf } from '../../../../core/sports';
import { useProjection } from '../../../stage';
import { useDocument } from '../../../state';
import { systemIn } from './edits';

const NUMBER_PIXELS = 8;
const LETTER_PIXELS = 6.2;

/** The numbered diamonds, and the system's line with its sum. */
export function SystemLayer(): ReactElement | null {
  const { toScreen } = useProjection();
  const shot = useDocument(({ scenario }) => (systemIn(scenario) ? scenario : undefined));
  const guide = useMemo(() => shot && pictureOf(shot).guide?.(shot), [shot]);
  if (!guide) return null;
  const { title, sum, lines, numbers } = guide;
  const [from, to] = (lines.at(0) ?? []).map(toScreen);
  // On a plate of its own, since paths cross it.
  const plate = LETTER_PIXELS * ((sum?.length ?? 0) + 2);
  return (
    <g role="img" aria-label={`${title} system${sum ? `: ${sum}` : ''}`}>
      {lines.map((line, index) => (
        <polyline
          key={index}
          className="system-line"
          stroke={GUIDE_INKS.line.dark}
          points={line
            .map(toScreen)
            .map(({ x, y }) => `${x},${y}`)
            .join(' ')}
        />
      ))}
      {numbers.map(({ text, role, ...place }, index) => (
        <g key={index} transform={`translate(${toScreen(place).x} ${toScreen(place).y})`}>
          <circle r={NUMBER_PIXELS} fill={GUIDE_INKS[role]} />
          <text className="system-number" fill={GUIDE_INKS.text}>
            {text}
          </text>
        </g>
      ))}
      {sum && (
        <g transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`}>
          <rect x={-plate / 2} y={-10} width={plate} height={20} rx={10} fill={GUIDE_INKS.aim} />
          <text className="system-number system-sum" fill={GUIDE_INKS.text}>
            {sum}
          </text>
        </g>
      )}
    </g>
  );
}
