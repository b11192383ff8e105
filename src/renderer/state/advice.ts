import { create } from 'zustand';
import { showAnalysis } from './analysis';

export const ADVICE_TAB = 'advice';

/** Whether the user's own shot is set beside the best, and a sequence is reviewed. */
export const useComparing = create(() => false);

/** Said in place of the shot's verdict, which would read as that of the option that is described under it. */
export const useVerdictAside = create<{ note?: string }>(() => ({}));

export function showAdvice({ comparing = false } = {}): void {
  useComparing.setState(comparing);
  showAnalysis(ADVICE_TAB);
}
