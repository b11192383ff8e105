import { describe, expect, it } from 'vitest';
import { simulate } from '../../../../src/core/run/simulate';
import { basisOf } from '../../../../src/core/scenario/basis';
import { aimed } from '../../../../src/core/sports/billiards/aim/lock';
import { newEnd } from '../../../../src/core/sports/curling/new-end';
import { replayed, standsAsDealt } from '../../../../src/renderer/features/sequence/replay';
import { firstStale } from '../../../../src/renderer/state/sequence-steps';

const layout = (cueX, oneY, rest = {}) => ({
  version: 1,
  table: 'pool-9ft',
  balls: [
    { id: 'cue', x: cueX, y: 0.5 },
    { id: '1', x: 1, y: oneY },
  ],
  cue: { V0: 2, phi: 90 },
  ...rest,
});
const dealing = (scenario, ...remarks) => ({ scenario, remarks, gameOver: false });
const own = { cue: { V0: 3, phi: 45, b: -0.2 }, notes: 'Stun it.' };

it('the referee’s remark holds through a call, but not through a change of turn or score', () => {
  const standing = (game) => layout(0.3, 1, { game: { rules: 'ten-ball', player: 2, ...game } });
  const holds = (game) => standsAsDealt(standing(game), standing({}));
  expect([{ call: 'safety' }, { player: 1 }, { score: [1, 0] }].map(holds)).toEqual([true, false, false]);
});

describe('replaying a shot', () => {
  it('keeps the player’s own lock whole, and the stroke when the locked ball has gone', () => {
    const [pot, hit] = [
      { ball: '1', pocket: 'tr' },
      { ball: '1', fraction: 1, side: 'left' },
    ];
    const dealt = dealing(layout(0.7, 2, { aim: pot }));
    const played = aimed(layout(0.7, 2, { aim: { ...pot, pocket: 'tl' }, cue: own.cue }));
    expect(replayed(played, dealt, dealing(layout(0.4, 2, { aim: hit }))).aim).toEqual(played.aim);
    const potted = dealing({ ...layout(0.4, 2), balls: [{ id: 'cue', x: 0.4, y: 0.5 }] });
    expect(replayed(played, dealt, potted).cue).toEqual(played.cue);
  });

  it('takes the new position and keeps the stroke and notes', () => {
    expect(replayed(layout(0.3, 1, own), dealing(layout(0.3, 1)), dealing(layout(0.4, 2)))).toEqual(
      layout(0.4, 2, own),
    );
  });

  it('keeps a locked aim on its pocket', () => {
    const played = aimed(layout(0.7, 2, { aim: { ball: '1', pocket: 'tr' } }));
    const { events } = simulate(replayed(played, dealing(layout(0.7, 2)), dealing(layout(0.5, 2.1))));
    expect(events.find(({ type }) => type === 'ball_pocket')?.ids).toEqual(['1', 'tr']);
  });

  it('keeps a ball where it was placed only while it is still in hand', () => {
    const [played, dealt] = [layout(0.8, 1), dealing(layout(0.3, 1), 'Ball in hand')];
    expect(replayed(played, dealt, dealing(layout(0.4, 2), 'Ball in hand'))).toEqual(layout(0.8, 2));
    expect(replayed(played, dealt, dealing(layout(0.4, 2)))).toEqual(layout(0.4, 2));
  });

  it('keeps a placement and a changed turn when only the score or the ball on is new', () => {
    const game = (rest) => ({ game: { rules: 'eight-ball', ballInHand: 'table', player: 2, ...rest } });
    const played = layout(0.8, 1, game({ player: 1, score: [9, 9] }));
    const dealt = dealing(layout(0.3, 1, game({ score: [0, 0] })), 'Player 2 to play, table open (0 to 0)');
    const now = { score: [3, 0], on: 'solids' };
    const redealt = dealing(layout(0.3, 1, game(now)), 'Player 2 to play, on solids (3 to 0)');
    expect(replayed(played, dealt, redealt)).toEqual(layout(0.8, 1, game({ ...now, player: 1 })));
    const notInHand = layout(0.3, 1, { game: { rules: 'eight-ball', player: 2 } });
    expect(replayed(played, dealt, dealing(notInHand))).toEqual(notInHand);
  });

  it('keeps a placement when the called ball is gone', () => {
    const game = { rules: 'straight-pool', ballInHand: 'kitchen' };
    const withTwo = (shot) => ({ ...shot, balls: [...shot.balls, { id: '2', x: 0.2, y: 2 }] });
    const played = withTwo(layout(0.8, 1, { game: { ...game, call: { ball: '2' } } }));
    const [dealt, redealt] = [withTwo(layout(0.3, 1, { game })), layout(0.3, 1, { game })];
    expect(replayed(played, dealing(dealt), dealing(redealt))).toEqual(layout(0.8, 1, { game }));
  });

  it('keeps a power play when the last end is counted differently, unless the hammer changes', () => {
    const end = (rest) => newEnd({ format: 'mixed-doubles', end: 3, hammer: 'red', ...rest });
    const [before, after] = [1, 2].map((yellow) => ({ score: { red: 0, yellow } }));
    const [played, dealt] = [end({ ...before, powerPlay: 'left' }), dealing(end(before), 'Yellow scores one')];
    const { game, stones } = replayed(played, dealt, dealing(end(after), 'Yellow scores two'));
    expect({ game, stones }).toEqual({ game: { ...played.game, ...after }, stones: played.stones });
    const passed = end({ ...after, hammer: 'yellow' });
    expect(replayed(played, dealt, dealing(passed)).stones).toEqual(passed.stones);
  });

  it('gives up a placement that would now overlap, and a goal whose ball is gone', () => {
    expect(replayed(layout(1, 1, own), dealing(layout(0.3, 1)), dealing(layout(0.4, 0.5)))).toEqual(
      layout(0.4, 0.5, own),
    );
    const alone = { ...layout(0.4, 2), balls: [{ id: 'cue', x: 0.4, y: 0.5 }] };
    const played = layout(0.3, 1, { ...own, goal: { pot: { ball: '1' } } });
    expect(replayed(played, dealing(layout(0.3, 1)), dealing(alone))).toEqual({ ...alone, ...own });
  });

  it('takes the new position when the old one is not known', () => {
    expect(replayed(layout(0.8, 1, own), undefined, dealing(layout(0.4, 2)))).toEqual(layout(0.4, 2, own));
  });
});

it('makes later shots stale by a change of play, and not by notes or the order of keys', () => {
  const first = layout(0.3, 1);
  const steps = [{ basis: null }, { basis: basisOf(first) }];
  expect(firstStale(steps, () => ({ notes: 'New', ...first, cue: { phi: 90, V0: 2 } }))).toBe(2);
  expect(firstStale(steps, () => layout(0.31, 1))).toBe(1);
});
