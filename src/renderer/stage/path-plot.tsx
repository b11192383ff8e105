import type { Config, Dash, Data, Layout } from 'plotly.js';
import { memo, useMemo, useState, type ReactElement } from 'react';
import type { Point } from '../../core/math/vector';
import { dashPattern } from '../../core/picture/palette';
import { Plot, useHasPlotly } from '../plot';
import { useGesture } from '../state/document';
import { partsInSight } from './clip';
import type { LineGroup } from './lines';
import { useProjection, type Projection } from './projection';

// The pointer belongs to the layer above.
const CONFIG: Partial<Config> = { staticPlot: true };
const CLEAR = 'rgba(0,0,0,0)';

const widthOf = ({ width }: Pick<LineGroup, 'width'>, { overview }: Projection): number => (overview ? 0.7 : 1) * width;

const isTrace = ({ lines, isBand }: LineGroup): boolean => !isBand && lines.length > 0;

const pixelText = ({ x, y }: Point): string => `${Math.round(x * 100) / 100},${Math.round(y * 100) / 100}`;

/** Lines in plain SVG, just as plotly draws them. */
function Lines({ groups }: { groups: LineGroup[] }): ReactElement[] {
  const projection = useProjection();
  return groups.map(({ lines, colour, dash, opacity, ...group }, index) => {
    const width = widthOf(group, projection);
    const period = dash.reduce((sum, part) => sum + part * width, 0);
    const parts = lines.flatMap((line) => partsInSight(line.map(projection.toScreen), projection, period));
    return (
      <path
        key={index}
        d={parts.map((part) => `M${part.map(pixelText).join('L')}`).join('')}
        stroke={colour}
        strokeWidth={width}
        strokeDasharray={dashPattern(dash, width)}
        strokeOpacity={opacity}
      />
    );
  });
}

function traceOf({ lines, colour, dash, opacity, ...group }: LineGroup, projection: Projection): Data {
  const width = widthOf(group, projection);
  const points = lines.flatMap((line) => [...line.map(projection.toScreen), undefined]);
  return {
    type: 'scatter',
    mode: 'lines',
    x: points.map((point) => point?.x ?? null),
    y: points.map((point) => point?.y ?? null),
    opacity,
    line: { color: colour, width, dash: (dashPattern(dash, width) ?? 'solid') as Dash, simplify: false },
  };
}

interface TracesProps {
  groups: LineGroup[];
  projection: Projection;
  onDrawn(): void;
}

/** Its axes are the picture's pixels, so it stays in register with the other layers however they turn. */
function Traces({ groups, projection, onDrawn }: TracesProps): ReactElement {
  const { width, height } = projection;
  const data = useMemo(() => groups.filter(isTrace).map((group) => traceOf(group, projection)), [groups, projection]);
  const layout = useMemo((): Partial<Layout> => {
    const axis = { visible: false, fixedrange: true, type: 'linear' } as const;
    return {
      // It shows no text, and the theme's template would only add to the time of each redraw.
      template: undefined,
      paper_bgcolor: CLEAR,
      plot_bgcolor: CLEAR,
      showlegend: false,
      hovermode: false,
      dragmode: false,
      margin: { l: 0, r: 0, t: 0, b: 0 },
      xaxis: { ...axis, range: [0, width] },
      yaxis: { ...axis, range: [height, 0] },
    };
  }, [width, height]);
  return <Plot label="Paths" className="picture-layer" data={data} layout={layout} config={CONFIG} onDrawn={onDrawn} />;
}

/**
 * The paths. Plotly takes most of a frame to redraw and longer to load, so a sketch of the same lines stands in for it
 * until it has first drawn, and whenever they change while the pointer is down.
 */
export const PathPlot = memo(function PathPlot({ groups }: { groups: LineGroup[] }): ReactElement {
  const projection = useProjection();
  const hasPlotly = useHasPlotly();
  const inGesture = useGesture();
  const [hasDrawn, setHasDrawn] = useState(false);
  const [plotted, setPlotted] = useState({ groups, projection });
  const isBehind = plotted.groups !== groups || plotted.projection !== projection;
  if (isBehind && !inGesture) setPlotted({ groups, projection });
  const isSketched = isBehind || !hasDrawn;
  return (
    <div className="picture-layer picture-paths" data-sketched={isSketched}>
      {/* Never traces, since each further one slows plotly down and a break has a band for every ball. */}
      <svg className="picture-layer" fill="none" strokeLinejoin="round" aria-hidden>
        <Lines groups={groups.filter(({ isBand }) => isBand)} />
      </svg>
      {hasPlotly && <Traces {...plotted} onDrawn={() => setHasDrawn(true)} />}
      {isSketched && (
        <svg className="picture-layer picture-sketch" fill="none" strokeMiterlimit={2} role="img" aria-label="Paths">
          <Lines groups={groups.filter(isTrace)} />
        </svg>
      )}
    </div>
  );
});
