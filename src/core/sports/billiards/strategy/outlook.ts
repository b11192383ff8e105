import { distance, length2, type Point } from '../../../math/vector';
import type { PlacedBall } from '../aim/layout';
import type { GameName, HandArea } from '../schema/game';
import { headSpot, snookerD } from '../spots';
import type { Table } from '../table';
import { formOf, fromPosition, type Form } from './form';
import { indirectChance, indirectFeatures, usualIndirectChance } from './indirect';
import { countOf, orderOf, type On, type Order } from './order';
import { angleWorth, controlOf, Patterns, shapeAt, type Step } from './patterns';
import type { Pockets } from './pockets';
import { closing, inTheWay, membersOf, potChance, railCramp, raisedOver, type Accuracy, type Opening } from './pots';

/** How the object balls lie, beside how they lay when the question was asked. */
export interface Lie {
  balls: readonly PlacedBall[];
  present: number;
  moved: number;
}

/** What a player who comes to the table can expect. */
export interface Prospect {
  /** The chance of running out, or the points of the visit. */
  value: number;
  /** The chance of its first pot. */
  first: number;
  /** That pot, if it is a direct one. */
  ball?: string;
  pocket?: string;
}

/** An opening as it is played from position. */
interface Approach {
  opening: Opening;
  /** Where the cue ball is then. */
  behind: Point;
  /** The chance with nothing in the way, and the share of it that the rail leaves. */
  clear: number;
  free: number;
  /** The balls that close it and that crowd the cue ball, where they lay at the start. */
  closers: number;
  crowders: number;
}

/** Of an ordinary ball's chance: that of a ball with no direct pot, with time to prepare, and at once. */
const RESCUE = { rack: 0.7, points: 0.6, now: 0.45 };
/** Sines of the cue's elevation: up to one it plays as if level, and from the other the hand is on its fingertips. */
const BRIDGED = { level: 0.07, overBall: 0.19 };
/** No bank or kick is looked for beside a direct pot this likely. One that drops leaves this share of the rest. */
const INDIRECT = { unless: 0.8, position: 0.9 };
/** What is left of the visit when balls have moved to where no pattern was worked out. */
const UNPLANNED = 0.98;

/** The search finds strokes that the patterns do not know, so racks are run more often than they say. A fit to play at 1 s a shot. */
const SEARCH_GAINS = { inRotation: 0.32, inAnyOrder: 0.68, mostABall: 1.05 };

/** One player's view of the rest of a visit. It simulates nothing. */
export class Outlook {
  readonly form: Form;
  readonly order: Order;
  readonly start: Lie;
  private readonly table: Table;
  private readonly patterns: Patterns;
  private readonly rescue: number;
  private readonly isRack: boolean;
  private readonly approaches: Approach[][] = [];
  private readonly startEases = new Map<On, number[]>();

  constructor(
    private readonly rules: GameName,
    private readonly pockets: Pockets,
    balls: readonly PlacedBall[],
    private readonly radius: number,
    deceleration: number,
    readonly accuracy: Accuracy,
  ) {
    const table = (this.table = pockets.table);
    const kind = rules === 'snooker' || rules === 'straight-pool' ? 'points' : 'rack';
    this.isRack = kind === 'rack';
    this.form = formOf(pockets, radius, accuracy, this.isRack ? usualIndirectChance(accuracy) : 0);
    const order = (this.order = orderOf(rules, table, balls, this.form.keeps));
    const rescue = (this.rescue = (RESCUE[kind] * this.form.keeps) / (1 + 0.1 * accuracy.cushion));
    this.start = { balls, present: 2 ** balls.length - 1, moved: 0 };
    const eases = (on: On): number[] => this.easesAtStart(on);
    this.patterns = new Patterns({ table, pockets, balls, radius, deceleration, accuracy, order, rescue, eases });
  }

  /** The points of a visit that starts in position on the balls as they were. */
  usualVisit(): number {
    return this.order.rest(this.start.present, undefined, this.easesAtStart(undefined));
  }

  prospect(lie: Lie, on: On, cue: Point | HandArea): Prospect {
    const { balls, present, moved } = lie;
    const { table, radius, accuracy, patterns } = this;
    const openings: Opening[][] = [];
    const places = cue === 'table' ? [] : typeof cue === 'string' ? this.placesIn(cue) : [cue];
    const best: Prospect = { value: 0, first: 0 };
    const fallback = { value: 0, first: RESCUE.now * this.rescue };
    const { steps } = patterns.stage(present, on);
    // The ease of the only ball on has no bearing on what comes after it.
    const eases = moved ? this.easesOf(lie, on, openings, steps.length === 1 ? steps[0].present : present) : undefined;
    const rests: number[] = [];
    const trust = moved ? Math.max(0, 1 - (2 * countOf(moved)) / (countOf(present) + 1)) : 1;
    for (const step of steps) {
      const { ball, points, end } = step;
      if (!((present >> ball) & 1)) continue;
      const planned = end ?? (trust > 0 ? patterns.levelAfter(step) : 0);
      const rest = end ?? this.corrected(step, eases ? this.restAfter(step, eases, planned, trust) : planned);
      rests[ball] = rest;
      fallback.value = Math.max(fallback.value, fallback.first * (points + rest));
      const hasMoved = (moved >> ball) & 1;
      const hasPattern = end === undefined && planned > 0 && !hasMoved && (!moved || this.nextStays(step, moved));
      const others = present & ~(1 << ball);
      const ways = hasMoved
        ? (openings[ball] ?? this.pockets.openingsOf(balls[ball], typeof cue === 'string' ? undefined : cue))
        : patterns.openings[ball];
      for (let at = 0; at < ways.length; at++) {
        const opening = ways[at];
        for (const from of cue === 'table' ? this.placesBehind(opening) : places) {
          const range = distance(from, opening);
          const [dx, dy] = [(opening.x - from.x) / range, (opening.y - from.y) / range];
          let chance = potChance(accuracy, opening, range, dx * opening.ux + dy * opening.uy);
          if (!(chance * (points + 1.15 * rest) > best.value)) continue;
          if (inTheWay(balls, others, from, opening, 2.06 * radius) || closing(balls, others, opening)) continue;
          const raised = raisedOver(balls, others, from, dx, dy, radius);
          const overBall = raised > BRIDGED.overBall;
          const cramp = Math.max(Math.min(1, raised / BRIDGED.overBall) ** 2, railCramp(table, from, dx, dy, radius));
          if (raised > BRIDGED.level) {
            // With the cue raised, stray side makes the cue ball curve.
            const aim = length2(accuracy.aim, accuracy.tip * (raised - BRIDGED.level));
            chance = potChance({ ...accuracy, aim }, opening, range, dx * opening.ux + dy * opening.uy);
          }
          chance *= 1 - cramp * (overBall ? 0.04 + (1 - chance) / 3 : 0.015 + (1 - chance) / 4);
          if (range < radius) chance *= 0.85;
          const sine = dy * opening.ux - dx * opening.uy;
          const control = controlOf(accuracy, range, cramp);
          const then = hasPattern
            ? (shapeAt(patterns.shape(step, at), sine, control) * rest) / planned
            : (end ?? rest * angleWorth(sine) * (0.7 + 0.3 * control));
          const value = chance * (points + then);
          if (value > best.value)
            Object.assign(best, { value, first: chance, ball: balls[ball].id, pocket: opening.pocket });
        }
      }
    }
    if (!this.isRack || typeof cue === 'string') return best.value >= fallback.value ? best : fallback;
    return best.first > INDIRECT.unless ? best : this.orIndirect(best, lie, rests, cue);
  }

  /** `rests` has, for each ball on, what the visit is worth once it has gone. */
  private orIndirect(direct: Prospect, { balls, present }: Lie, rests: number[], cue: Point): Prospect {
    return rests.reduce((best: Prospect, rest, ball) => {
      const others = present & ~(1 << ball);
      const first = indirectChance(indirectFeatures(this.table, this.accuracy, cue, balls[ball], balls, others));
      const value = first * (rest < 1 ? INDIRECT.position * rest : 1);
      return value > best.value ? { value, first } : best;
    }, direct);
  }

  /** From 0, hidden, to 1: how much of a ball on the cue ball can hit in a straight line, the nearer the better. */
  sight({ balls, present }: Lie, on: On, cue: Point): number {
    const reach = 2 * this.radius;
    let most = 0;
    for (const { ball } of this.patterns.stage(present, on).steps) {
      const { x, y } = balls[ball];
      const range = distance(cue, balls[ball]);
      const nearness = 1 - Math.min(0.9, (0.8 * range) / this.table.length);
      if (nearness <= most || !((present >> ball) & 1)) continue;
      const [dx, dy] = [(x - cue.x) / range, (y - cue.y) / range];
      let open = 0;
      for (const aside of [-0.8, 0, 0.8]) {
        const back = aside === 0 ? 1 : 0.6;
        const ghost = { x: x - reach * (back * dx + aside * dy), y: y - reach * (back * dy - aside * dx) };
        if (!inTheWay(balls, present & ~(1 << ball), cue, ghost, reach)) open++;
      }
      const free = 1 - 0.25 * railCramp(this.table, cue, dx, dy, this.radius);
      if (open > 0) most = Math.max(most, (free * nearness * (2 + open)) / 5);
    }
    return most;
  }

  /** The balls' ease says what the rest is worth, and the patterns correct that as far as they still hold. */
  private restAfter({ present, on }: Step, eases: number[], planned: number, trust: number): number {
    const before = trust > 0 ? this.order.rest(present, on, this.easesAtStart(on)) : 0;
    const correction = before > 0 ? (planned / before) ** Math.min(1, 1.3 * trust) : 1;
    const rest = this.order.rest(present, on, eases);
    // Balls that are freed bring nothing more than their ease.
    return (
      UNPLANNED * rest * (correction > 1 && rest > before ? 1 + (correction - 1) * (before / rest) ** 4 : correction)
    );
  }

  private corrected({ present, on, points }: Step, rest: number): number {
    if (points > 0) return rest;
    const balls = Math.min(countOf(this.order.needed(present, on)), 8);
    return Math.min(
      rest ** SEARCH_GAINS[this.rules === 'eight-ball' ? 'inAnyOrder' : 'inRotation'],
      rest * SEARCH_GAINS.mostABall ** balls,
    );
  }

  private nextStays(step: Step, moved: number): boolean {
    const { steps } = this.patterns.after(step);
    return 3 * steps.filter(({ ball }) => (moved >> ball) & 1).length < steps.length;
  }

  private easesAtStart(on: On): number[] {
    let eases = this.startEases.get(on);
    if (!eases) this.startEases.set(on, (eases = this.easesOf(this.start, on, [])));
    return eases;
  }

  /** For each ball of `among`, the chance that the visit gets past it. It fills in the openings of moved balls. */
  private easesOf({ balls, present, moved }: Lie, on: On, openings: Opening[][], among: number = present): number[] {
    const { radius, order } = this;
    const eases = balls.map(() => this.rescue);
    for (const ball of membersOf(order.needed(present, on) & among)) {
      const others = present & ~(1 << ball) & ~order.before(ball, on);
      const hasMoved = (moved >> ball) & 1;
      const approaches = hasMoved
        ? (openings[ball] = this.pockets.openingsOf(balls[ball])).map((opening) => this.approach(opening, 0))
        : (this.approaches[ball] ??= this.patterns.openings[ball].map((opening) =>
            this.approach(opening, this.start.present & ~(1 << ball)),
          ));
      const unknown = hasMoved ? others : others & moved;
      const known = others & ~unknown;
      let [best, second] = [0, 0];
      for (const { opening, behind, clear, free, closers, crowders } of approaches) {
        if (clear <= second || closers & known || (unknown && closing(balls, unknown, opening))) continue;
        const isCrowded = crowders & known || inTheWay(balls, unknown, opening, behind, 2 * radius);
        const chance = clear * (isCrowded ? 0.88 : free);
        if (chance > best) [best, second] = [chance, best];
        else second = Math.max(second, chance);
      }
      eases[ball] = Math.max(this.rescue, best * (1 - 0.03 * (1 - second / (best || 1))));
    }
    return eases;
  }

  private approach(opening: Opening, among: number): Approach {
    const { table, radius, accuracy, start } = this;
    const behind = { x: opening.x - 8 * radius * opening.ux, y: opening.y - 8 * radius * opening.uy };
    return {
      opening,
      behind,
      clear: fromPosition(accuracy, opening, table),
      free: 1 - 0.1 * railCramp(table, opening, opening.ux, opening.uy, radius),
      closers: closing(start.balls, among, opening),
      crowders: inTheWay(start.balls, among, opening, behind, 2 * radius),
    };
  }

  private placesBehind({ x, y, ux, uy }: Opening): Point[] {
    const { table, radius } = this;
    return [-0.35, 0.35]
      .map((aside) => ({ x: x - 8 * radius * (ux - aside * uy), y: y - 8 * radius * (uy + aside * ux) }))
      .filter((place) => Math.min(place.x, place.y, table.width - place.x, table.length - place.y) > radius);
  }

  private placesIn(area: HandArea): Point[] {
    const { x, y, radius } =
      area === 'D' ? snookerD(this.table) : { ...headSpot(this.table), radius: 0.4 * this.table.width };
    return [-0.8, -0.3, 0.3, 0.8].map((share) => ({ x: x + share * radius, y }));
  }
}
