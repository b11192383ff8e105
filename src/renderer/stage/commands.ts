import type { Point } from '../../core/math/vector';
import { sportOf } from '../../core/sports';
import type { Command } from '../commands/command';
import { sportViewOf } from '../slots/installed';
import { drawArrow, drawLabel, drawZone, removeDrawing } from './drawings/edits';
import { currentScenario, edit, selectEvent, toggleBodyHidden, useSettings, useView } from '../state';
import { toggleSetting } from '../state/settings';
import { fitCamera, middleOf, panCamera, useCamera, zoomCamera } from './camera';
import { cancelPointing, usePointing } from './pointing';
import { project } from './projection';
import { editAndTell } from './removals';
import { isStageShown, select, useStage } from './selection';
import { adjustCamera, chooseCamera, isSpaceShown, resetCamera, toggleSpace, useSpace } from './space/store';
import { surfaceOf } from './surface-layer';

const ZOOM_STEP = 1.4;
const ORBIT_STEP_DEGREES = 10;

const zoom = (factor: number): void => (isSpaceShown() ? adjustCamera({ zoom: factor }) : zoomCamera(factor));
const fit = (): void => (isSpaceShown() ? resetCamera() : fitCamera());

function turn(): void {
  if (isSpaceShown()) adjustCamera({ turn: 90 });
  else useSettings.setState(({ turns }) => ({ turns: (turns + 1) % 4 }));
}

/** The selected body's id, if it is one that can be moved and removed. */
function selectedPlacedBody(): string | undefined {
  const scenario = currentScenario();
  const { selectedBody } = useView.getState();
  return sportViewOf(scenario)
    .placedBodies(scenario)
    .find(({ id }) => id === selectedBody)?.id;
}

function removeSelection(): void {
  const { selectedDrawing } = useStage.getState();
  const id = selectedPlacedBody();
  if (id === undefined) return selectedDrawing === undefined ? undefined : removeDrawing(selectedDrawing);
  editAndTell((draft) => sportViewOf(draft).removeBody(draft, id));
}

function letGo(): void {
  if (usePointing.getState().request) return cancelPointing();
  const focused = document.activeElement;
  if (focused instanceof SVGElement || focused instanceof HTMLSelectElement) focused.blur();
  select({});
  selectEvent(undefined);
}

function hideSelectedBody(): void {
  const { selectedBody } = useView.getState();
  if (selectedBody !== undefined) toggleBodyHidden(selectedBody);
}

const DRAW = { menu: 'edit', group: 'draw', enabled: isStageShown } as const;
const CAMERA = { menu: 'view', group: 'camera' } as const;
const SHOW = { menu: 'view', group: 'show' } as const;

export const STAGE_COMMANDS: Command[] = [
  {
    id: 'edit.remove',
    label: 'Remove the selection',
    menu: 'edit',
    group: 'layout',
    keys: ['Delete', 'Backspace'],
    enabled: () => isStageShown() && (selectedPlacedBody() ?? useStage.getState().selectedDrawing) !== undefined,
    run: removeSelection,
  },
  { id: 'edit.letGo', label: 'Cancel, or select nothing', menu: 'edit', keys: ['Escape'], keysOnly: true, run: letGo },
  {
    id: 'edit.mirror',
    label: 'Mirror the layout',
    menu: 'edit',
    group: 'layout',
    keys: ['m'],
    enabled: isStageShown,
    run: () => edit(() => sportOf(currentScenario()).mirror(currentScenario())),
  },
  { ...DRAW, id: 'draw.label', label: 'Add a label', keys: ['l'], run: drawLabel },
  { ...DRAW, id: 'draw.arrow', label: 'Draw an arrow', keys: ['a'], run: drawArrow },
  { ...DRAW, id: 'draw.zone', label: 'Draw a target zone', keys: ['z'], run: drawZone },
  { ...CAMERA, id: 'view.zoomIn', label: 'Zoom in', keys: ['=', '+', 'Shift++'], run: () => zoom(ZOOM_STEP) },
  { ...CAMERA, id: 'view.zoomOut', label: 'Zoom out', keys: ['-'], run: () => zoom(1 / ZOOM_STEP) },
  { ...CAMERA, id: 'view.fit', label: 'Fit to the window', keys: ['Digit0'], run: fit },
  {
    ...CAMERA,
    id: 'view.turn',
    label: 'Turn by 90°',
    keys: ['r'],
    run: turn,
  },
  {
    ...CAMERA,
    id: 'view.space',
    label: '3D view',
    keys: ['x'],
    enabled: isStageShown,
    checked: () => useSpace.getState().on,
    run: toggleSpace,
  },
  {
    ...CAMERA,
    id: 'view.nextCamera',
    label: 'Next camera in 3D',
    keys: ['Shift+x'],
    enabled: isSpaceShown,
    run: () => chooseCamera(useSpace.getState().camera + 1),
  },
  ...Object.entries({ Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] }).map(([way, [x, y]]): Command => ({
    ...CAMERA,
    id: `view.pan${way}`,
    label: `Pan ${way.toLowerCase()}`,
    keys: [`$mod+Arrow${way}`],
    keysOnly: true,
    run: () => panByScreen({ x, y }),
  })),
  {
    ...SHOW,
    id: 'view.hideBody',
    label: 'Hide or show the selection',
    keys: ['h'],
    enabled: () => useView.getState().selectedBody !== undefined,
    run: hideSelectedBody,
  },
  { ...SHOW, id: 'view.eventMarks', label: 'Event marks', ...toggleSetting('eventMarks') },
];

/** Looks a tenth of the picture further, in a direction of the screen. */
function panByScreen(way: Point): void {
  if (isSpaceShown()) return adjustCamera({ turn: way.x * ORBIT_STEP_DEGREES, tilt: -way.y * ORBIT_STEP_DEGREES });
  const { bounds, focus = bounds } = surfaceOf(currentScenario());
  const { zoom, pan } = useCamera.getState();
  const { toWorld } = project(focus, { width: 1000, height: 1000 }, { zoom, pan, turns: useSettings.getState().turns });
  const [to, middle] = [toWorld({ x: 500 + way.x * 100, y: 500 + way.y * 100 }), middleOf(focus)];
  panCamera({ x: to.x - middle.x, y: to.y - middle.y }, focus, bounds);
}
