// From what a visit promises to the chance of winning the game. After this visit, both players are taken to play to
// their form on an ordinary table.
import { clamp } from '../../../math/vector';
import type { Form } from './form';
import type { Prospect } from './outlook';

/** Everything is from the side of the player who comes to the table. */
export interface Arrival extends Prospect {
  /** As `Outlook.sight`. Undefined in a game without safeties. */
  sight?: number;
  /** A foul would lose the game. */
  onTwoFouls?: boolean;
}

/** The share of the opponent's chances that a safety takes away, for a player who never misses an ordinary ball. */
const SAFETY = 0.6;

/** A player plays safe if that is better than the pot. One who cannot see the ball may foul. */
function better(attack: number, sight: number, safe: number, hit: number, foul: number, { escapes }: Form): number {
  const blind = escapes * hit + (1 - escapes) * foul;
  const defence = sight > 0 ? hit + sight * (safe - hit) : blind;
  return sight > 0 ? Math.max(attack, defence) : blind + 0.25 * Math.max(0, attack - blind);
}

/** A Markov chain over the balls that each player needs. In nine-ball and ten-ball they share them. */
export class RackRace {
  private readonly known = new Map<number, number>();

  constructor(
    private readonly forms: readonly [Form, Form],
    private readonly shared: boolean,
  ) {}

  chance(side: number, own: number, other: number, { value, first, sight = 1, onTwoFouls }: Arrival): number {
    const [form, rival] = [this.forms[side], this.forms[1 - side]];
    if (own === 0) return 1;
    const missed = 1 - this.arriving(1 - side, other, own);
    const runs = form.keeps ** (own - 1);
    // A visit that breaks down later, by the chain's own account of such visits.
    const later = runs < 1 ? (this.potted(side, own, other) - runs) / (1 - runs) : missed;
    const attack = value + Math.max(0, first - value) * later + (1 - Math.max(first, value)) * missed;
    const facing = (chance: number): number =>
      1 - chance * this.potted(1 - side, other, own) - (1 - chance) * (1 - this.arriving(side, own, other));
    const safe = facing(rival.starts * (1 - SAFETY * form.keeps));
    const foul = onTwoFouls ? 0 : facing(Math.sqrt(rival.keeps));
    if (sight > 0) return better(attack, sight, safe, missed, foul, form);
    // In a rack, `first` already knows that the ball is hidden. What a kick risks besides is a foul.
    return Math.max(attack, missed) - (1 - first) * (1 - form.escapes) * (missed - foul);
  }

  /** For the player who has just potted one of `own` balls. */
  private potted(side: number, own: number, other: number): number {
    if (own <= 1) return 1;
    const [left, theirs] = [own - 1, this.shared ? own - 1 : other];
    const key = 4096 * (2 + side) + 64 * own + other;
    let chance = this.known.get(key);
    if (chance === undefined) {
      const { keeps } = this.forms[side];
      chance = keeps * this.potted(side, left, theirs) + (1 - keeps) * (1 - this.arriving(1 - side, theirs, left));
      this.known.set(key, chance);
    }
    return chance;
  }

  /** For the player who comes to the table after a miss: the two take turns until one pots. */
  private arriving(side: number, own: number, other: number): number {
    const [mine, theirs] = [this.forms[side].starts, this.forms[1 - side].starts];
    const second = theirs * (1 - this.potted(1 - side, other, own));
    return (mine * this.potted(side, own, other) + (1 - mine) * second) / (1 - (1 - mine) * (1 - theirs));
  }
}

/** The chance of getting one foul from a snooker before the frame is gone, for each ball that there is to hide behind. An assumption. */
const FOUL_A_BALL = 0.06;

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

/** The same chain for snooker's colours, whose `values` are in order. Here it matters which ball is the frame ball. */
export class ColoursRace {
  private readonly known = new Map<string, number>();

  constructor(private readonly forms: readonly [Form, Form]) {}

  chance(side: number, values: number[], lead: number, { value, first, sight = 1 }: Arrival): number {
    if (values.length === 0) return this.arriving(side, values, lead);
    const [form, rival] = [this.forms[side], this.forms[1 - side]];
    const missed = 1 - this.arriving(1 - side, values, -lead);
    // What the visit promises beyond its first ball says how likely the second is.
    const onward = values.slice(1).reduceRight((later, points) => points + form.keeps * later, 0);
    const keeps = first > 0 && onward > 0 ? clamp((value / first - values[0]) / onward, 0, 1) : 0;
    const attack = first * this.potted(side, values, lead, keeps) + (1 - first) * missed;
    const facing = (chance: number, ahead: number): number => {
      const waits = 1 - this.arriving(side, values, ahead);
      return 1 - waits - chance * Math.max(0, this.potted(1 - side, values, -ahead) - waits);
    };
    const safe = facing(rival.starts * (1 - SAFETY * form.keeps), lead);
    return better(attack, sight, safe, missed, facing(rival.starts, lead - Math.max(4, values[0])), form);
  }

  private potted(
    side: number,
    [points, ...rest]: number[],
    lead: number,
    keeps: number = this.forms[side].keeps,
  ): number {
    const stops = 1 - this.arriving(1 - side, rest, -lead - points);
    return rest.length === 0 ? stops : stops + keeps * Math.max(0, this.potted(side, rest, lead + points) - stops);
  }

  private arriving(side: number, values: number[], lead: number): number {
    if (values.length === 0) return (1 + Math.sign(lead)) / 2;
    if (lead > sum(values)) return 1 - this.arriving(1 - side, values, -lead);
    if (-lead > sum(values))
      return FOUL_A_BALL * (values.length - 1) * this.arriving(side, values, lead + Math.max(4, values[0]));
    const key = `${side} ${values.join('')} ${lead}`;
    if (!this.known.has(key)) {
      const [mine, theirs] = [this.forms[side].starts, this.forms[1 - side].starts];
      const second = theirs * (1 - this.potted(1 - side, values, -lead));
      this.known.set(
        key,
        (mine * this.potted(side, values, lead) + (1 - mine) * second) / (1 - (1 - mine) * (1 - theirs)),
      );
    }
    return this.known.get(key)!;
  }
}

const logistic = (sigmas: number): number => 1 / (1 + Math.exp(-1.7 * sigmas));

/** The chance of winning once the player has scored `own` more points and the opponent `other`. */
export type Standing = (own: number, other: number) => number;

/** A race to a score, in innings of geometric length with these means. */
export const raceTo =
  (needs: readonly number[], means: readonly number[]): Standing =>
  (own, other) => {
    // A visit that scores is geometric too, and may get there.
    const getsThere = own > 0 ? Math.max(0, 1 - 1 / own) ** Math.max(0, needs[0] - 1) : 0;
    const left = [needs[0] - Math.min(own, 0.6 * needs[0]), needs[1] - other].map((need) => Math.max(0.2, need));
    const variance = left.reduce((sum, need, at) => sum + (need * (1 + means[at])) / means[at] ** 2, 0);
    return getsThere + (1 - getsThere) * logistic((left[1] / means[1] - left[0] / means[0]) / Math.sqrt(variance));
  };

/** A frame of snooker, in which the points that are left are shared out in breaks of these means. */
export const frameOf =
  (lead: number, points: number, means: readonly number[]): Standing =>
  (own, other) => {
    const left = Math.max(0, points - own - other);
    const edge = (0.7 * left * (means[0] - means[1])) / (means[0] + means[1]);
    const spread = 1.5 + 0.8 * Math.sqrt(left * Math.min(left, 6 + (means[0] + means[1]) / 2));
    return logistic((lead + own - other + edge) / spread);
  };

/** `reply` is what the opponent scores after an ordinary miss, and `penalty` what a foul costs. */
export function chanceOnPoints(
  standing: Standing,
  arrival: Arrival,
  reply: number,
  penalty: number,
  form: Form,
): number {
  const { value, first, sight } = arrival;
  const missed = standing(0, reply);
  // Where safeties are played, a break more often ends with one than with a miss.
  const scored = first > 0 ? standing(value / first, (sight === undefined ? 1 : 0.45) * reply) : 0;
  const attack = first * scored + (1 - first) * missed;
  if (sight === undefined) return attack;
  const safe = standing(0, reply * (1 - form.keeps));
  return better(attack, sight, safe, standing(0, 0.8 * reply), standing(0, reply + penalty), form);
}
