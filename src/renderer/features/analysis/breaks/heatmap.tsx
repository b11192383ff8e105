import type { ReactElement } from 'react';
import { sportOf } from '../../../../core/sports';
import { HeatmapExport } from '../../../plot';
import type { PlaceValues } from '../../../plot/surface-heatmap';
import { InWorld, useProjection } from '../../../stage';
import { useBreakSettings, useStudiedBreak, useStudy, type StudiedBreak } from './settings';

const STRONGEST = 0.8;
/** Under 1, or the middle of the rack, where a ball often stays, would leave the rest of the bed blank. */
const CONTRAST = 0.7;
const TITLES = { objectBalls: 'Where the object balls rest', cueBall: 'Where the cue ball rests' };

export function BreakHeatmapExport({ studied }: { studied: StudiedBreak }): ReactElement | null {
  const { study, isStale } = useStudy(studied);
  const { heatmap } = useBreakSettings();
  const { rack } = studied;
  if (!rack || !study || isStale || heatmap === 'none') return null;
  const rows = study.heatmap[heatmap];
  const middles = (cells: unknown[], size: number): number[] =>
    cells.map((_, at) => ((at + 0.5) * size) / cells.length);
  const places = (): PlaceValues => ({
    xs: middles(rows[0], rack.bed.width),
    ys: middles(rows, rack.bed.length),
    values: rows[0].map((_, column) => rows.map((cells) => cells[column])),
  });
  return <HeatmapExport name={TITLES[heatmap]} quantity="Balls per break" places={places} />;
}

/** Where balls come to rest, and a ring round the ball that is pointed at in the table of pockets. */
export function BreakHeatmap(): ReactElement | null {
  const studied = useStudiedBreak();
  const { study, isStale } = useStudy(studied);
  const { heatmap, pointed } = useBreakSettings();
  const { scale } = useProjection();
  const { scenario, rack } = studied;
  if (!rack || !study || isStale) return null;
  const rows = heatmap === 'none' ? [] : study.heatmap[heatmap];
  const most = Math.max(...rows.flat()) || 1;
  const [width, height] = [rack.bed.width / rows[0]?.length, rack.bed.length / rows.length];
  const place = pointed === undefined ? undefined : rack.places[pointed];
  const body =
    place &&
    sportOf(scenario)
      .bodies(scenario)
      .find(({ id }) => id === place.ball);
  return (
    <InWorld>
      {heatmap !== 'none' && (
        <g className="break-heatmap" role="img" aria-label={TITLES[heatmap]}>
          {rows.map((cells, row) =>
            cells.map((balls, column) => (
              <rect
                key={`${row} ${column}`}
                {...{ x: column * width, y: row * height, width, height }}
                fillOpacity={STRONGEST * (balls / most) ** CONTRAST}
              />
            )),
          )}
        </g>
      )}
      {body && (
        <circle className="break-ring" cx={place.x} cy={place.y} r={1.6 * body.radius} strokeWidth={3 / scale} />
      )}
    </InWorld>
  );
}
