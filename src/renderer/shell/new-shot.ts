import { capitalised } from '../../core/model/text';
import type { Command } from '../commands/command';
import { SPORT_VIEWS } from './sports';
import { showScenario } from '../state/show-scenario';

const NEW = { menu: 'file', group: 'new' } as const;

/** Checking each scenario for its name's sake would hold up the start. */
const nameIn = (text: string): string => (JSON.parse(text) as { name: string }).name;

/** Every sport's ways to start a shot, and the examples. */
export function newCommands(): Command[] {
  const fresh = Object.entries(SPORT_VIEWS).flatMap(([sport, view]) =>
    view.newEntries.map(({ id, label, submenu, create }) => ({
      ...NEW,
      id: `new.${sport}.${id}`,
      label,
      submenu,
      async run(): Promise<void> {
        const scenario = await create();
        if (scenario) await showScenario(scenario);
      },
    })),
  );
  const examples = Object.entries(SPORT_VIEWS).flatMap(([sport, view], order) =>
    Object.entries(view.examples).map(([path, text], at) => {
      const id = path.replace(/^.*examples\/|\.json$/g, '');
      return {
        ...NEW,
        id: `new.example.${id}`,
        label: nameIn(text),
        submenu: `${capitalised(sport)} examples`,
        // The first sport's first example is what the first screen shows.
        ...(at === 0 && order > 0 && { welcome: `Try ${sport}` }),
        run: () => showScenario(text),
      };
    }),
  );
  const course = Object.values(SPORT_VIEWS)
    .flatMap((view) => Object.entries(view.course))
    .map(([path, text]) => ({
      ...NEW,
      id: `new.course.${path.replace(/^.*course\/|\.json$/g, '')}`,
      label: nameIn(text),
      submenu: 'Course of drills',
      run: () => showScenario(text),
    }));
  return [...fresh, ...examples, ...course];
}
