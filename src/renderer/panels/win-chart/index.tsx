import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { formatShare } from '../../../core/analysis/chance';
import { clamp } from '../../../core/math/vector';
import { useSize } from '../../ui';
import './win-chart.css';

export interface WinPoint {
  /** Side 1's chance of winning; undefined while it is not known. */
  win: number | undefined;
  /** "Shot 3" */
  name: string;
  /** Under the axis, where there is room. */
  tick?: string;
  /** Who plays from here. Side 2's points are hollow. */
  side?: number;
  /** Marks the step from this point to the next: "Lost here". */
  mark?: string;
}

interface WinChartProps {
  label: string;
  sides: readonly [string, string];
  points: WinPoint[];
  current?: number;
  onPick?(index: number): void;
}

const MARGIN = { left: 66, right: 20, top: 8, bottom: 20 };
const TICK_PIXELS = 22;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const MARK = { height: 10, letter: 7, gap: 4 };

/** They stand in a row above the lines, each as near to its step as the later ones leave room for. */
function placedMarks(
  points: WinPoint[],
  x: (index: number) => number,
  width: number,
): { at: number; middle: number }[] {
  let free = width;
  return [...points.entries()].reverse().flatMap(([at, { mark, win }]) => {
    if (!mark || win === undefined) return [];
    const half = (MARK.letter * mark.length + MARK.gap) / 2;
    const middle = Math.min(x(at + 0.5), free - half);
    free = middle - half;
    return { at, middle };
  });
}

/** The chance of winning through a game. It fills its parent, and a click or the arrow keys pick a point. */
export function WinChart({ label, sides, points, current, onPick }: WinChartProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const gap = Math.max(0, right - MARGIN.left) / Math.max(1, points.length - 1);
  const x = (index: number): number => MARGIN.left + index * gap;
  const marks = placedMarks(points, x, width);
  const top = MARGIN.top + (marks.length > 0 ? MARK.height : 0);
  const y = (win: number): number => bottom + win * (top - bottom);
  const describe = ({ name, win, mark }: WinPoint): string =>
    [name, win !== undefined && `${sides[0]} wins ${formatShare(win)}`, mark].filter(Boolean).join(', ');
  const step = (event: KeyboardEvent): void => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    event.stopPropagation();
    onPick?.(clamp((current ?? 0) + STEPS[event.key], 0, points.length - 1));
  };
  const shown = points[current ?? 0];
  const access =
    onPick && shown
      ? {
          role: 'slider',
          tabIndex: 0,
          'aria-valuemin': 1,
          'aria-valuemax': points.length,
          'aria-valuenow': (current ?? 0) + 1,
          'aria-valuetext': describe(shown),
          onKeyDown: step,
        }
      : { role: 'img' };
  const ticked: number[] = [];
  for (const [at, { tick }] of points.entries()) {
    if (tick !== undefined && (at - (ticked.at(-1) ?? -Infinity)) * gap >= TICK_PIXELS) ticked.push(at);
  }
  return (
    <div ref={frame} className="win-chart" aria-label={label} {...access}>
      {width > 0 && (
        <svg width={width} height={height} aria-hidden>
          {[sides[1], 'Even', sides[0]].map((text, at) => (
            <g key={at} transform={`translate(0 ${y(at / 2)})`}>
              <line className="win-chart-grid" x1={MARGIN.left} x2={right} />
              <text x={MARGIN.left - 10} y={4} textAnchor="end">
                {text}
              </text>
            </g>
          ))}
          {ticked.map((at) => (
            <text key={at} x={x(at)} y={height - 3} textAnchor="middle">
              {points[at].tick}
            </text>
          ))}
          {current !== undefined && (
            <line className="win-chart-current" x1={x(current)} x2={x(current)} y1={y(0)} y2={y(1)} />
          )}
          {marks.map(({ at, middle }) => (
            <g key={at} className="win-chart-mark">
              <path d={`M${middle} ${top - 5}L${x(at + 0.5)} ${top}V${bottom}`} />
              <text x={middle} y={top - 7} textAnchor="middle">
                {points[at].mark}
              </text>
            </g>
          ))}
          {points.map(({ win, mark }, at) => {
            const next = points[at + 1]?.win;
            if (win === undefined) return null;
            return (
              <g key={at} className={mark ? 'win-chart-mark' : undefined}>
                {next !== undefined && (
                  <line className="win-chart-line" x1={x(at)} y1={y(win)} x2={x(at + 1)} y2={y(next)} />
                )}
              </g>
            );
          })}
          {points.map((point, at) => (
            <g key={at} className="win-chart-point" data-side={point.side} onClick={() => onPick?.(at)}>
              <title>{describe(point)}</title>
              <rect x={x(at - 0.5)} width={gap} height={height} />
              {point.win !== undefined && <circle cx={x(at)} cy={y(point.win)} r={clamp(gap / 3, 1.5, 4)} />}
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
