import { Eye, EyeOff, FlipVertical2, Maximize, PenLine, RotateCcwSquare } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { narratorOf, sportOf } from '../../core/sports';
import { capitalised } from '../../core/model/text';
import { shownCommands } from '../commands/command';
import { CommandButton } from '../commands/command-button';
import { pageItems } from '../commands/menus';
import { useSportView } from '../slots/installed';
import { Slot } from '../slots/slot';
import { currentScenario, toggleBodyHidden, useView } from '../state';
import { Button, IconButton, Menu, type MenuItem } from '../ui';
import { usePointing } from './pointing';
import { SpaceSwitch } from './space/switch';

function visibilityItems(): MenuItem[] {
  const scenario = currentScenario();
  const { hiddenBodies } = useView.getState();
  const bodies = sportOf(scenario)
    .bodies(scenario)
    .map(({ id }) => ({
      label: capitalised(narratorOf(scenario).bodyName(scenario, id)),
      checked: !hiddenBodies.has(id),
      staysOpen: true,
      run: () => toggleBodyHidden(id),
    }));
  return [
    ...pageItems(shownCommands().filter(({ group, checked }) => group === 'show' && checked)),
    ...pageItems(shownCommands().filter(({ id }) => id.startsWith('view.colourBy.'))),
    'separator',
    { label: 'Show all', disabled: hiddenBodies.size === 0, run: () => useView.setState({ hiddenBodies: new Set() }) },
    ...bodies,
  ];
}

/** What to show and from where: for any picture, editable or not. */
export function ViewTools({ children }: { children?: ReactNode }): ReactElement {
  const hidden = useView((view) => view.hiddenBodies);
  return (
    <div className="stage-tools">
      <Menu items={visibilityItems}>
        <IconButton icon={hidden.size > 0 ? EyeOff : Eye} label="Show or hide" data-active={hidden.size > 0} />
      </Menu>
      <CommandButton id="view.fit" icon={Maximize} />
      <CommandButton id="view.turn" icon={RotateCcwSquare} />
      {children}
    </div>
  );
}

function EditTools(): ReactElement {
  const { Tools } = useSportView();
  return (
    <div className="stage-tools">
      {Tools && <Tools />}
      <Menu items={() => pageItems(shownCommands().filter(({ group }) => group === 'draw'))}>
        <Button variant="quiet" icon={PenLine}>
          Draw
        </Button>
      </Menu>
      <CommandButton id="edit.mirror" icon={FlipVertical2} />
      <Slot name="toolbar" />
    </div>
  );
}

export function Toolbar(): ReactElement {
  const request = usePointing((state) => state.request);
  return (
    <div className="stage-toolbar">
      {request ? (
        <div className="stage-prompt">
          <span className="truncate" role="status" title={request.prompt}>
            {request.prompt}
          </span>
          <Button variant="quiet" onClick={request.cancel}>
            Cancel
          </Button>
        </div>
      ) : (
        <EditTools />
      )}
      <ViewTools>
        <SpaceSwitch />
      </ViewTools>
    </div>
  );
}
