import { Pause, Play, Repeat, SkipBack, StepBack, StepForward } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { CommandButton } from '../../commands/command-button';
import { useShot, useView } from '../../state';
import { Select } from '../../ui';
import { playheadTime } from './clock';
import { seek, SPEEDS, togglePlay, usePlayback } from '../../state/playback';
import { spanOf } from '../../state/time-window';
import { currentWindow, useZoom } from '../../state/zoom';
import './time.css';

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: String(speed), label: `${speed}×` }));
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** The arrow keys move by a share of what the lanes show, so they get finer as those zoom in. */
function onScrubberKey(event: KeyboardEvent): void {
  if (event.key === ' ') togglePlay();
  const steps = KEY_STEPS[event.key];
  if (!steps) return;
  event.preventDefault();
  seek(useView.getState().playhead + (steps * spanOf(currentWindow())) / (event.shiftKey ? 20 : 200));
}

/** The only part of the transport that is drawn again on every frame. */
function Scrubber({ duration }: { duration: number }): ReactElement {
  const playhead = Math.min(
    useView((view) => view.playhead),
    duration,
  );
  return (
    <>
      <input
        type="range"
        className="scrubber"
        aria-label="Playhead"
        aria-valuetext={`${playheadTime(playhead)} of ${playheadTime(duration)}`}
        min={0}
        max={duration}
        step="any"
        value={playhead}
        disabled={duration === 0}
        onChange={(event) => seek(event.target.valueAsNumber)}
        onKeyDown={onScrubberKey}
      />
      <span className="transport-time" role="timer" aria-label="Time">
        {playheadTime(playhead)}
      </span>
    </>
  );
}

export function Transport(): ReactElement {
  const { playing, speed, loop } = usePlayback();
  const run = useShot()?.run;
  const duration = useZoom(({ otherDuration }) => otherDuration) ?? run?.duration ?? 0;
  const hasEvents = (useZoom(({ otherEventTimes }) => otherEventTimes?.length) ?? run?.events.length ?? 0) > 0;
  return (
    <div className="transport" role="group" aria-label="Playback">
      <CommandButton id="playback.start" icon={SkipBack} disabled={duration === 0} />
      <CommandButton id="playback.previousEvent" icon={StepBack} disabled={!hasEvents} />
      <CommandButton id="playback.toggle" icon={playing ? Pause : Play} pressed={playing} disabled={duration === 0} />
      <CommandButton id="playback.nextEvent" icon={StepForward} disabled={!hasEvents} />
      <Scrubber duration={duration} />
      <Select
        label="Playback speed"
        hideLabel
        value={String(speed)}
        options={SPEED_OPTIONS}
        onChange={(chosen) => usePlayback.setState({ speed: Number(chosen) })}
      />
      <CommandButton id="playback.loop" icon={Repeat} pressed={loop} />
    </div>
  );
}
