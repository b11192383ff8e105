import { sameJson } from '../../core/math/same-json';
import type { Run } from '../../core/model/run';
import { sportName, type Scenario } from '../../core/sports';
import { call, messageOf } from '../bridge';
import { isSameShot, useDocument, useGesture, type DocumentState } from './document';
import { previewer } from './preview';
import { useRun, type Shot } from './run';
import { FRESH_VIEW, useView } from './view';

/** Each window has a lane of its own, so that none overtakes another. */
const LANE = `document ${crypto.randomUUID()}`;

/** A preview that has stood this long is checked by main, whose run is the one that is saved and exported. */
const SETTLE_MILLISECONDS = 120;

let preview = previewer();
let settling: ReturnType<typeof setTimeout> | undefined;
let newestRequest = 0;
/** Answers to requests before this one are of no use any more. */
let oldestWanted = 0;

/** The playhead and the selection stay for as long as they mean the same. */
function carryViewOver(before: Run | undefined, after: Run): void {
  const { playhead, selectedEvent } = useView.getState();
  const [was, is] = [before, after].map((run) =>
    selectedEvent === undefined ? undefined : run?.events[selectedEvent],
  );
  const isSame = was && is && was.type === is.type && was.ids.join() === is.ids.join();
  const time = isSame && playhead === was.time ? is.time : Math.min(playhead, after.duration);
  useView.setState({ playhead: time, selectedEvent: isSame ? selectedEvent : undefined });
}

function show(shot: Shot, request: number, busy: boolean = request !== newestRequest): void {
  oldestWanted = request;
  carryViewOver(useRun.getState().shot?.run, shot.run);
  useRun.setState({ shot, busy, failure: undefined });
}

async function askMain(scenario: Scenario, request: number, previewed?: Shot): Promise<void> {
  try {
    const run = await call('simulate', { scenario, lane: LANE });
    if (request < oldestWanted) return;
    // The two differ at most in their last bits. Where they agree, nothing need be drawn again.
    show(previewed && sameJson(previewed.run, run) ? previewed : { scenario, run }, request);
  } catch (error) {
    if (request !== newestRequest) return;
    useView.setState(FRESH_VIEW);
    useRun.setState({ shot: undefined, busy: false, failure: messageOf(error) });
  }
}

function simulate({ scenario, storedRun }: DocumentState, isAnotherShot: boolean): void {
  const request = ++newestRequest;
  clearTimeout(settling);
  if (storedRun) return show({ scenario, run: storedRun }, request);
  const run = useGesture.getState() && !isAnotherShot ? preview(scenario) : undefined;
  if (run) {
    const previewed = { scenario, run };
    settling = setTimeout(() => void askMain(scenario, request, previewed), SETTLE_MILLISECONDS);
    return show(previewed, request, true);
  }
  if (isAnotherShot) oldestWanted = request;
  useRun.setState({ busy: true, ...(isAnotherShot && { shot: undefined, failure: undefined }) });
  void askMain(scenario, request);
}

/** Keeps the run in step with the document. */
export function followDocument(): void {
  useDocument.subscribe((now, before) => {
    if (now.shotSerial !== before.shotSerial) useView.setState(FRESH_VIEW);
    const sameRun = now.storedRun === before.storedRun;
    if (sameRun && now.scenario === before.scenario) return;
    const { shot, busy } = useRun.getState();
    if (sameRun && shot && !busy && isSameShot(now.scenario, shot.scenario)) {
      return useRun.setState({ shot: { scenario: now.scenario, run: shot.run } });
    }
    simulate(now, now.serial !== before.serial || sportName(now.scenario) !== sportName(before.scenario));
  });
  useGesture.subscribe(() => (preview = previewer()));
  simulate(useDocument.getState(), true);
}
