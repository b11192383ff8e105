import { rulesOf, sportOf, type Scenario } from '../sports';
import { InputError } from '../model/input-error';
import type { Choices, NextOptions, NextShot, Verdict } from '../model/rules';
import type { Outcome, Trace } from '../model/run';
import { joined, shown } from '../reader/wording';

/** An outcome lacks the events that a referee needs, and the same scenario gives them again. */
function traceOf(scenario: Scenario, run: Outcome | undefined): Trace {
  return run && 'events' in run ? (run as Trace) : sportOf(scenario).trace(scenario);
}

/** What the shot came to by the scenario's rules. Without a run, the shot is simulated. */
export function verdict(scenario: Scenario, run?: Outcome): Verdict {
  return rulesOf(scenario).verdict(scenario, traceOf(scenario, run));
}

/** What may be chosen after the shot; undefined if nothing. Without a run, the shot is simulated. */
export function choicesAfter(scenario: Scenario, run?: Outcome): Choices | undefined {
  return rulesOf(scenario).decisions?.choices(scenario, traceOf(scenario, run));
}

/** What a sequence goes on with: the next shot with its aim locked, or else the next rack. */
export function playedOn(scenario: Scenario, trace: Trace): NextShot<Scenario> {
  const rules = rulesOf(scenario);
  return rules.nextRack?.(scenario, trace) ?? rules.next(scenario, trace, { lock: true });
}

function withChoice(scenario: Scenario, trace: Trace, choice: string): Scenario {
  const { decisions } = rulesOf(scenario);
  const names = decisions?.choices(scenario, trace)?.options.map(({ name }) => name) ?? [];
  if (decisions && names.includes(choice)) return decisions.choose(scenario, choice);
  const open = names.length > 0 ? `it must be ${joined(names.map(shown), 'or')}` : 'this shot leaves nothing to choose';
  throw new InputError(`choice is ${shown(choice)}; ${open}`);
}

/**
 * The resting position as the next shot of the game, with what the referee says. Without a run, the shot is simulated.
 * `choice` must be one that the shot leaves open, and goes before the scenario's own.
 */
export function nextScenario<S extends Scenario>(
  scenario: S,
  run?: Outcome,
  options: NextOptions & { choice?: string } = {},
): NextShot<S> {
  const trace = traceOf(scenario, run);
  const decided = options.choice === undefined ? scenario : withChoice(scenario, trace, options.choice);
  return rulesOf(scenario).next(decided, trace, options) as NextShot<S>;
}
