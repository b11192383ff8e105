import { ArrowUpDown, Plus, RotateCw, Scan, ScanSearch, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Point } from '../../../core/math/vector';
import { DOUBTFUL } from '../../../core/model/photography';
import { counted } from '../../../core/model/text';
import { between } from '../../../core/vision/quadrilaterals';
import { sportViewOf } from '../../slots/installed';
import { Button, confirm, Dialog, IconButton, reportError, Select } from '../../ui';
import { LayoutView } from './layout-view';
import { PhotoView } from './photo-view';
import { outcomeOf, type Outcome, type PhotoSession } from './session';

interface PhotoDialogProps {
  title: string;
  url: string;
  session: PhotoSession;
  /** False if the user went back to keep their unsaved work. */
  accept(outcome: Outcome): Promise<boolean>;
  close(isAccepted?: boolean): void;
}

function Status({ session, outcome }: { session: PhotoSession; outcome: Outcome | undefined }): ReactElement {
  const { known, setting, corners, marks, isReading, message, past } = session.useState();
  const { outlineNoun, instruction } = known.photography;
  const noun = sportViewOf(setting).bodyNoun;
  const doubtful = marks.filter(({ confidence }) => confidence < DOUBTFUL).length;
  const sentences = (): string[] => {
    if (isReading) return [corners.length < 4 ? `Looking for the ${outlineNoun}…` : `Looking for the ${noun}s…`];
    if (corners.length > 0 && corners.length < 4) return [`${corners.length} of 4.`, instruction];
    if (corners.length === 0) return [past.length > 0 ? '' : `No ${outlineNoun} was found.`, instruction];
    if (!outcome) return ['These corners make no outline. Drag them into place.'];
    const found = `${counted(marks.length, noun)}${doubtful > 0 ? `, ${doubtful} doubtful` : ''}.`;
    return [found, ...outcome.layout.remarks];
  };
  const keys = new Set(
    known.photography.names(setting).map(({ keys: [key] }) => (Number(key) ? 'its number' : key.toUpperCase())),
  );
  const help = outcome
    ? `Click to add or remove a ${noun}. Drag a ring or a corner. Point at a ring and type ${[...keys].join(', ').replace(/, (?!.*,)/, ' or ')} to rename it.`
    : 'A corner that is out of frame can be clicked beside the photo. Scroll to zoom. For another sport, change “It shows”.';
  return (
    <div className="photo-status">
      <p role="status">{message ?? sentences().join(' ')}</p>
      <p className="hint">{help}</p>
    </div>
  );
}

function Choices({ session, outcome }: { session: PhotoSession; outcome: Outcome | undefined }): ReactElement {
  const { known, setting, marks, selected } = session.useState();
  const games = known.photography.games(setting);
  const names = known.photography.names(setting);
  const kinds = [...new Map(names.map(({ label, keys }) => [label, { value: keys[0], label }])).values()];
  const name = selected === undefined ? undefined : names.find(({ id }) => id === marks[selected]?.id);
  return (
    <>
      <Select
        label="It shows"
        value={known.name}
        options={session.settings.map(({ name: value, title }) => ({ value, label: title }))}
        onChange={(value) => session.setSetting(session.settings.find((each) => each.name === value)!)}
      />
      {games.length > 1 && (
        <Select
          label="Game"
          value={outcome?.layout.game ?? games[0].value}
          options={games}
          onChange={(game) => session.setGame(game)}
        />
      )}
      <Select
        label={`Selected ${sportViewOf(setting).bodyNoun}`}
        disabled={!name}
        value={name?.keys[0] ?? ''}
        options={name ? kinds : [{ value: '', label: 'None' }]}
        onChange={(key) => session.rename(selected!, key, true)}
      />
    </>
  );
}

export function PhotoDialog({ title, url, session, accept, close }: PhotoDialogProps): ReactElement {
  const { known, setting, corners, marks, game, past, isReading } = session.useState();
  const { photo } = session;
  const outcome = useMemo(
    () => outcomeOf({ known, setting, corners, marks, game }, photo),
    [known, setting, corners, marks, game, photo],
  );
  const [isOpening, setOpening] = useState(false);
  const noun = sportViewOf(setting).bodyNoun;

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z') session.undo();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [session]);

  const open = async (): Promise<void> => {
    setOpening(true);
    if (await accept(outcome!).catch(reportError)) close(true);
    else setOpening(false);
  };
  // Escape, or a click that misses the dialog, must not lose a corrected layout.
  const leave = async (): Promise<void> => {
    const question = { title: 'Discard this layout?', message: 'Your corrections will be lost.', action: 'Discard' };
    if (past.length === 0 || (await confirm({ ...question, danger: true }))) close();
  };
  const at = (across: number, down: number): Point => ({ x: across * photo.width, y: down * photo.height });
  const again = (): void => {
    session.begin();
    session.lookAgain();
  };
  const footer = (
    <>
      <div className="photo-tools">
        {corners.length < 4 ? (
          <Button
            icon={Scan}
            onClick={() => session.addCorners(at(0.2, 0.8), at(0.8, 0.8), at(0.8, 0.2), at(0.2, 0.2))}
          >
            Place corners to drag
          </Button>
        ) : (
          <>
            <Button icon={ArrowUpDown} onClick={() => session.turn(2)}>
              Swap ends
            </Button>
            <IconButton icon={RotateCw} label="Turn a quarter" onClick={() => session.turn(1)} />
            <IconButton
              icon={Plus}
              label={`Add a ${noun}`}
              disabled={!outcome}
              onClick={() => session.addMark(between(corners[0], corners[2], 0.5))}
            />
            <IconButton icon={ScanSearch} label={`Find the ${noun}s again`} disabled={!outcome} onClick={again} />
            <IconButton icon={Scan} label="Click the corners afresh" onClick={() => session.clearCorners()} />
          </>
        )}
        <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} onClick={() => session.undo()} />
      </div>
      <Button onClick={() => close()}>Cancel</Button>
      <Button variant="primary" disabled={!outcome || isReading || isOpening} onClick={open}>
        Use this layout
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={1500} onClose={leave} footer={footer}>
      <div className="photo-columns" aria-busy={isReading}>
        <div className="photo-column">
          <PhotoView {...{ url, session, outcome }} />
          <Status {...{ session, outcome }} />
        </div>
        <div className="photo-column">
          <LayoutView {...{ session, outcome }} />
          <Choices {...{ session, outcome }} />
        </div>
      </div>
    </Dialog>
  );
}
