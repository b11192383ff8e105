import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { outcome, parseScenario, rack, simulate, stateAt, verdict, type BilliardsScenario } from '../../../../src/core';
import { createRandom } from '../../../../src/core/math/random';
import { norm, subtract } from '../../../../src/core/math/vector';
import { groupOf, touchesOf } from '../../../../src/core/model/groups';
import { parseRun } from '../../../../src/core/run/parse-run';
import { summarise } from '../../../../src/core/run/simulate';
import { billiards } from '../../../../src/core/sports/billiards';
import { candidatesAt } from '../../../../src/core/sports/billiards/engine/candidates';
import { contactForces } from '../../../../src/core/sports/billiards/engine/contact-forces';
import { readShotFile } from '../../../../src/core/formats/read';
import { Forecast } from '../../../../src/core/sports/billiards/engine/group/forecast';
import { writePooltool } from '../../../../src/core/sports/billiards/pooltool/write';
import { packRun, unpackRun } from '../../../../src/main/library/store/run-blob';
import { eightBallShares, leavingShare, TIGHT, wingBallShare } from '../../../support/break-figures';
import { LAYOUT_KINDS, randomScenario } from '../../../support/layouts';
import { faultOf } from '../../../support/soundness';
import { eventsOf, headingOf, play, pool, R, referenceText, rolling } from './support';

const physics = { contacts: 'simultaneous' } as const;
const MASS = 0.170097;
const withContacts = (scenario) =>
  parseScenario({ ...scenario, physics: { ...scenario.physics, ...physics } }) as BilliardsScenario;
const linesOf = (name: string) =>
  referenceText(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const statesAt = (scenario: BilliardsScenario, time: number) => stateAt(scenario, simulate(scenario), time);
const tightBreak = withContacts(rack('nine-ball', { gap: TIGHT }));
const behind = (gap: number) => [
  { id: 'cue', x: 0.6, y: 1 },
  { id: '1', x: 0.6, y: 1 + 2 * R + gap },
];

describe('a group impact', () => {
  it('holds the 70 reference cases', () => {
    const cases = linesOf('contacts.jsonl');
    expect(cases).toHaveLength(70);
    for (const { name, scenario, at, within, v } of cases) {
      const states = statesAt(pool(scenario), at);
      for (const id of Object.keys(v)) {
        expect(Math.hypot(states[id].v[0] - v[id][0], states[id].v[1] - v[id][1]), name).toBeLessThan(within);
      }
    }
  });

  it('sends the wing ball of a frozen rack into the corner, at the speed that small steps give', () => {
    const frozen = { ...rack('nine-ball', { gap: 0 }), physics, cue: { V0: 5.4, phi: 67.396 } };
    const balls = frozen.balls.map((ball) => (ball.id === 'cue' ? { id: 'cue', x: 0.1, y: 0.62 } : ball));
    const wing = balls.slice().sort((a, b) => a.x - b.x)[1].id;
    for (const [e_b, speed] of [
      [1, 2.61],
      [0.95, 2.43],
    ]) {
      const run = simulate({ ...frozen, balls, params: { e_b } });
      const [vx, vy] = eventsOf(run, 'group_impact')[0].bodies[wing].after.v;
      expect(Math.abs(Math.hypot(vx, vy) / speed - 1)).toBeLessThan(0.02);
      expect(Math.abs((Math.atan2(vy, vx) * 180) / Math.PI - 139)).toBeLessThan(1);
      expect(eventsOf(run, 'ball_pocket').map(({ ids }) => ids)).toContainEqual([wing, 'tl']);
    }
  });

  it('is foreseen to be alone only where the solver would find it so', () => {
    const shots = Array.from({ length: 12 }, (_, seed) => withContacts(rack('eight-ball', { seed })));
    const spies = (['ballsAreAlone', 'reboundIsAlone'] as const).map((name) => vi.spyOn(Forecast.prototype, name));
    const foreseen = shots.map((shot) => outcome(shot));
    for (const spy of spies) expect(spy).toHaveReturnedWith(true);
    for (const spy of spies) spy.mockReturnValue(false);
    const stepped = shots.map((shot) => outcome(shot));
    vi.restoreAllMocks();
    expect(foreseen).toEqual(stepped);
  });

  it('splits two balls evenly, and hits both first', () => {
    const balls = [
      { id: 'cue', x: 0.635, y: 1 },
      ...[-R, R].map((side, i) => ({ id: `${i + 1}`, x: 0.635 + side, y: 1.2 })),
    ];
    const run = play({ physics, balls, cue: { V0: 0.6, phi: 90 } });
    expect(run.bodies[1].x + run.bodies[2].x).toBeCloseTo(1.27, 9);
    expect(run.bodies[1].y).toBeCloseTo(run.bodies[2].y, 9);
    const [first, second] = eventsOf(run, 'ball_ball');
    expect(second.time - first.time).toBeLessThan(1e-9);
  });

  it("passes a blow through Newton's cradle as Hertz's chain does", () => {
    const balls = [0, 1, 2, 3, 4].map((i) => ({ id: `${i}`, x: 0.635, y: 1 + 2 * R * i, v: [0, i ? 0 : 1, 0] }));
    const { bodies } = play({ physics: { ...physics, ballBall: 'elastic' }, params: { u_s: 0.001 }, balls }).events[0];
    [-0.071, -0.03, -0.014, 0.127, 0.989].forEach((speed, i) => expect(bodies[i].after.v[1]).toBeCloseTo(speed, 2));
  });

  it('keeps momentum among unequal balls', () => {
    const params = { R: 0.032, m: 0.25 };
    const balls = [{ id: 'a', x: 0.6, y: 0.9, v: [0.3, 3, 0], w: [20, 30, 40], params }, ...behind(0)];
    const [group] = eventsOf(play({ physics, params: { u_s: 0.001 }, balls }), 'group_impact');
    const gained = Object.entries(group.bodies).map(
      ([id, { before, after }]) => (id === 'a' ? params.m : MASS) * (after.v[1] - before.v[1]),
    );
    expect(group.ids).toEqual(['a', 'cue', '1']);
    expect(gained.reduce((sum, one) => sum + one)).toBeCloseTo(0, 4);
  });

  it('is not made by a ball that only lies near', () => {
    const balls = [...behind(0.2), { id: '2', x: 0.6 + 2 * R + 1e-4, y: 1.2 + 2 * R }];
    const shot = { balls, cue: { V0: 2, phi: 91, a: 0.2 } };
    expect(play({ ...shot, physics })).toEqual(play(shot));
  });

  const approaching = { id: 'cue', x: 0.6, y: 0, ...rolling(3) };
  it.each([
    [
      'a ball behind',
      'frictional',
      'stronge',
      (gap) => [
        { id: '1', x: 0.61, y: 2.4 },
        { id: '2', x: 0.61, y: 2.4 + 2 * R + gap },
      ],
    ],
    [
      'a ball behind',
      'mathavan',
      'stronge',
      (gap) => [
        { id: '1', x: 0.61, y: 2.4 },
        { id: '2', x: 0.61, y: 2.4 + 2 * R + gap },
      ],
    ],
    [
      'a ball beside',
      'frictional',
      'stronge',
      (gap) => [
        { id: '1', x: 0.6 - R, y: 2.4 },
        { id: '2', x: 0.6 + R, y: 2.4 + gap },
      ],
    ],
    ['a cushion', 'frictional', 'stronge', (gap) => [{ id: '1', x: 0.64, y: 2.54 - R - gap }]],
    ['a cushion', 'frictional', 'empirical', (gap) => [{ id: '1', x: 0.64, y: 2.54 - R - gap }]],
  ])('does not jump as %s comes within reach, with %s and %s', (_, ballBall, cushion, others) => {
    const leaving = (gap: number) => {
      const balls = [{ ...approaching, y: others(0)[0].y - 0.06 }, ...others(gap)];
      const scenario = pool({ balls, physics: { ...physics, ballBall, cushion, maxTime: 0.02 } });
      const run = simulate(scenario);
      return { grouped: eventsOf(run, 'group_impact').length > 0, states: stateAt(scenario, run, 0.02) };
    };
    let [near, far] = [0, 0.004];
    expect([leaving(near).grouped, leaving(far).grouped]).toEqual([true, false]);
    while (far - near > 1e-9) {
      if (leaving((near + far) / 2).grouped) near = (near + far) / 2;
      else far = (near + far) / 2;
    }
    for (const [id, { v }] of Object.entries(leaving(near).states)) {
      expect(norm(subtract(v, leaving(far).states[id].v)), id).toBeLessThan(0.003);
    }
  });

  it('is sound, mirrors, and has its outcome in any layout', () => {
    for (let seed = 0; seed < 200; seed++) {
      const scenario = withContacts(randomScenario(createRandom(seed), LAYOUT_KINDS[seed % LAYOUT_KINDS.length]));
      const run = simulate(scenario);
      expect(faultOf(scenario, run), `${seed}`).toBeUndefined();
      const image = outcome(billiards.mirror(scenario));
      for (const [id, { y }] of Object.entries(run.bodies)) expect(image.bodies[id].y, `${seed}`).toBeCloseTo(y, 9);
      expect(outcome(scenario)).toEqual(summarise(run));
    }
  });

  it('brings the 142 hard layouts soundly to rest', () => {
    for (const { id, scenario, expect: wanted } of linesOf('hard.jsonl')) {
      const run = simulate(withContacts(scenario));
      expect(faultOf(withContacts(scenario), run), id).toBeUndefined();
      expect(run.events.length, id).toBeLessThanOrEqual(wanted.maxEvents);
    }
  });

  it('keeps to the limits of a run', () => {
    const limited = (limit: object) => simulate({ ...tightBreak, physics: { ...physics, ...limit } });
    expect(limited({ maxEvents: 5 }).events).toHaveLength(5);
    const maxTime = eventsOf(limited({}), 'group_impact')[0].time + 1e-4;
    expect(limited({ maxTime })).toMatchObject({ status: 'time_limit', duration: maxTime });
  });
});

describe('the run of a break', () => {
  const run = simulate(tightBreak);
  const index = run.events.findIndex(({ type }) => type === 'group_impact');
  const group = run.events[index];
  const end = group.time + group.duration!;

  it('tells its touches in order, to the rules too', () => {
    const touches = touchesOf(run.events, index);
    expect(run.events[touches[0]]).toMatchObject({ type: 'ball_ball', ids: ['cue', '1'], time: group.time });
    expect(touches.every((touch) => groupOf(run.events, touch) === index)).toBe(true);
    const marks = ({ events }) =>
      events.filter(({ inGroup }) => inGroup).map(({ time, type, ids }) => [time, type, ids]);
    expect(marks(billiards.trace(tightBreak))).toEqual(marks(run));
  });

  it('carries each ball from its place before to its place after', () => {
    const { before, after } = group.bodies.cue;
    const middle = stateAt(tightBreak, run, (group.time + end) / 2).cue.r[1];
    expect(middle).toBeCloseTo((before.r[1] + after.r[1]) / 2, 9);
    expect(stateAt(tightBreak, run, end).cue).toEqual(after);
  });

  it("gives forces whose impulses are the cue ball's change of speed", () => {
    const { times, contacts } = contactForces(tightBreak, group)!;
    expect(times.at(-1)).toBe(end);
    expect(contacts.map(({ ids }) => ids).sort()).toEqual(
      touchesOf(run.events, index)
        .map((i) => run.events[i].ids)
        .sort(),
    );
    const impulse = contacts[0].force.reduce((sum, force) => sum + force) * (times[1] - times[0]);
    expect(impulse / MASS / norm(subtract(group.bodies.cue.after.v, group.bodies.cue.before.v))).toBeCloseTo(1, 2);
    expect(contactForces(tightBreak, run.events.at(-1)!)).toBeUndefined();
  });

  it('says why the group and the event after it came', () => {
    const next = run.events.findIndex(({ time, inGroup }) => time >= end && !inGroup);
    for (const i of [index, next]) {
      const [soonest] = candidatesAt(tightBreak, run, i);
      expect([soonest.type, soonest.ids.toSorted()]).toEqual([run.events[i].type, run.events[i].ids.toSorted()]);
      expect(soonest.time).toBeCloseTo(run.events[i].time, 9);
    }
  });

  it('is stored and read back whole', () => {
    expect(unpackRun(packRun(run))).toEqual(run);
    expect(parseRun(JSON.parse(JSON.stringify(run)), tightBreak)).toEqual(run);
  });

  it.each([
    ['a break', tightBreak],
    ['a push', pool({ physics, balls: behind(0), cue: { V0: 1, phi: 70 } })],
    ['a double hit', pool({ physics, balls: behind(0.01), cue: { V0: 2, phi: 90 } })],
  ])('goes to pooltool and back: %s', async (_, scenario) => {
    const { text } = writePooltool([{ scenario }]);
    const [shot] = (await readShotFile(text)).shots;
    for (const [id, { r }] of Object.entries(statesAt(scenario, 0.5))) {
      expect(norm(subtract(stateAt(shot.scenario, shot.run!, 0.5)[id].r, r)), id).toBeLessThan(1e-9);
    }
  });
});

describe('the cue', () => {
  const doubleHits = (fields: object) => eventsOf(play({ physics, ...fields }), 'double_hit').length;

  it('pushes a frozen ball through, at about atan(2 tan φ) from the line of centres', () => {
    const run = play({ physics, balls: behind(0), cue: { V0: 1, phi: 70 } });
    const angle = 90 - headingOf(run.events[0].bodies.cue.after.v);
    expect(angle).toBeGreaterThan(34);
    expect(angle).toBeLessThan(36);
    expect(run.events[1]).toMatchObject({ type: 'ball_ball', time: 0, ids: ['cue', '1'] });
    expect(eventsOf(run, 'double_hit')).toEqual([]);
  });

  it.each([0.0002, 0.002, 0.01, 0.025])('hits twice across a gap of %f m, and the cue ball follows through', (gap) => {
    const scenario = pool({ physics, balls: behind(gap), cue: { V0: 2, phi: 90 }, goal: { firstHit: '1' } });
    const run = simulate(scenario);
    expect(eventsOf(run, 'double_hit')).toHaveLength(1);
    // Hit once, it would have stopped nearly dead.
    const hitOnce = statesAt({ ...scenario, physics: {} }, 0.06).cue.v[1];
    expect(stateAt(scenario, run, 0.06).cue.v[1]).toBeGreaterThan(3 * hitOnce);
    expect([run.goal, outcome(scenario).goal]).toEqual([{ met: false }, { met: false }]);
  });

  it('is said to hit twice when there is no game to call the foul', () => {
    const scenario = parseScenario({
      version: 1,
      table: 'pool-9ft',
      physics,
      balls: behind(0.005),
      cue: { V0: 1, phi: 90 },
    });
    expect(verdict(scenario).sentence).toMatch(/^Double hit: the cue ball hits the 1/);
  });

  it('does not drive the cue ball into a group that is still pressed together', () => {
    const places = [
      [0.6329102, 1.8484147],
      [0.6294332, 1.9062251],
      [0.5925407, 1.9519267],
      [0.6635891, 1.9544039],
      [0.5752339, 2.0064251],
      [0.6349622, 2.0042901],
      [0.6930209, 2.0042389],
      [0.5474808, 2.0563899],
      [0.6065353, 2.0542454],
      [0.576975, 2.1066792],
      [0.634032, 2.1102239],
    ];
    const scenario = parseScenario({
      version: 1,
      table: 'pool-9ft',
      physics: { ...physics, ballBall: 'elastic', airborne: true },
      balls: places.map(([x, y], i) => ({ id: i ? `${i}` : 'cue', x, y })),
      cue: { V0: 9.93667, phi: 91.09098, b: -0.5 },
    }) as BilliardsScenario;
    expect(faultOf(scenario, simulate(scenario))).toBeUndefined();
  });

  it('is escaped by a thin cut, a wider gap or a shorter stroke', () => {
    const cue = { V0: 2, phi: 90 };
    expect(doubleHits({ balls: behind(0.01), cue: { ...cue, phi: 45 } })).toBe(0);
    expect(doubleHits({ balls: behind(0.05), cue })).toBe(0);
    expect(doubleHits({ balls: behind(0.05), cue, physics: { ...physics, followThrough: 0.1 } })).toBe(1);
    expect(doubleHits({ balls: behind(0.01), cue, physics: { ...physics, followThrough: 0.005 } })).toBe(0);
  });

  it.each([{ b: -0.5 }, { a: 0.9 }, { theta: 80, a: 0.3, b: -0.4 }])(
    'gives a free ball the instant blow: %o',
    (tip) => {
      const shot = { balls: [{ id: 'cue', x: 0.6, y: 1 }], cue: { V0: 2, phi: 80, ...tip } };
      expect(play({ ...shot, physics })).toEqual(play(shot));
    },
  );
});

describe('breaks', () => {
  it('pot the wing ball from a tight rack, and seldom from a loose one', () => {
    expect(wingBallShare(200, physics, TIGHT, 0.1)).toBeGreaterThanOrEqual(0.7);
    expect(wingBallShare(200, physics, 0.0002, 0.1)).toBeLessThan(0.4);
  });

  it("pot a ball at eight-ball about as often as professionals' do", () => {
    const { ballDrops, scratch } = eightBallShares(200, physics);
    expect(ballDrops).toBeGreaterThanOrEqual(0.69);
    expect(ballDrops).toBeLessThanOrEqual(0.92);
    expect(scratch).toBeLessThanOrEqual(0.14);
  });
});

describe.each(['pairwise', 'simultaneous'] as const)('with jumps on and %s contacts', (contacts) => {
  const jumps = { contacts, airborne: true };

  it('object balls stay on the table in a break', () => {
    expect(leavingShare(100, jumps)).toBeLessThan(0.03);
  });

  it.each(['han', 'stronge', 'mathavan', 'empirical'])('a level stroke does not hop off a %s cushion', (cushion) => {
    for (const cue of [
      { V0: 4.5, phi: 0 },
      { V0: 10, phi: 30, a: 0.3, b: 0.4 },
      { V0: 10, phi: 95, b: -0.5 },
    ]) {
      const run = play({ physics: { ...jumps, cushion }, balls: [{ id: 'cue', x: 0.635, y: 0.7 }], cue });
      expect(eventsOf(run, 'ball_table', 'ball_off_table')).toEqual([]);
    }
  });

  it.each(['10-masse', '11-jump'])('the example %s is made', (name) => {
    const file = new URL(`../../../../resources/examples/billiards/${name}.json`, import.meta.url);
    const example = JSON.parse(readFileSync(file, 'utf8'));
    expect(play({ ...example, physics: { ...example.physics, ...jumps } }).goal).toEqual({ met: true });
  });
});

describe('a warning', () => {
  const warningsOf = (fields: object) => billiards.warnings(pool(fields)).map(({ message }) => message);

  it('says that touching balls are resolved pair by pair, only if they are', () => {
    const balls = behind(0);
    expect(warningsOf({ balls, cue: { V0: 1, phi: 70 } })).toEqual([
      expect.stringMatching(/pair by pair.*physics\.contacts/),
    ]);
    expect(warningsOf({ balls, cue: { V0: 0.1, phi: 270 } })).toEqual([]);
    expect(warningsOf({ balls, cue: { V0: 1, phi: 70 }, physics })).toEqual([]);
    expect(warningsOf(rack('eight-ball'))).toHaveLength(1);
  });

  it('says that a stepping integrator ignores simultaneous contacts', () => {
    expect(warningsOf({ balls: behind(0), physics: { ...physics, integrator: 'discrete' } })).toEqual([
      expect.stringMatching(/ignores/),
    ]);
  });
});
