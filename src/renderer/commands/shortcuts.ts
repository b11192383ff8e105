import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { shownCommands, isEnabled, runCommand, type Command } from './command';

/** Where text is the control's own business. */
export const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, .monaco-editor';
const POPUPS = '[role=dialog], [role=alertdialog], [role=menu], [role=listbox][data-state]';
const PRESSABLE = 'button, a, summary, input, select, [role=button], [role=option], [role=tab]';
const STEERABLE =
  'input, select, [role=slider], [role=tab], [role=radio], [role=separator], [role=option], [role=listbox]';

/** Whether typing here has a history of its own, apart from the shot's. */
export const hasOwnUndo = (target: Element | null): boolean =>
  Boolean(target?.closest(TEXT_FIELDS) && !target.closest('.monaco-editor, [data-shared-undo]'));

/** Whether the focused control has its own use for this key. */
export function belongsToControl(event: KeyboardEvent, target: Element): boolean {
  if (target.closest(POPUPS)) return true;
  const chord = event.ctrlKey || event.metaKey;
  if (target.closest(TEXT_FIELDS)) {
    const undoes = /^[zy]$/i.test(event.key);
    if (chord && undoes) return hasOwnUndo(target);
    return chord ? /^([acvx]|Arrow.*|Home|End|Backspace|Delete)$/i.test(event.key) : !/^F\d+$/.test(event.key);
  }
  if (chord) return false;
  // Typing in a drop-down chooses an option, and Backspace is how a slip is taken back.
  if (target.closest('select') && /^(.|Backspace|Delete)$/u.test(event.key)) return true;
  if (event.key === ' ' || event.key === 'Enter') return target instanceof HTMLElement && target.matches(PRESSABLE);
  return /^(Arrow.*|Home|End|Page.*)$/.test(event.key) && target.matches(STEERABLE);
}

const isBound = (command: Command, event: KeyboardEvent): boolean =>
  (command.keys ?? []).some((binding) => matchKeyBindingPress(event, parseKeybinding(binding)[0]));

/** A clicked button does not keep the keyboard, or Space and the arrows would go to it and not to the shot. */
function releaseButton({ detail, target }: MouseEvent): void {
  const button = detail > 0 && target instanceof Element ? target.closest('button') : null;
  if (button && !button.closest(POPUPS)) button.blur();
}

/** Commands may share a key, if only one of them is enabled at a time. The keys of a muted one do nothing. */
export function listenForShortcuts(isMuted: (command: Command) => boolean): void {
  window.addEventListener('click', releaseButton);
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    if (event.target instanceof Element && belongsToControl(event, event.target)) return;
    const bound = shownCommands().filter((command) => isBound(command, event) && !isMuted(command));
    const command = bound.find(isEnabled);
    if (command || (bound.length > 0 && (event.ctrlKey || event.metaKey || event.altKey))) event.preventDefault();
    if (command) void runCommand(command.id);
  });
}
