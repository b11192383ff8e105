import { ChevronDown, CircleHelp, Menu as MenuIcon, PanelLeft, Redo2, Settings, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { host } from '../bridge';
import { runCommand, shownCommands } from '../commands/command';
import { CommandButton } from '../commands/command-button';
import { pageItems, pageMenu } from '../commands/menus';
import { contributions } from '../slots/installed';
import { edit, isDirty, useDocument, useSettings, useUnits, useView } from '../state';
import { Button, IconButton, Menu, Segmented, type MenuItem } from '../ui';
import { LongWorkProgress } from './long-work';

const UNIT_OPTIONS = [
  { value: 'metric', label: 'cm' },
  { value: 'imperial', label: 'in' },
] as const;

const groupItems = (name: string): MenuItem[] => pageItems(shownCommands().filter(({ group }) => group === name));

function GroupMenu({ label, group }: { label: string; group: string }): ReactElement {
  return (
    <Menu items={() => groupItems(group)}>
      <Button variant="quiet">
        {label} <ChevronDown size={13} aria-hidden />
      </Button>
    </Menu>
  );
}

function rename(name: string): void {
  edit((draft) => void (name ? (draft.name = name) : delete draft.name), { coalesce: 'name' });
}

function ShotName(): ReactElement {
  const name = useDocument((state) => state.scenario.name ?? '');
  const dirty = useDocument(isDirty);
  return (
    <div className="shot-name">
      <input
        aria-label="Shot name"
        placeholder="Untitled shot"
        title={name}
        value={name}
        maxLength={500}
        data-shared-undo
        onChange={(event) => rename(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      {dirty && <span className="hint">Edited</span>}
    </div>
  );
}

export function TopBar(): ReactElement {
  const canUndo = useDocument((state) => state.past.length > 0);
  const canRedo = useDocument((state) => state.future.length > 0);
  const mode = useView((view) => view.mode);
  const shown = useDocument(
    useShallow(({ scenario }) => contributions('modes').filter((each) => each.shown?.(scenario) ?? true)),
  );
  const modes = shown.map(({ id, label }) => ({ value: id, label }));
  const units = useUnits();
  return (
    <header className="top-bar">
      <h1 className="visually-hidden">Shotbench</h1>
      <div className="top-bar-side">
        {!host.setMenu && (
          <Menu items={pageMenu}>
            <IconButton icon={MenuIcon} label="Menu" />
          </Menu>
        )}
        <CommandButton id="view.sidebar" icon={PanelLeft} />
        <GroupMenu label="New" group="new" />
        <Button variant="quiet" onClick={() => void runCommand('file.save')}>
          Save
        </Button>
        <GroupMenu label="Export" group="export" />
        <CommandButton id="edit.undo" icon={Undo2} disabled={!canUndo} />
        <CommandButton id="edit.redo" icon={Redo2} disabled={!canRedo} />
        <ShotName />
      </div>
      <Segmented label="Mode" value={mode} options={modes} onChange={(mode) => useView.setState({ mode })} />
      <div className="top-bar-side top-bar-end">
        <LongWorkProgress />
        <Segmented
          label="Units"
          value={units}
          options={UNIT_OPTIONS}
          onChange={(units) => useSettings.setState({ units })}
        />
        <IconButton icon={CircleHelp} label="Help" shortcut="F1" onClick={() => void runCommand('help.manual')} />
        <Menu items={() => groupItems('settings')}>
          <IconButton icon={Settings} label="Settings" />
        </Menu>
      </div>
    </header>
  );
}
