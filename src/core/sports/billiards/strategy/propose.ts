// Breeds candidates for the race. A stroke is played once as meant, and then with a few fixed errors for as long as it
// might still be among the best.
import type { Random } from '../../../math/random';
import { attemptsWith } from '../../../model/attempts';
import type { Allowance, Candidate, Contest } from '../../../model/strategy';
import { routeKey, routeOf } from '../analysis/route';
import { billiardsTechnique } from '../analysis/technique';
import { ballNumber } from '../ball-kinds';
import { billiardsPhysics } from '../physics';
import { OPENINGS } from '../racks/openings';
import type { BilliardsScenario } from '../schema';
import type { Appraisal, Appraiser } from './appraiser';
import type { Ideas } from './ideas';
import { isDirect } from './lines';
import type { Position } from './position';
import { shotOf, type Idea } from './strokes';

/** In standard deviations of aim, speed, side, height and elevation: wide, since the misses lie in the tails. */
const PROBES = [
  [0.3, 1.6, 0, -0.7, 0],
  [1.8, 0.3, -0.9, 0, 0],
  [1, -1, 0.6, -1.3, 0.5],
  [-0.6, 0.7, 1.2, 1.1, 0.5],
].flatMap((probe) => [probe, probe.map((deviate) => -deviate)]);
const KEPT = { all: 28, ofARoute: 5 };
/** However little time there is, so many strokes are tried; and if none of them works, so many. A break is slow to simulate. */
const LEAST_TRIES = { usual: 30, break: 6, ever: 1000 };

interface Bred extends Candidate<Idea> {
  score: number;
}

/** The share of its worth that a player would give to be spared this stroke's power, side and elevation. */
export function awkwardness({ stroke: { V0, a = 0, b = 0, theta = 0 }, intent, line }: Idea): number {
  const fancy = intent.kind === 'pot' && !(line && isDirect(line)) ? 0.015 : 0;
  return fancy + 0.001 * Math.min(V0, 5) ** 2 + 0.05 * a * a + 0.015 * b * b + 0.001 * Math.max(0, theta - 8);
}

export function isMade({ intent }: Pick<Idea, 'intent'>, { shot, ruling }: Appraisal): boolean {
  if (ruling.foul) return false;
  if (intent.kind === 'pot')
    return shot.pocketed.some(({ ball, pocket }) => ball === intent.ball && pocket === intent.pocket);
  return intent.kind !== 'point' || ruling.points > 0;
}

const mannerOf = ({ stroke: { b = 0 } }: Idea): string => (b > 0.08 ? 'high' : b < -0.25 ? 'low' : 'middle');

function routeFor(idea: Idea, scenario: BilliardsScenario, { shot, ruling }: Appraisal): string {
  const { intent, place } = idea;
  if (intent.kind === 'push-out') return intent.kind;
  if (intent.kind === 'break') return `break ${Math.round(4 * place!.x)}`;
  const route = routeOf(scenario, shot.trace);
  if (intent.kind === 'point') return routeKey(route);
  if (intent.kind === 'pot') return `${routeKey(route)} ${ruling.result || !idea.line ? '' : mannerOf(idea)}`;
  return `safety ${route.first} ${route.kick.slice(0, 1).join()} ${idea.stroke.V0 > 1.2}`;
}

export class Breeder {
  private kept: Bred[] = [];
  private readonly isHidden: boolean;

  constructor(
    private readonly position: Position,
    private readonly contest: Contest,
    private readonly appraiser: Appraiser,
    private readonly ideas: Ideas,
    private readonly random: Random,
    private readonly allowance: Allowance,
  ) {
    this.isHidden = appraiser.sight() === 0;
  }

  breed(leaders: Idea[], mustFind: boolean): Candidate<Idea>[] {
    const { random, allowance, ideas } = this;
    const least = LEAST_TRIES[this.position.turn.isBreak ? 'break' : 'usual'];
    for (
      let tries = 0;
      !allowance.isSpent || (mustFind && tries < (this.kept.length > 0 ? least : LEAST_TRIES.ever));
      tries++
    ) {
      const varies = random.next() < (leaders.length > 0 ? 0.25 : 0) + 0.5 * Math.min(1, allowance.used);
      let parents = leaders.length > 0 && random.next() < 0.5 ? leaders : this.kept.map(({ idea }) => idea);
      // A safety starts out rougher than an aimed pot, and would never catch up if only the leaders were improved.
      if (random.next() < 0.5 * (1 - ideas.easiest) && this.contest.objective === 'win') {
        const safeties = parents.filter(({ intent }) => intent.kind === 'safety');
        if (safeties.length > 0) parents = safeties;
      }
      const parent = varies ? parents.at(Math.floor(parents.length * random.next() ** 2.5)) : undefined;
      const idea = parent ? ideas.varied(parent, random, allowance) : this.fresh();
      if (idea) this.consider(idea);
      else allowance.spent++;
    }
    if (mustFind && this.kept.length === 0) return [{ route: 'any', idea: ideas.anything(random) }];
    return this.kept.map(({ route, idea }) => ({ route, idea }));
  }

  private fresh(): Idea | undefined {
    const { position, contest, ideas, random, allowance } = this;
    const { turn } = position;
    if (turn.isBreak && turn.ballInHand) return ideas.breakOff(random);
    if (turn.calls.includes('push-out') && !turn.ballInHand && random.next() < 0.15) return ideas.pushOut(random);
    // A hit costs a third of an aimed pot.
    const hits = (contest.objective === 'win' ? 0.25 : 0.05) + 1.2 * (1 - ideas.easiest);
    if (ideas.easiest > 0 && random.next() > Math.min(0.9 - ideas.easiest / 2, hits))
      return ideas.pot(random, allowance);
    const escapes = turn.ballInHand || position.game.rules === 'three-cushion' ? 0 : this.isHidden ? 0.8 : 0.2;
    return random.next() < escapes ? ideas.escape(random, allowance) : ideas.hit(random);
  }

  private play(shot: BilliardsScenario): Appraisal {
    this.allowance.spent++;
    return this.appraiser.appraise(shot, billiardsPhysics.trace(shot), undefined, false);
  }

  private consider(given: Idea): void {
    const { position, contest } = this;
    let idea = given;
    let shot = shotOf(position, idea);
    // A hit that happens to pot is tried as a pot: this is how kicks and caroms are found.
    let meant = this.play(idea.intent.kind === 'safety' ? { ...shot, game: position.game } : shot);
    if (idea.intent.kind === 'safety' && (meant.ruling.playsOn || meant.ruling.result === 'win')) {
      const { pocketed } = meant.shot;
      const pot = pocketed.find(({ ball }) => position.turn.ballsOn.includes(ball)) ?? pocketed.at(0);
      if (!pot) return;
      idea = { ...idea, intent: { kind: 'pot', ...pot } };
      shot = shotOf(position, idea);
      meant = this.appraiser.appraise(shot, meant.shot.trace, undefined, false);
    }
    if (meant.ruling.result === 'win' && position.game.rules === 'nine-ball' && idea.intent.kind === 'pot') {
      // A 9 that drops on the way is what the stroke is for.
      idea = { ...idea, intent: { kind: 'pot', ...meant.shot.pocketed.find(({ ball }) => ballNumber(ball) === 9)! } };
      shot = shotOf(position, idea);
    }
    if (!isMade(idea, meant)) return;
    const cost = awkwardness(idea) * Math.abs(meant.worth);
    const overall = this.kept[KEPT.all - 1]?.score ?? -Infinity;
    if (meant.worth - cost <= overall) return;
    const route = routeFor(idea, shot, meant);
    const ofRoute = this.kept.filter((bred) => bred.route === route);
    const bar = Math.max(overall, ofRoute[KEPT.ofARoute - 1]?.score ?? -Infinity);
    let score = meant.worth - cost;
    if (score <= bar) return;
    const attempt = attemptsWith(billiardsTechnique, shot, contest.errors);
    let [made, dropped] = [0, 0];
    for (const [done, probe] of PROBES.entries()) {
      const probed = this.play(attempt(probe));
      made += +isMade(idea, probed);
      dropped += +probed.ruling.playsOn;
      score += (probed.worth - meant.worth) / (PROBES.length + 1);
      // What the first probes lose, the others are likely to lose in part.
      const lost = Math.max(0, meant.worth - cost - score);
      if (score - (0.4 * lost * (PROBES.length - done - 1)) / (done + 1) <= bar) return;
    }
    // Whatever its worth, a pot that hardly ever drops is a hope of a fluke, and a safety that often drops is a pot.
    const { kind } = idea.intent;
    const isSafe = kind === 'safety' || (kind === 'break' && OPENINGS[position.game.rules].objective === 'safe');
    if (kind === 'pot' ? made === 0 && contest.objective === 'win' : isSafe && dropped > 1) return;
    const ousted = ofRoute[KEPT.ofARoute - 1];
    this.kept = [...this.kept.filter((bred) => bred !== ousted), { route, idea, score }]
      .sort((a, b) => b.score - a.score)
      .slice(0, KEPT.all);
  }
}
