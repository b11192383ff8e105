import type { ComponentType } from 'react';
import type { FileShot } from '../../core/formats/shot-file';
import type { Scenario } from '../../core/sports';
import type { CallPayload } from '../../ipc';
import type { IntakeReport } from '../../ipc/library-model';
import type { OpenedFile } from '../bridge';
import type { Command } from '../commands/command';
import type { Shot } from '../state';
import type { ChosenShots } from '../state/shot-files';
import type { MenuItem, Tab } from '../ui';

/** A mode, and the parts of the window that it replaces. A part left out stays as it is in Design. */
export interface Mode {
  id: string;
  label: string;
  /** For a mode that only some documents have. */
  shown?(scenario: Scenario): boolean;
  /** In place of the editable table. */
  stage?: ComponentType;
  /** In place of the whole right column. */
  panel?: ComponentType;
  /** In place of the line between the table and the dock. */
  status?: ComponentType;
  /** In place of the dock under the table. */
  dock?: ComponentType;
  /** In place of all of these. */
  page?: ComponentType;
}

export interface AnalyseTab extends Tab {
  /** Under the table while the tab is open. */
  Dock: ComponentType;
  /** At the end of the row of tabs. */
  Status?: ComponentType;
  /** The goal and the player are not shown above it. */
  needsNoGoal?: boolean;
  /** For a tab that only some shots have. */
  shown?(scenario: Scenario): boolean;
}

export interface DockTab {
  id: string;
  label: string;
  Content: ComponentType<{ shot: Shot }>;
  /** A tab that only some shots have is the one that opens first for them. */
  shown?(scenario: Scenario): boolean;
}

/** Takes files that are chosen, dropped or named on the command line. What no opener takes is read as shots. */
export interface FileOpener {
  /** What it opens, for the file chooser and the drop zone: "libraries". */
  noun?: string;
  extensions?: string[];
  /** Asked about files whose extension no opener lists. */
  accepts?(file: OpenedFile): boolean;
  /** It waits for the shots that came with its files, because it reads the open one. */
  afterShots?: boolean;
  open(files: OpenedFile[]): Promise<unknown>;
}

/** Places in the window where every feature may put one component. */
export interface Slots {
  /** The left column. */
  sidebar?: ComponentType;
  /** In the toolbar of the editable table. */
  toolbar?: ComponentType;
  /** A layer that covers the editable table's surface, under every `underlay`. */
  backdrop?: ComponentType;
  /** A layer of its own between the editable table's surface and its paths. */
  underlay?: ComponentType;
  /** SVG over the editable table's paths and under its bodies, in pixels: see `useProjection` and `InWorld`. */
  overlay?: ComponentType;
  /** The same, but over the bodies. */
  foreground?: ComponentType;
  /** In the line between the table and the dock. */
  status?: ComponentType;
  /** Under the table. */
  dock?: ComponentType;
  /** Above the tabs of the right column in Design. */
  lead?: ComponentType;
  /** A section at the end of the Shot tab. */
  shotSection?: ComponentType;
  /** Under the tabs of the right column. */
  inspector?: ComponentType;
  /** Always mounted: dialogs, drop targets. */
  dialogs?: ComponentType;
}

/** What one feature adds to the window. `shell/features.ts` lists them all. */
export interface Feature extends Slots {
  /** A function is called once, when all features and sports are installed. The group "export" is the Export menu. */
  commands?: Command[] | (() => Command[]);
  /** Runs once, after the last session's work is restored and before the first paint. */
  start?(): void;
  modes?: Mode[];
  /** Tabs of the right column, after Shot. Only the open one is mounted. */
  tabs?: Tab[];
  analyseTabs?: AnalyseTab[];
  dockTabs?: DockTab[];
  /** Views of the Library mode, each the whole page. */
  libraryViews?: Tab[];
  /** A section about the selected event. */
  inspectorSection?: ComponentType<{ shot: Shot; index: number }>;
  openers?: FileOpener[];
  /** For the library's menus. */
  libraryActions?(shots: ChosenShots): MenuItem[];
  /** Buttons for several shots that were opened together. */
  fileActions?(shots: FileShot[]): { label: string; run(): Promise<unknown> }[];
  /** Shows these shots in Compare. Only Compare gives it. */
  compareShots?(shots: FileShot[]): Promise<void>;
  /** Puts shots into the library. Only the library gives it; others call `addToLibrary`. */
  addShots?(shots: CallPayload<'library.add'>): Promise<IntakeReport | undefined>;
}
