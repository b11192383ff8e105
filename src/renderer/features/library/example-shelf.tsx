import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { capitalised, foldCase } from '../../../core/model/text';
import { parseScenario } from '../../../core/scenario/parse';
import { sportName, type Scenario } from '../../../core/sports';
import { call } from '../../bridge';
import { sportViews } from '../../slots/installed';
import { useDocument } from '../../state';
import { showScenario } from '../../state/show-scenario';
import { Button, reportError } from '../../ui';
import { refresh, show, useLibrary } from './store';
import { addShots } from './transfers';

const COLLECTION = 'Examples';

interface Example {
  text: string;
  scenario: Scenario;
  /** The address of its picture, once that has been drawn. */
  picture?: Promise<string>;
}

let shelves: [title: string, examples: Example[]][] | undefined;

const shelf = (title: string, files: Record<string, string>[]): [string, Example[]] => [
  title,
  files.flatMap((texts) => Object.values(texts)).map((text) => ({ text, scenario: parseScenario(text) })),
];

const examplesBySport = (): NonNullable<typeof shelves> =>
  (shelves ??= [
    ...Object.entries(sportViews()).map(([sport, { examples }]) => shelf(`${capitalised(sport)} examples`, [examples])),
    shelf(
      'Course of drills',
      Object.values(sportViews()).map(({ course }) => course),
    ),
  ]);

/** So that they can be charted, studied and practised. */
export async function copyExamples(): Promise<void> {
  const shots = examplesBySport().flatMap(([, examples]) => examples.map(({ scenario }) => ({ scenario })));
  if (!(await addShots({ shots, collections: [COLLECTION], duplicates: 'skip' }))) return;
  await refresh();
  show({ scope: { kind: 'collection', name: COLLECTION } });
}

async function draw(scenario: Scenario): Promise<string> {
  return `data:image/svg+xml,${encodeURIComponent(await call('library.drawExample', scenario))}`;
}

function Row({ example, isFirst }: { example: Example; isFirst: boolean }): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      // Without its picture an example still opens.
      if (entries.some(({ isIntersecting }) => isIntersecting)) {
        (example.picture ??= draw(example.scenario)).then(setAddress, () => undefined);
      }
    });
    observer.observe(row.current!);
    return () => observer.disconnect();
  }, [example]);
  return (
    <div
      ref={row}
      role="treeitem"
      className="library-shot"
      tabIndex={isFirst ? 0 : -1}
      onClick={() => showScenario(example.text).catch(reportError)}
    >
      <span className="library-thumbnail">{address && <img src={address} alt="" draggable={false} />}</span>
      <span className="grow library-shot-name">{example.scenario.name}</span>
    </div>
  );
}

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=treeitem]')];
  const at = rows.indexOf(event.target as HTMLElement);
  const to = new Map(Object.entries({ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 })).get(
    event.key,
  );
  if (to === undefined && event.key !== 'Enter') return;
  event.preventDefault();
  if (to === undefined) rows[at]?.click();
  else rows[to]?.focus();
}

/** The examples come with the program, and are in no library until they are copied there. */
export function ExampleShelf(): ReactElement {
  const words = foldCase(useLibrary((state) => state.search)).split(/\s+/);
  const readOnly = useLibrary((state) => state.overview?.readOnly);
  const sport = useDocument(({ scenario }) => sportName(scenario));
  const isOfSport = (examples: Example[]): number =>
    Number(examples.every(({ scenario }) => sportName(scenario) === sport));
  const found = examplesBySport()
    .toSorted(([, one], [, other]) => isOfSport(other) - isOfSport(one))
    .map(([title, all]) => ({
      title,
      examples: all.filter(({ scenario: { name, notes } }) =>
        words.every((word) => foldCase(`${title} ${name} ${notes ?? ''}`).includes(word)),
      ),
    }))
    .filter(({ examples }) => examples.length > 0);
  if (found.length === 0) return <p className="empty">No example matches.</p>;
  return (
    <>
      <div className="library-shelf" role="tree" aria-label="Examples" onKeyDown={onKeyDown}>
        {found.map(({ title, examples }) => (
          <div key={title} role="group" aria-label={title}>
            <div className="library-shelf-title" aria-hidden>
              {title}
            </div>
            {examples.map((example) => (
              <Row key={example.text} example={example} isFirst={example === found[0].examples[0]} />
            ))}
          </div>
        ))}
      </div>
      <Button disabled={readOnly} onClick={() => copyExamples().catch(reportError)}>
        Keep these in my library
      </Button>
    </>
  );
}
