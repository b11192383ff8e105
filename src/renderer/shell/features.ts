import { adviceFeature } from '../features/advice/feature';
import { analysisFeature } from '../features/analysis/feature';
import { choicesFeature } from '../features/choices/feature';
import { compareFeature } from '../features/compare/feature';
import { editorFeature } from '../features/editor/feature';
import { exchangeFeature } from '../features/exchange/feature';
import { helpFeature } from '../features/help/feature';
import { libraryFeature } from '../features/library/feature';
import { namesFeature } from '../features/names/feature';
import { photoFeature } from '../features/photo/feature';
import { libraryModeFeature } from '../features/library/mode/feature';
import { practiceFeature } from '../features/library/practice/feature';
import { physicsFeature } from '../features/physics/feature';
import { sequenceFeature } from '../features/sequence/feature';
import type { Feature } from '../slots/feature';
import { shellFeature } from './shell-feature';
import { timelineFeature } from '../features/timeline/feature';
import { SPORT_VIEWS } from './sports';
import { drillsFeature } from '../features/drills/feature';

/** In the order in which their tabs, sections and menu items appear. */
export const FEATURES: Feature[] = [
  shellFeature,
  libraryFeature,
  timelineFeature,
  choicesFeature,
  sequenceFeature,
  physicsFeature,
  editorFeature,
  compareFeature,
  adviceFeature,
  analysisFeature,
  drillsFeature,
  photoFeature,
  libraryModeFeature,
  practiceFeature,
  exchangeFeature,
  ...Object.values(SPORT_VIEWS).flatMap(({ features = [] }) => features),
  namesFeature,
  helpFeature,
];
