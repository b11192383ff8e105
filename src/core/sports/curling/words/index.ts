import type { Narrator } from '../../../model/narrator';
import { stoneName } from './names';
import type { CurlingScenario } from '../schema';
import { candidates } from './candidates';
import { motionFacts, scale } from './scales';
import { eventStory } from './stories';
import { releaseFacts, spokenInput, throwFacts } from './throw-facts';
import { eventTitle } from './titles';

export const curlingNarrator: Narrator<CurlingScenario> = {
  bodyName: stoneName,
  eventTitle,
  eventStory,
  strokeFacts: throwFacts,
  exactFacts: releaseFacts,
  spokenInput,
  scale,
  motionFacts,
  candidates,
};
