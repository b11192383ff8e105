import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { simulate } from '../../../src/core/run/simulate';
import { call } from '../../../src/renderer/bridge';
import { currentScenario, edit, replaceDocument, revisionOf, setGesture } from '../../../src/renderer/state/document';
import { useRun } from '../../../src/renderer/state/run';
import { followDocument } from '../../../src/renderer/state/simulation';

vi.mock('../../../src/renderer/bridge', () => ({ call: vi.fn(), messageOf: String }));

const balls = (count) => Array.from({ length: count }, (_, id) => ({ id: id || 'cue', x: 0.5, y: 0.1 + 0.06 * id }));
const setSpeed = (V0) => edit((draft) => void (draft.cue.V0 = V0));
const shown = () => useRun.getState();

async function press(changes = {}) {
  const scenario = { version: 1, table: 'pool-9ft', balls: balls(2), cue: { V0: 1, phi: 80 }, ...changes };
  replaceDocument(revisionOf(scenario), undefined, false);
  await vi.runAllTimersAsync();
  call.mockClear();
  setGesture(true);
}

beforeEach(() => {
  vi.useFakeTimers();
  call.mockImplementation(async (_, { scenario }) => simulate(scenario));
});
beforeAll(() => {
  call.mockImplementation(async (_, { scenario }) => simulate(scenario));
  followDocument();
});
afterEach(() => {
  setGesture(false);
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('under the pointer a run is shown at once, and only the last is asked of main', async () => {
  await press();
  for (const speed of [2, 3]) {
    setSpeed(speed);
    expect(shown()).toMatchObject({ busy: true, shot: { run: simulate(currentScenario()) } });
  }
  const { shot } = shown();
  await vi.runAllTimersAsync();
  expect(call).toHaveBeenCalledOnce();
  expect(shown().busy).toBe(false);
  expect(shown().shot).toBe(shot);
});

test('main’s run replaces a preview from which it differs, but not a later one', async () => {
  await press();
  const answers = [];
  call.mockImplementation((_, { scenario }) => {
    return new Promise((resolve) => answers.push(() => resolve({ ...simulate(scenario), duration: 99 })));
  });
  setSpeed(2);
  await vi.runAllTimersAsync();
  setSpeed(3);
  answers[0]();
  await vi.runAllTimersAsync();
  expect(shown()).toMatchObject({ busy: true, shot: { run: simulate(currentScenario()) } });
  answers[1]();
  await vi.runAllTimersAsync();
  expect(shown()).toMatchObject({ busy: false, shot: { scenario: { cue: { V0: 3 } }, run: { duration: 99 } } });
});

test.each([
  ['many balls', { balls: balls(33) }],
  ['fixed steps', { physics: { integrator: 'discrete', maxTime: 0.01 } }],
])('a shot with %s is left to main', async (_, changes) => {
  await press(changes);
  const { shot } = shown();
  setSpeed(2);
  expect(shown().shot).toBe(shot);
  expect(call).toHaveBeenCalledOnce();
});

test('once a preview has been slow, the rest of the gesture is left to main', async () => {
  await press();
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 200));
  setSpeed(2);
  expect(call).not.toHaveBeenCalled();
  setSpeed(3);
  expect(call).toHaveBeenCalledOnce();
  setGesture(false);
  setGesture(true);
  setSpeed(4);
  expect(call).toHaveBeenCalledOnce();
});
