import { useEffect, useEffectEvent, useMemo, type ReactElement } from 'react';
import type { AdviceOption } from '../../../core/analysis/advice/plan';
import type { AdviceMap } from '../../../core/model/strategy';
import { call } from '../../bridge';
import { HeatmapExport } from '../../plot';
import type { PlaceValues } from '../../plot/surface-heatmap';
import { InWorld } from '../../stage';
import { Job } from '../../state/job';
import { reportError, Toggle } from '../../ui';
import { percent } from './figures';
import { useAdviceSettings, type Question } from './question';
import { adviceJob, takenOf, usePointed, type Answer } from './search';

interface Heatmap extends AdviceMap {
  caption: string;
  most: number;
}

const mapJob = new Job<Heatmap | null>(reportError);

/** Red, green and blue, and the opacity of the best place. The key in advice.css repeats them. */
const HEAT = { colour: [255, 196, 40], strongest: 0.62 };

/** With ball in hand, where to put it. Otherwise, and for an option that is pointed at, where to stop after it. */
export function useHeatmapJob(question: Question | undefined, answer: Answer | undefined): void {
  const pointed = usePointed(({ option }) => option);
  // The best option keeps changing during the search, which has more need of the threads.
  const isSettled = adviceJob.useState(({ status }) => status !== 'running') || answer?.isWhole;
  const resting = question && (takenOf(answer, question.scenario) ?? (isSettled ? answer?.options[0] : undefined));
  const inHand = answer && question?.standing.inHand ? question.key : undefined;
  const subject: AdviceOption | string | undefined = answer && (pointed ?? inHand ?? resting);
  const start = useEffectEvent(() => {
    if (!question || !subject) return;
    const [scenario, kind] =
      typeof subject === 'string' ? [question.scenario, 'hand' as const] : [subject.scenario, 'rest' as const];
    const after = !pointed && subject === answer?.options[0] ? 'the best option' : 'this shot';
    const caption = kind === 'hand' ? 'Where to put the cue ball' : `Where the cue ball should stop after ${after}`;
    void mapJob.start(async ({ signal }) => {
      const map = await call('analysis.adviceMap', { scenario, options: { ...question.contest, kind } }, { signal });
      return map && { ...map, caption, most: Math.max(0, ...map.values.flat().map((value) => value ?? 0)) };
    });
  });
  useEffect(() => {
    start();
    return () => mapJob.clear();
  }, [subject]);
}

/** A pixel for each place, which the browser smooths. */
function imageOf({ x, y, values, most }: Heatmap): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: x.length, height: y.length });
  // Squared, so that the best places stand out from those that are merely playable.
  const opacity = (value: number | null): number => (value && most ? HEAT.strongest * (value / most) ** 2 : 0);
  const pixels = values.flat().flatMap((value) => [...HEAT.colour, 255 * opacity(value)]);
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(pixels), x.length), 0, 0);
  return canvas.toDataURL();
}

export function HeatmapLayer(): ReactElement | null {
  const map = mapJob.useState(({ result }) => result);
  const isOn = useAdviceSettings(({ heatmap }) => heatmap);
  const image = useMemo(() => map && imageOf(map), [map]);
  if (!map || !image || !isOn) return null;
  const { x, y, caption } = map;
  const [width, height] = [x[1] - x[0], y[1] - y[0]];
  return (
    <svg className="advice-heatmap" role="img" aria-label={caption}>
      <InWorld>
        <image
          href={image}
          preserveAspectRatio="none"
          {...{ x: x[0] - width / 2, y: y[0] - height / 2, width: width * x.length, height: height * y.length }}
        />
      </InWorld>
    </svg>
  );
}

export function HeatmapKey(): ReactElement | null {
  const map = mapJob.useState(({ result }) => result);
  const isOn = useAdviceSettings(({ heatmap }) => heatmap);
  if (!map) return null;
  const places = (): PlaceValues => ({
    xs: map.x,
    ys: map.y,
    values: map.x.map((_, at) => map.values.map((row) => row[at] && Math.round(1000 * row[at]) / 10)),
  });
  return (
    <div className="advice-key">
      <div className="row">
        <Toggle label="Heatmap" value={isOn} onChange={(heatmap) => useAdviceSettings.setState({ heatmap })} />
        <HeatmapExport name={map.caption} quantity={`${map.title} (%)`} places={places} />
      </div>
      <p>{map.caption}</p>
      <p className="row hint">
        0 <span className="advice-ramp" /> {percent(map.most)}
      </p>
      <p className="hint">{map.title}</p>
    </div>
  );
}
