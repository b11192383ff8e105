import type { ReactElement } from 'react';
import { distance, type Point } from '../../../core/math/vector';
import { drillOf } from '../../../core/model/drill';
import { pictureOf, type Scenario } from '../../../core/sports';
import { BodyFigure, useProjection } from '../../stage';
import { placementFigures } from '../../stage/placements';
import { ZoneFigure } from '../../stage/zones';
import { useDocument } from '../../state';
import { pickPlacement } from './edits';

const TAG_PIXELS = 16;

function Placements({ shot }: { shot: Scenario }): ReactElement[] {
  const { toScreen, scale, overview } = useProjection();
  const taken: Point[] = [];
  const tagPlace = (anchor: Point & { radius?: number }): Point => {
    const { x, y } = toScreen(anchor);
    const place = { x, y: anchor.radius ? y - anchor.radius * scale - 0.75 * TAG_PIXELS : y };
    while (taken.some((other) => distance(other, place) < TAG_PIXELS)) place.y -= TAG_PIXELS + 1;
    taken.push(place);
    return place;
  };
  return placementFigures(shot).map(({ isShown, bodies, zones, anchor }, index) => {
    const tag = anchor && !overview && tagPlace(anchor);
    return (
      <g key={index} className="drill-placement" data-shown={isShown}>
        {!isShown && zones.map((zone, at) => <ZoneFigure key={at} zone={zone} className="drill-zone" />)}
        {!isShown &&
          bodies.map((body) => (
            <g key={body.id} opacity={0.45} transform={`translate(${toScreen(body).x} ${toScreen(body).y})`}>
              <BodyFigure {...pictureOf(shot).look(shot, body.id)} radius={body.radius * scale} />
            </g>
          ))}
        {tag && (
          <g
            className="handle drill-tag"
            transform={`translate(${tag.x} ${tag.y})`}
            onPointerDown={(press) => press.stopPropagation()}
            onClick={() => pickPlacement(index)}
          >
            <title>{`Placement ${index + 1}`}</title>
            <rect x={-TAG_PIXELS / 2} y={-TAG_PIXELS / 2} width={TAG_PIXELS} height={TAG_PIXELS} rx={3} />
            <text>{index + 1}</text>
          </g>
        )}
      </g>
    );
  });
}

/** Where the other placements lie, each with a square number that lays it on the table. */
export function PlacementsLayer(): ReactElement | null {
  const shot = useDocument(({ scenario }) => (drillOf(scenario) ? scenario : undefined));
  return shot ? <Placements shot={shot} /> : null;
}
