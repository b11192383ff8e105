import { host } from '../bridge';
import { registerCommands } from '../commands/command';
import { followNativeMenu } from '../commands/menus';
import type { Command } from '../commands/command';
import { listenForShortcuts } from '../commands/shortcuts';
import { loadPlotly } from '../plot';
import { contributions, install } from '../slots/installed';
import { forgetWhatIsRemoved } from '../stage/removals';
import { isDirty, remember, settledShot, useDocument, useRun, useSettings, useView } from '../state';
import { replaceDocument, revisionOf, setGesture, type DocumentState } from '../state/document';
import { keepDraft, restoreDraft } from '../state/draft';
import { loadPreferences } from '../state/preferences';
import { followTheme, settingsSchema } from '../state/settings';
import { followDocument } from '../state/simulation';
import { reportError } from '../ui';
import { FEATURES } from './features';
import { SPORT_VIEWS } from './sports';

/** Where a page hides the table, an arrow key must not turn the cue. */
function actsOutOfSight({ menu }: Command): boolean {
  const isHidden = contributions('modes').some(({ id, page }) => page && id === useView.getState().mode);
  return isHidden && (menu === 'shot' || menu === 'playback');
}

/** What the very first start shows. */
const [FIRST_EXAMPLE] = Object.values(SPORT_VIEWS).flatMap(({ examples }) => Object.values(examples));

function showTitle(state: DocumentState): void {
  const title = `${isDirty(state) ? '• ' : ''}${state.scenario.name || 'Untitled shot'} – Shotbench`;
  if (title !== document.title) host.setTitle(title);
}

async function restoreSession(): Promise<void> {
  const [restored] = await Promise.all([restoreDraft(), loadPreferences()]);
  if (!restored) replaceDocument(revisionOf(FIRST_EXAMPLE), undefined, false);
}

/** Starting it holds up this thread, and the table can do without it until then. */
async function loadPlotlyAfterFirstPaths(): Promise<void> {
  await settledShot();
  await new Promise(requestAnimationFrame);
  await loadPlotly();
}

/** Brings back the last session, and sets going all that follows the stores. */
export async function start(): Promise<void> {
  // Left until there is text to show, it would arrive late, and the window would be laid out twice.
  document.fonts.load("1em 'Inter Variable'").catch(() => undefined);
  install(FEATURES, SPORT_VIEWS);
  await restoreSession().catch(reportError);
  followDocument();
  forgetWhatIsRemoved();
  loadPlotlyAfterFirstPaths().catch(reportError);
  remember('settings', useSettings, settingsSchema);
  followTheme();
  keepDraft();
  useDocument.subscribe(showTitle);
  showTitle(useDocument.getState());

  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    window.addEventListener(type, () => setGesture(type === 'pointerdown'), { capture: true });
  }
  registerCommands(contributions('commands').flatMap((given) => (typeof given === 'function' ? given() : given)));
  listenForShortcuts(actsOutOfSight);
  followNativeMenu([useDocument, useRun, useView, useSettings]);
  for (const feature of FEATURES) feature.start?.();
}
