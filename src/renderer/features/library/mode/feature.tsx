import { lazy, type ReactElement } from 'react';
import * as z from 'zod';
import { runCommand, type Command } from '../../../commands/command';
import type { Feature } from '../../../slots/feature';
import { contributions } from '../../../slots/installed';
import { remember } from '../../../state';
import { followLongWork } from '../../../state/long-work';
import { Button, showDialog, Tabs } from '../../../ui';
import { useLibrary } from '../store';
import './mode.css';
import { showView, studyJob, useLibraryMode, useStudySettings } from './store';

function LibraryPage(): ReactElement {
  const view = useLibraryMode((state) => state.view);
  const tools = (
    <div className="row library-tools">
      <Button variant="quiet" onClick={() => void runCommand('library.compare')}>
        Sync…
      </Button>
    </div>
  );
  return (
    <Tabs
      label="Views of the library"
      tabs={contributions('libraryViews')}
      value={view}
      onChange={showView}
      after={tools}
    />
  );
}

async function showSimilar(): Promise<void> {
  const { SimilarDialog } = await import('./similar-dialog');
  await showDialog((close) => <SimilarDialog onClose={() => close()} />);
}

const IN_MENU: Pick<Command, 'menu' | 'group' | 'enabled'> = {
  menu: 'analyse',
  group: 'library',
  enabled: () => useLibrary.getState().overview !== undefined,
};

export const libraryModeFeature: Feature = {
  modes: [{ id: 'library', label: 'Library', page: LibraryPage }],
  libraryViews: [
    { id: 'shots', label: 'Shots', Content: lazy(() => import('./shots-view')) },
    { id: 'study', label: 'Study', Content: lazy(() => import('./study-view')) },
  ],
  commands: [
    { ...IN_MENU, id: 'library.similar', label: 'Have I seen this before?', run: showSimilar },
    { ...IN_MENU, id: 'library.study', label: 'Study two sets of shots', run: () => showView('study') },
  ],
  libraryActions: ({ query, name, count, kind }) => {
    const study = (): void => {
      const a = {
        path: useLibrary.getState().current!.path,
        query,
        name: kind === 'selection' ? 'The selection' : name,
      };
      useStudySettings.setState({ a, against: 'whatIf' });
      showView('study');
    };
    return count > 1 ? [{ label: 'Study, or ask “What if?”', run: study }] : [];
  },
  start(): void {
    remember('libraryMode', useLibraryMode, z.object({ gallery: z.boolean(), columns: z.array(z.string()) }));
    followLongWork(studyJob, 'study', () => showView('study'));
    useLibrary.subscribe(({ current }, before) => {
      if (current?.path === before.current?.path) return;
      useStudySettings.setState(useStudySettings.getInitialState(), true);
      studyJob.clear();
    });
  },
};
