import { distance, type Point } from '../../../core/math/vector';
import type { Drawing } from '../../../core/model/document';
import { carried, roundPoint } from '../nudge';
import { pickArrow, pickPoint, pickZone } from '../pointing';
import { focusHandle } from '../selection';
import { inPicture, inPlayArea } from '../within';
import { currentScenario, edit } from '../../state';
import { prompt, toast } from '../../ui';
import type { Zone } from '../../../core/model/zone';
import { sportOf } from '../../../core/sports';
import { sportViewOf } from '../../slots/installed';
import { withZone } from '../zones';

export const DRAWING_NAMES: Record<Drawing['kind'], string> = { label: 'Label', arrow: 'Arrow', zone: 'Target zone' };

export const drawingName = (drawing: Drawing): string =>
  drawing.kind === 'label' ? `Label “${drawing.text}”` : DRAWING_NAMES[drawing.kind];

export function replaceDrawing(index: number, drawing: Drawing): void {
  edit((draft) => void draft.drawings?.splice(index, 1, drawing), { coalesce: `drawing ${index}` });
}

export function removeDrawing(index: number): void {
  edit((draft) => {
    draft.drawings?.splice(index, 1);
    if (draft.drawings?.length === 0) delete draft.drawings;
  });
}

/** The nearest place to which a drawing, or an end of one, may be put. */
export const allowedPlace = ({ kind }: Pick<Drawing, 'kind'>, place: Point): Point =>
  roundPoint(kind === 'zone' ? inPlayArea(place) : inPicture(place), 9);

/** The whole drawing, carried along by a drag from one place to another as far as it may go. */
export function movedDrawing(drawing: Drawing, from: Point, to: Point): Drawing {
  if (drawing.kind !== 'arrow') return { ...drawing, ...allowedPlace(drawing, carried(drawing, from, to)) };
  // Each end in turn holds the whole arrow back, so that it keeps its shape.
  const reached = [drawing.from, drawing.to].reduce(
    (at, end) => carried(from, end, allowedPlace(drawing, carried(end, from, at))),
    to,
  );
  return { ...drawing, from: carried(drawing.from, from, reached), to: carried(drawing.to, from, reached) };
}

export const isBlank = (drawing: Drawing): boolean => drawing.kind === 'label' && drawing.text.trim() === '';

/** For when a label's field is left. A press that took the focus away ends first, since it may hold another drawing. */
export function removeIfBlank(drawing: Drawing): void {
  if (!isBlank(drawing)) return;
  const remove = (): void => {
    const index = currentScenario().drawings?.indexOf(drawing) ?? -1;
    if (index >= 0) removeDrawing(index);
  };
  if (document.body.matches(':active')) window.addEventListener('pointerup', remove, { once: true });
  else remove();
}

function addDrawing(drawing: Drawing): void {
  const index = currentScenario().drawings?.length ?? 0;
  if (edit((draft) => void (draft.drawings ??= []).push(drawing))) focusHandle(`drawing ${index}`);
}

export async function drawLabel(): Promise<void> {
  const place = await pickPoint('Click where the label goes');
  const text = place && (await prompt({ title: 'Add a label', label: 'Text', action: 'Add' }));
  if (place && text) addDrawing({ kind: 'label', ...allowedPlace({ kind: 'label' }, place), text });
}

export async function drawArrow(): Promise<void> {
  const span = await pickArrow('Drag from the arrow’s tail to its head');
  if (!span) return;
  const [from, to] = [span.from, span.to].map((end) => allowedPlace({ kind: 'arrow' }, end));
  if (distance(from, to) > 0) addDrawing({ kind: 'arrow', from, to });
}

export async function drawZone(): Promise<void> {
  const zone = await pickZone('Drag from the middle of the zone outwards');
  if (zone) addDrawing({ kind: 'zone', ...zone });
}

/** The zone stops being a drawing, and becomes where the played ball or stone has to rest. */
export function makeGoal(index: number, drawing: Zone): void {
  const scenario = currentScenario();
  const played = sportOf(scenario).playedBody(scenario);
  const view = sportViewOf(scenario);
  if (played === undefined) return void toast(`There is no ${view.bodyNoun} to play yet.`, { tone: 'error' });
  edit((draft) => {
    view.goals.leave(draft, played, withZone({ x: 0, y: 0, radius: 0 }, drawing));
    draft.drawings?.splice(index, 1);
    if (draft.drawings?.length === 0) delete draft.drawings;
  });
}

export async function rewordLabel(index: number, label: Extract<Drawing, { kind: 'label' }>): Promise<void> {
  const text = await prompt({ title: 'Change the label', label: 'Text', value: label.text, action: 'Change' });
  if (text) replaceDrawing(index, { ...label, text });
}
