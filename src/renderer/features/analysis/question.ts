import { useMemo } from 'react';
import { hasGoal } from '../../../core/analysis/player';
import type { Errors } from '../../../core/model/technique';
import { ANNOTATIONS, canonicalJson } from '../../../core/scenario/basis';
import { sportName, techniqueOf, type Scenario } from '../../../core/sports';
import { useScenario } from '../../state';
import { errorsFor, usePreferences } from '../../state/analysis';

/** The scenario without what cannot change a result, so that typing a note starts no analysis. */
export function withoutAnnotations(scenario: Scenario): Scenario {
  const bare = { ...scenario };
  for (const key of ANNOTATIONS) Reflect.deleteProperty(bare, key);
  return bare;
}

export interface AnalysedShot {
  scenario: Scenario;
  errors: Errors;
  /** Why the shot has no odds or margins, if it has none. */
  lacks?: string;
}

/** The document's shot, and the player who is to play it. */
export function useAnalysedShot(): AnalysedShot {
  const document = useScenario();
  const preferences = usePreferences();
  return useMemo(() => {
    const scenario = withoutAnnotations(document);
    const technique = techniqueOf(scenario);
    const lacks = !hasGoal(scenario) ? 'goal' : technique.valuesOf(scenario) ? undefined : technique.noun;
    return { scenario, errors: errorsFor(preferences, sportName(scenario)), lacks };
  }, [document, preferences]);
}

/** Text that is the same whenever these say the same. */
export const questionOf = (...parts: unknown[]): string => canonicalJson(parts);
