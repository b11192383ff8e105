import { sameJson } from '../../../math/same-json';
import { distance, type Point } from '../../../math/vector';
import type { RestingPlace, Trace } from '../../../model/run';
import type { Contest } from '../../../model/strategy';
import { isLost, type PlacedBall } from '../aim/layout';
import { groupOf, snookerBall } from '../ball-kinds';
import { paramsOf } from '../equipment';
import { REFEREES, rulingOn } from '../rules/games';
import { isRed, pointsLeft, snookerValue } from '../rules/games/snooker-balls';
import { otherCueBall } from '../rules/games/three-cushion';
import type { Observation } from '../rules/observation';
import { observe } from '../rules/observe';
import { seatOf, type Ruling } from '../rules/referee';
import { POINT_GAMES, scoreAfter } from '../rules/standing';
import type { BilliardsScenario } from '../schema';
import type { HandArea } from '../schema/game';
import { footSpot, snookerSpots } from '../spots';
import { caromChance, usualCaromChance } from './carom';
import { countOf, type On } from './order';
import { Outlook, type Lie } from './outlook';
import type { Position } from './position';
import { accuracyOf, membersOf } from './pots';
import { chanceOnPoints, ColoursRace, frameOf, RackRace, raceTo, type Arrival } from './winning';

/** What one simulated shot comes to, for the player who made it. */
export interface Appraisal {
  shot: Observation;
  ruling: Ruling;
  /** By the objective. */
  worth: number;
  win: number;
  /** The chance of running out, or the points of the visit with those of this shot. */
  visit: number;
  /** For whoever plays next. Undefined if the game is over, or if the objective does not ask. */
  next?: Arrival;
}

/** A ball that ends nearer than this to where it was has not moved, in radii. */
const STAYS = 0.15;
const PLAYER = 0;
const OPPONENT = 1;

/** Puts a worth on how a shot ends. It serves the position that it was made for, and those that follow from it. */
export class Appraiser {
  readonly countsPoints: boolean;
  readonly outlooks: [Outlook, Outlook];
  private readonly balls: PlacedBall[];
  private readonly race: RackRace;
  private readonly colours: ColoursRace;
  /** Each side's mean score in a visit. */
  private readonly means: number[];
  /** The chance of winning after a poor shot. Worth is counted from it, so that it shows what is at stake. */
  private readonly datum: number;

  constructor(
    private readonly position: Position,
    private readonly contest: Contest,
  ) {
    const { scenario, game, layout } = position;
    const { u_r, g } = paramsOf(scenario);
    const outlookOf = (errors: Contest['errors']): Outlook =>
      new Outlook(
        game.rules,
        position.pockets,
        layout.others,
        layout.cueBall.radius,
        u_r * g,
        accuracyOf(scenario, errors),
      );
    const own = outlookOf(contest.errors);
    this.outlooks = [own, sameJson(contest.errors, contest.opponent) ? own : outlookOf(contest.opponent)];
    this.balls = layout.others;
    this.countsPoints = POINT_GAMES.includes(game.rules);
    this.race = new RackRace([own.form, this.outlooks[1].form], game.rules !== 'eight-ball');
    this.colours = new ColoursRace([own.form, this.outlooks[1].form]);
    this.means = this.outlooks.map(({ accuracy, form }) => {
      const keeps = game.rules === 'three-cushion' ? usualCaromChance(accuracy) : 0.97 * form.keeps;
      return (game.rules === 'three-cushion' ? keeps : form.starts * (game.rules === 'snooker' ? 3 : 1)) / (1 - keeps);
    });
    const gift = { value: this.countsPoints ? 1.5 * this.reply(OPPONENT) : 0.9 ** 9 * own.form.keeps ** 9, first: 0.9 };
    this.datum = 1 - this.chance(OPPONENT, own.start, undefined, gift, game.score ?? [0, 0]);
  }

  /** The rest of the visit with the cue ball at a place, and the other balls as in that position. */
  prospectFrom({ layout, game }: Position, place: Point): Arrival {
    const bodies = Object.fromEntries(
      layout.others.map((ball) => [ball.id, { ...ball, state: 'stationary' as const }]),
    );
    return this.outlooks[PLAYER].prospect(this.lieOf(bodies, []), game.on, place);
  }

  /** As `Outlook.sight`, in the position that it was made for. */
  sight(): number {
    const { game, layout } = this.position;
    return this.outlooks[PLAYER].sight(this.outlooks[PLAYER].start, game.on, layout.cueBall);
  }

  /** `place` puts the cue ball elsewhere than where it stopped. */
  appraise(scenario: BilliardsScenario, trace: Trace, place?: Point, fully: boolean = true): Appraisal {
    const shot = observe(scenario, trace);
    const ruling = rulingOn(shot);
    const { objective } = this.contest;
    const appraisal = (win: number, visit: number, next?: Arrival): Appraisal => {
      const worth = objective === 'win' ? win - (this.countsPoints ? this.datum : 0) : visit + (win - 0.5) / 1000;
      return { shot, ruling, worth, win, visit, next };
    };
    const { points, playsOn } = ruling;
    // A layout without the ball that wins is played until the table is clear.
    const isCleared = playsOn && !this.countsPoints && ruling.respot.length === 0 && this.isClear(shot);
    const result = ruling.result ?? (isCleared ? 'win' : undefined);
    if (result) return appraisal(+(result === 'win'), this.countsPoints ? points : +(result === 'win'));
    if (!playsOn && !fully && objective !== 'win') return appraisal(ruling.foul ? 0 : 0.3, 0);

    const game = typeof scenario.game === 'object' ? scenario.game : this.position.game;
    const score = scoreAfter(game, ruling);
    const lie = this.lieOf(trace.bodies, ruling.respot);
    const arrive = (side: number): Arrival => {
      if (game.rules === 'three-cushion') return this.caromArrival(side, shot, place);
      const cue: Point | HandArea = ruling.ballInHand ?? place ?? trace.bodies[shot.cueBall];
      const outlook = this.outlooks[side];
      const arrival: Arrival = outlook.prospect(lie, ruling.on, cue);
      arrival.sight = typeof cue === 'string' || arrival.first > 0.8 ? 0.85 : outlook.sight(lie, ruling.on, cue);
      arrival.onTwoFouls =
        side === OPPONENT && REFEREES[game.rules].countsFouls && game.fouls?.[1 - seatOf(game)] === 2;
      return arrival;
    };
    const chanceOf = (side: number, arrival: Arrival): number => this.chance(side, lie, ruling.on, arrival, score);
    if (playsOn) {
      const next = arrive(PLAYER);
      return appraisal(chanceOf(PLAYER, next), points + next.value, next);
    }
    const next = arrive(OPPONENT);
    const mayHandBack = ruling.choices?.includes('pass');
    const win = Math.min(1 - chanceOf(OPPONENT, next), mayHandBack ? chanceOf(PLAYER, arrive(PLAYER)) : 1);
    return appraisal(win, points, next);
  }

  private isClear({ trace: { bodies }, cueBall }: Observation): boolean {
    return Object.keys(bodies).every((id) => id === cueBall || isLost(bodies[id]));
  }

  private caromArrival(side: number, shot: Observation, place?: Point): Arrival {
    const { accuracy } = this.outlooks[side];
    const cueBall = side === PLAYER ? shot.cueBall : otherCueBall(shot);
    const bodies = { ...shot.trace.bodies, ...(place && { [shot.cueBall]: place }) };
    const others = Object.keys(bodies).flatMap((id) => (id === cueBall ? [] : [bodies[id]]));
    const first = caromChance(this.position.layout.table, accuracy, bodies[cueBall], others);
    return { first, value: first / (1 - usualCaromChance(accuracy)) };
  }

  /** A ball that is respotted is taken to find its spot free. */
  private lieOf(bodies: Record<string, RestingPlace>, respotted: string[]): Lie {
    const { table } = this.position.layout;
    let [present, moved] = [0, 0];
    const balls = this.balls.map((ball, at) => {
      const colour = respotted.includes(ball.id) && snookerBall(ball.id);
      const body = bodies[ball.id] as RestingPlace | undefined;
      if (!colour && (!body || isLost(body))) return ball;
      const end = !colour ? body! : colour === 'red' ? footSpot(table) : snookerSpots(table)[colour];
      present |= 1 << at;
      if (distance(ball, end) < STAYS * ball.radius) return ball;
      moved |= 1 << at;
      return { ...ball, x: end.x, y: end.y };
    });
    return { balls, present, moved };
  }

  /** What a side scores after the other's ordinary miss. */
  private reply(side: number): number {
    if (this.position.game.rules === 'three-cushion') return this.means[side];
    return this.outlooks[side].form.starts * this.outlooks[side].usualVisit();
  }

  /** The chance of winning of the side that comes to the table. */
  private chance(side: number, { present }: Lie, on: On, arrival: Arrival, score: readonly number[]): number {
    const { game } = this.position;
    const { order, form } = this.outlooks[side];
    if (!this.countsPoints) {
      const own = order.needed(present, on);
      if (game.rules !== 'eight-ball') return this.race.chance(side, countOf(own), countOf(own), arrival);
      const isOpen = new Set(membersOf(own).map((at) => groupOf(this.balls[at].id))).size > 2;
      const half = Math.ceil((countOf(own) + 1) / 2);
      return this.race.chance(side, isOpen ? half : countOf(own), isOpen ? half : countOf(present & ~own) + 1, arrival);
    }
    const seat = side === PLAYER ? seatOf(game) : 1 - seatOf(game);
    const means = [this.means[side], this.means[1 - side]];
    const reply = this.reply(1 - side);
    if (game.rules !== 'snooker') {
      const target = game.playTo ?? REFEREES[game.rules].usualTarget!;
      return chanceOnPoints(raceTo([target - score[seat], target - score[1 - seat]], means), arrival, reply, 1, form);
    }
    const ids = membersOf(present).map((at) => this.balls[at].id);
    const lead = score[seat] - score[1 - seat];
    if (on !== 'colour' && !ids.some(isRed))
      return this.colours.chance(
        side,
        ids.map(snookerValue).sort((a, b) => a - b),
        lead,
        arrival,
      );
    const left = pointsLeft(ids, on === 'colour');
    const frame = frameOf(lead, left, means);
    return chanceOnPoints(frame, arrival, Math.min(reply, 0.6 * left), 6, form);
  }
}
