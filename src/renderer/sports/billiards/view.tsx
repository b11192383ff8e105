import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { placedBalls } from '../../../core/sports/billiards/aim/layout';
import { asksForSimultaneous } from '../../../core/sports/billiards/checks/contacts';
import type { BilliardsScenario } from '../../../core/sports/billiards/schema';
import { tableOf } from '../../../core/sports/billiards/table';
import { ballName } from '../../../core/sports/billiards/words/names';
import { capitalised } from '../../../core/model/text';
import type { SportView } from '../../slots/sport-view';
import { currentScenario, edit, useScenario } from '../../state';
import { Button, Menu, type MenuItem } from '../../ui';
import { billiardsAdvice } from './advice';
import { AimSection } from './aim-section';
import { addBall, moveBall, removeBall, spareBalls } from './balls';
import { BallsSection } from './balls-section';
import { BILLIARDS_COMMANDS } from './commands';
import { GameSection } from './game-section';
import { billiardsGoals } from './goals';
import { Handles } from './handles';
import { NEW_ENTRIES } from './new-shots';
import { PhysicsPanel } from './physics-panel';
import { scoreSheetFeature } from './score-sheet';
import { Scoreboard } from './scoreboard';
import { dragAim } from './stroke';
import { StrokeSection } from './stroke-section';
import { trackingFeature } from './tracking/feature';
import { systemsFeature } from './systems/feature';
import './billiards.css';

function ShotPanel(): ReactElement {
  const scenario = useScenario<BilliardsScenario>();
  return (
    <>
      <StrokeSection scenario={scenario} />
      <AimSection scenario={scenario} />
      <BallsSection scenario={scenario} />
      <GameSection scenario={scenario} />
    </>
  );
}

const spareItems = (): MenuItem[] =>
  spareBalls(currentScenario()).map((id, index) => ({
    label: capitalised(ballName(id)),
    shortcut: index === 0 ? 'B' : undefined,
    run: () => addBall(id),
  }));

function Tools(): ReactElement {
  return (
    <Menu items={spareItems}>
      <Button variant="quiet" icon={Plus}>
        Add ball
      </Button>
    </Menu>
  );
}

const USE_SIMULTANEOUS = {
  label: 'Push at once',
  run: (): void =>
    void edit<BilliardsScenario>((draft) => {
      draft.physics = { ...draft.physics, contacts: 'simultaneous' };
    }),
};

export const billiardsView: SportView<BilliardsScenario> = {
  bodyNoun: 'ball',
  Scoreboard,
  ShotPanel,
  PhysicsPanel,
  goals: billiardsGoals,
  advice: billiardsAdvice,
  Handles,
  Tools,
  commands: BILLIARDS_COMMANDS,
  newEntries: NEW_ENTRIES,
  course: import.meta.glob<string>('../../../../resources/course/billiards/*.json', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  examples: import.meta.glob<string>('../../../../resources/examples/billiards/*.json', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  features: [systemsFeature, trackingFeature, scoreSheetFeature],
  loadSpace: async () => (await import('./space')).billiardsSpace,
  remedyFor: (warning) => (asksForSimultaneous(warning) ? USE_SIMULTANEOUS : undefined),
  playArea: ({ table }) => ({ minX: 0, minY: 0, maxX: tableOf(table).width, maxY: tableOf(table).length }),
  placedBodies: placedBalls,
  moveBody: moveBall,
  removeBody: removeBall,
  dragSurface: () => dragAim('cloth'),
};
