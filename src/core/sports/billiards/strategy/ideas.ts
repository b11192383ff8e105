// Strokes to try: fresh ones, and small changes to good ones.
import type { Random } from '../../../math/random';
import { clamp, distance, length2, type Point } from '../../../math/vector';
import { weightedPicker } from '../../../math/weighted';
import { rounded } from '../../../model/variables';
import { along, bearing } from '../aim/layout';
import { aimByFraction } from '../aim/sighting';
import { squirtOf } from '../aim/stroke';
import { hittingLines } from '../analysis/lines';
import { isRed } from '../rules/games/snooker-balls';
import { paramsOf } from '../equipment';
import { OPENINGS } from '../racks/openings';
import type { Stroke } from '../schema';
import { headSpot, snookerD } from '../spots';
import type { Appraiser } from './appraiser';
import { detoursTo, steered, type Detour } from './detours';
import { cutFrom, isDirect, lineChance, linesOf, rangeFrom, type Line } from './lines';
import { mayPlace, type Position } from './position';
import { aimed, strokeAlong, type Idea, type Touch } from './strokes';

type Counter = { spent: number };
type Way = { ball: Point; detour: Detour; weight: number };
type Pot = { line: Line; place?: Point; weight: number };

/** The cue's speed, m/s, and the tip's offset, which stays inside the miscue circle. */
const LIMITS = { slowest: 0.12, fastest: 5, break: 8, tip: 0.47 };
/** Of the places for a ball in hand, this many are tried for each line, and in all this many pots are kept. */
const IN_HAND = { tried: 10, kept: 60 };
/** A swerve's elevation in degrees, which stays short of a massé, and its least side. */
const SWERVE = { lowest: 8, highest: 23, side: 0.22 };

function touchOf(V0: number, a: number, b: number, fastest: number = LIMITS.fastest): Touch {
  const inwards = Math.min(1, LIMITS.tip / length2(a, b));
  const offset = (value: number): number => Math.trunc(100 * value * inwards) / 100 + 0;
  return { V0: rounded(clamp(V0, LIMITS.slowest, fastest), 3), a: offset(a), b: offset(b) };
}

const logBetween = (random: Random, low: number, high: number): number => low * (high / low) ** random.next();

/** Left side curves the cue ball to the left. */
function swerving(random: Random, V0: number, curve: number): Touch {
  const touch = touchOf(V0, curve * random.between(SWERVE.side, LIMITS.tip), random.between(-0.35, 0.1));
  return { ...touch, theta: random.between(SWERVE.lowest, SWERVE.highest) };
}

const toMillimetre = ({ x, y }: Point): Point => ({ x: rounded(x, 3), y: rounded(y, 3) });

export class Ideas {
  /** The chance of the easiest pot, by geometry. */
  readonly easiest: number;
  private readonly pickPot: (random: Random) => Pot | undefined;
  private pickWay?: (random: Random) => Way | undefined;
  private pickHit?: (random: Random) => { heading: number; reach: number } | undefined;

  constructor(
    private readonly position: Position,
    private readonly appraiser: Appraiser,
    random: Random,
    directOnly: boolean = false,
  ) {
    const { turn, layout } = position;
    const { accuracy } = appraiser.outlooks[0];
    const lines = turn.isBreak ? [] : linesOf(position, directOnly);
    let pots = lines
      .flatMap((line) => {
        const places = turn.ballInHand ? this.placesFor(line, random) : [undefined];
        return places.map((place) => ({
          line,
          place,
          weight: lineChance(position, accuracy, line, place ?? layout.cueBall),
        }));
      })
      .filter(({ weight }) => weight > 0.02);
    this.easiest = Math.max(0, ...pots.map(({ weight }) => weight));
    // Where no pot is easy, geometry is a poorer guide to the best.
    const sharpness = 1.5 + 2.5 * this.easiest ** 2;
    for (const pot of pots) {
      pot.weight =
        (0.004 + (pot.weight / this.easiest) ** sharpness) * (isDirect(pot.line) ? 1 : 1 - 0.7 * this.easiest);
    }
    if (turn.ballInHand) {
      // The patterns say which ball to start with, and at what angle.
      const rated = pots.map((pot) => {
        const { value, ball, pocket } = appraiser.prospectFrom(position, pot.place!);
        return {
          ...pot,
          value:
            value *
            Math.min(1, 4 * pot.weight) ** 0.1 *
            (ball === pot.line.ball && pocket === pot.line.pocket ? 1 : 0.9),
        };
      });
      pots = rated.sort((a, b) => b.value - a.value).slice(0, IN_HAND.kept);
      for (const [rank, pot] of pots.entries()) pot.weight /= 8 + rank;
    }
    this.pickPot = weightedPicker(pots);
  }

  pot(random: Random, allowance: Counter): Idea | undefined {
    const pot = this.pickPot(random);
    if (!pot) return undefined;
    const { line, place } = pot;
    const from = place ?? this.position.layout.cueBall;
    // The energy that carries the ball to the pocket, and the cue ball to the ball; the cue goes at 2/3 of its speed.
    const carry = (2.4 * line.length) / Math.max(0.1, cutFrom(line, from)) ** 2 + rangeFrom(line, from);
    const least = Math.min(3, 0.8 * this.speedFor(carry, line.detour?.rails));
    const V0 = least * (LIMITS.fastest / least) ** (0.9 * random.next() ** 1.25);
    const side = random.next() < 0.45 ? 0 : random.between(-0.4, 0.4);
    const curve = line.detour?.curve;
    const touch = curve ? swerving(random, V0, curve) : touchOf(V0, side, random.between(-0.47, 0.42));
    return this.along(line, place, touch, 0, allowance);
  }

  /** A hit on a ball on, at any thickness, by a kick or a swerve that is steered to it. */
  escape(random: Random, allowance: Counter): Idea | undefined {
    const { position } = this;
    const { turn, layout } = position;
    this.pickWay ??= weightedPicker(
      layout.others.flatMap((ball, at) =>
        (turn.ballsOn.includes(ball.id) ? detoursTo(position, ball, at) : []).map((detour) => ({
          ball,
          detour,
          weight: 1 / (detour.length + 0.3) ** 2,
        })),
      ),
    );
    const way = this.pickWay(random);
    if (!way) return this.hit(random);
    const { ball, detour } = way;
    const to = along(ball, detour.arrival + 90, layout.cueBall.radius * random.between(-1.6, 1.6));
    const V0 = logBetween(random, Math.min(2, this.speedFor(detour.length, detour.rails)), 4);
    const side = random.next() < 0.5 ? 0 : random.between(-0.42, 0.42);
    const touch = detour.curve ? swerving(random, V0, detour.curve) : touchOf(V0, side, random.between(-0.4, 0.38));
    return this.via({ detour, to }, touch, allowance);
  }

  /** Any hit on a ball on, straight or off the rails: what it is good for shows once it is simulated. */
  hit(random: Random): Idea | undefined {
    const { position } = this;
    const { turn, layout, game } = position;
    const isCarom = game.rules === 'three-cushion';
    const target = random.pick(layout.others.filter(({ id }) => turn.ballsOn.includes(id))) ?? layout.others[0];
    const place = turn.ballInHand ? this.placeNear(target, random) : undefined;
    if (turn.ballInHand && !place) return undefined;
    // In the pocket games, kicks are mostly left to `escape`, whose strokes seldom miss.
    this.pickHit ??= weightedPicker(
      turn.ballsOn
        .flatMap((firstHit) => hittingLines(layout, { firstHit }))
        .map((line) => (isCarom ? line : { ...line, weight: line.weight ** 2 })),
    );
    const line = place || random.next() < (isCarom ? 0.12 : 0.04) ? undefined : this.pickHit(random);
    // From the kitchen, a ball that lies in it can only be hit by going up the table and back.
    const isBehind = turn.ballInHand === 'kitchen' && target.y < headSpot(layout.table).y;
    const heading = isBehind
      ? random.between(55, 125)
      : place
        ? aimByFraction({ ...layout.cueBall, ...place }, target, random.next(), random.pick(['left', 'right']))
        : (line?.heading ?? 180) + (line?.reach ?? 180) * random.between(-1, 1);
    const slowest = Math.min(2, this.speedFor(distance(place ?? layout.cueBall, target) + 0.15));
    const V0 = isCarom ? random.between(1.2, 4.2) : logBetween(random, slowest, 3.2);
    const side = !isCarom && random.next() < 0.5 ? 0 : random.between(-0.42, 0.42);
    const stroke = strokeAlong(
      position,
      place,
      heading,
      touchOf(V0, side, random.between(isCarom ? -0.25 : -0.4, 0.38)),
    );
    return stroke && { intent: { kind: isCarom ? 'point' : 'safety' }, stroke, place };
  }

  pushOut(random: Random): Idea | undefined {
    const touch = touchOf(logBetween(random, 0.15, 1), 0, 0.2);
    const stroke = strokeAlong(this.position, undefined, random.between(0, 360), touch);
    return stroke && { intent: { kind: 'push-out' }, stroke };
  }

  /** About the game's usual break: full on the front ball, or thin off a back corner. */
  breakOff(random: Random): Idea | undefined {
    const { position } = this;
    const { game, layout, turn } = position;
    const { objective, hit, stroke: usual } = OPENINGS[game.rules];
    const isSafe = objective === 'safe';
    const wing = random.pick([-1, 1]);
    const area =
      turn.ballInHand === 'D'
        ? snookerD(layout.table)
        : { ...headSpot(layout.table), radius: 0.42 * layout.table.width };
    const place = toMillimetre({
      x: area.x + wing * area.radius * random.between(isSafe ? 0.3 : 0, 0.95),
      y: area.y - 0.01,
    });
    const racked = layout.others.filter(
      ({ id }) => turn.ballsOn.includes(id) && (game.rules !== 'snooker' || isRed(id)),
    );
    const rank = ({ x, y }: Point): number => (isSafe ? y + (wing * x) / 2 : -y);
    const target = racked.toSorted((a, b) => rank(b) - rank(a)).at(0);
    if (!target || !mayPlace(position, place)) return undefined;
    const fraction = isSafe ? hit.fraction * random.between(0.4, 1.3) : 1;
    const heading = aimByFraction({ ...layout.cueBall, ...place }, target, fraction, wing > 0 ? 'right' : 'left');
    const side = wing * (usual.a ?? 0) * random.between(0, 1.3);
    const touch = touchOf(
      usual.V0 * random.between(isSafe ? 0.6 : 0.85, 1.1),
      side,
      random.between(-0.15, 0.15),
      LIMITS.break,
    );
    const stroke = strokeAlong(position, place, heading, touch);
    return stroke && { intent: { kind: 'break' }, stroke, place };
  }

  /** Whatever can be struck, however steeply, so that there is always an answer. */
  anything(random: Random): Idea {
    const { position } = this;
    const { turn, layout, game } = position;
    const target = layout.others.find(({ id }) => turn.ballsOn.includes(id)) ?? layout.others[0];
    const place = turn.ballInHand ? this.placeNear(target, random) : undefined;
    const heading = bearing(place ?? layout.cueBall, target);
    const touch = touchOf(1.5, 0, 0.3);
    let stroke = strokeAlong(position, place, heading, touch, 85);
    for (let turned = 10; !stroke && turned < 360; turned += 10)
      stroke = strokeAlong(position, place, heading + turned, touch, 85);
    stroke ??= { ...position.scenario.cue, ...touch, phi: heading, theta: 85 };
    return { intent: { kind: game.rules === 'three-cushion' ? 'point' : 'safety' }, stroke, place };
  }

  varied(
    { intent, stroke, place: was, line, cheat = 0, via }: Idea,
    random: Random,
    allowance: Counter,
  ): Idea | undefined {
    const size = logBetween(random, 0.3, 2);
    const nudge = (value: number, step: number): number => value + step * size * random.normal();
    const { V0, phi, a = 0, b = 0, theta = 0 } = stroke;
    const place = was && toMillimetre({ x: nudge(was.x, line ? 0.025 : 0), y: nudge(was.y, line ? 0.025 : 0) });
    if (place && !mayPlace(this.position, place)) return undefined;
    const side = a === 0 && random.next() < 0.6 ? 0 : nudge(a, 0.06);
    const touch = touchOf(V0 * Math.exp(nudge(0, 0.08)), side, nudge(b, 0.07), Math.max(V0, LIMITS.fastest));
    const heading = phi + squirtOf(this.position.scenario, a);
    const way = (line ?? via)?.detour;
    const detour = way && { ...way, heading };
    if (detour?.curve) touch.theta = clamp(nudge(theta, 1.5), SWERVE.lowest, SWERVE.highest);
    if (line)
      return this.along({ ...line, detour }, place, touch, clamp(nudge(0.7 * cheat, 0.12), -0.6, 0.6), allowance);
    if (via && detour) {
      const to = along(via.to, detour.arrival + 90, nudge(0, 0.2 * this.position.layout.cueBall.radius));
      const varied = this.via({ detour, to }, touch, allowance);
      return varied && { ...varied, intent };
    }
    const varied = strokeAlong(this.position, place, nudge(heading, 0.25), touch);
    return varied && { intent, stroke: varied, place };
  }

  /** About the cue's speed that rolls the cue ball so far, with so many rails on the way. */
  private speedFor(length: number, rails: number = 0): number {
    const { u_r, g } = paramsOf(this.position.scenario);
    return Math.sqrt(2 * u_r * g * length * 1.8 ** rails);
  }

  private via(via: NonNullable<Idea['via']>, touch: Touch, allowance: Counter): Idea | undefined {
    const strokeAt = (heading: number): Stroke | undefined => strokeAlong(this.position, undefined, heading, touch);
    const heading = steered(this.position, via.detour, via.to, strokeAt, allowance);
    const stroke = heading === undefined ? undefined : strokeAt(heading);
    return stroke && { intent: { kind: 'safety' }, stroke, via };
  }

  private along(
    line: Line,
    place: Point | undefined,
    touch: Touch,
    cheat: number,
    allowance: Counter,
  ): Idea | undefined {
    const stroke = aimed(this.position, line, place, touch, cheat, allowance);
    return stroke && { intent: { kind: 'pot', ball: line.ball, pocket: line.pocket }, stroke, place, line, cheat };
  }

  /** Behind the ghost ball: at a player's usual distance, or as far back as the kitchen or the D asks. */
  private placesFor(line: Line, random: Random): Point[] {
    const { layout, turn } = this.position;
    const places = Array.from({ length: isDirect(line) ? IN_HAND.tried : 1 }, (): Point | undefined =>
      turn.ballInHand === 'table'
        ? along(
            line.ghost,
            line.direction + random.between(-38, 38) * (isDirect(line) ? 1 : 0.3),
            -layout.cueBall.radius * random.between(6, 13),
          )
        : this.placeNear(line.ghost, random),
    );
    return places.flatMap((place) =>
      place && mayPlace(this.position, toMillimetre(place)) ? toMillimetre(place) : [],
    );
  }

  private placeNear(target: Point, random: Random): Point | undefined {
    const { layout, turn } = this.position;
    const { table, cueBall } = layout;
    for (let tries = 0; tries < 200; tries++) {
      const d = snookerD(table);
      const place = toMillimetre(
        turn.ballInHand === 'table'
          ? along(target, random.between(0, 360), cueBall.radius * random.between(5, 14 + tries / 4))
          : turn.ballInHand === 'D'
            ? along(d, random.between(180, 360), d.radius * Math.sqrt(random.next()))
            : { x: random.between(0, table.width), y: headSpot(table).y * (1 - random.next() ** 3) },
      );
      if (mayPlace(this.position, place)) return place;
    }
    return undefined;
  }
}
