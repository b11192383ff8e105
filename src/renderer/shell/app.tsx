import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { contributions, SportViewContext, sportViewOf } from '../slots/installed';
import { BodyShading } from '../stage/body-figure';
import { Stage } from '../stage/stage';
import { useDocument, useRun, useSettings, useUnits, useView } from '../state';
import { Boundary, Tabs } from '../ui';
import { OpenDialogs } from '../ui/ask';
import { RetryContext } from '../ui/boundary';
import { UnitsContext } from '../ui/number-field';
import { Toasts } from '../ui/toasts';
import type { Mode } from '../slots/feature';
import { ShotTab } from './shot-tab';
import { Slot } from '../slots/slot';
import { Divider, SidePanel } from './split';
import { TopBar } from './top-bar';
import './shell.css';
import './narrow.css';

const share = (pixels: number, part: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.round(pixels * part)));

function DesignPanel(): ReactElement {
  const tab = useView((view) => view.tab);
  const inspecting = useView((view) => view.selectedEvent !== undefined);
  const tabs = [{ id: 'shot', label: 'Shot', Content: ShotTab }, ...contributions('tabs')];
  return (
    <>
      <Slot name="lead" />
      <Group orientation="vertical" className="columns">
        <Panel id="tabs" className="panel" minSize={160}>
          <Tabs label="Ways to edit" tabs={tabs} value={tab} onChange={(tab) => useView.setState({ tab })} />
        </Panel>
        {inspecting && (
          <>
            <Divider label="Resize the inspector" />
            <SidePanel id="inspector" size={share(innerHeight, 0.45, 240, 460)} minSize={100} maxSize="75%">
              <Slot name="inspector" />
            </SidePanel>
          </>
        )}
      </Group>
    </>
  );
}

function Centre({ stage: Picture = Stage, status: Status, dock: Dock }: Mode): ReactElement {
  return (
    <Group orientation="vertical">
      <Panel id="stage" className="panel" minSize={240}>
        <div className="stage-area">
          <Boundary>
            <Picture />
          </Boundary>
        </div>
        <div className="status-line">{Status ? <Status /> : <Slot name="status" />}</div>
      </Panel>
      <Divider label="Resize the panel under the table" />
      <SidePanel id="dock" size={share(innerHeight, 0.25, 160, 340)} minSize={37} maxSize="65%">
        <Boundary>{Dock ? <Dock /> : <Slot name="dock" />}</Boundary>
      </SidePanel>
    </Group>
  );
}

function Columns(): ReactElement {
  const mode = useView((view) => view.mode);
  const sidebar = useSettings((settings) => settings.sidebar);
  const view = contributions('modes').find(({ id }) => id === mode)!;
  const RightPanel = view.panel ?? DesignPanel;
  return (
    <Group className="columns" role="main">
      {sidebar && (
        <>
          <SidePanel id="sidebar" size={share(innerWidth, 0.15, 216, 300)} minSize={180} maxSize="35%">
            <Slot name="sidebar" />
          </SidePanel>
          <Divider label="Resize the library" />
        </>
      )}
      <Panel id="centre" className="panel centre" minSize={420}>
        {view.page ? (
          <Boundary key={mode}>
            <view.page />
          </Boundary>
        ) : (
          <Centre {...view} />
        )}
      </Panel>
      {!view.page && (
        <>
          <Divider label="Resize the right column" />
          <SidePanel id="right" size={share(innerWidth, 0.2, 312, 400)} minSize={290} maxSize="55%">
            <Boundary key={mode}>
              <RightPanel />
            </Boundary>
          </SidePanel>
        </>
      )}
    </Group>
  );
}

function Contexts({ children }: { children: ReactNode }): ReactElement {
  const sportView = useDocument(({ scenario }) => sportViewOf(scenario));
  const units = useUnits();
  return (
    <SportViewContext value={sportView}>
      <UnitsContext value={units}>
        <RetryContext value={useRun.subscribe}>{children} </RetryContext>
      </UnitsContext>
    </SportViewContext>
  );
}

export function App(): ReactElement {
  return (
    <Contexts>
      <Tooltip.Provider delayDuration={500}>
        <div className="app">
          <TopBar />
          <Columns />
        </div>
        <Slot name="dialogs" />
        <OpenDialogs />
        <Toasts />
        <BodyShading />
      </Tooltip.Provider>
    </Contexts>
  );
}
