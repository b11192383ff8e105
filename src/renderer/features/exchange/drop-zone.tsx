import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { SPORT_FORMATS } from '../../../core/sports';
import { host } from '../../bridge';
import { TEXT_FIELDS } from '../../commands/shortcuts';
import { reportError } from '../../ui';
import { openableKinds, openFiles, textFile } from './open';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
const isDialogOpen = (): boolean => document.querySelector('[role=dialog]') !== null;
const takesText = ({ target }: Event): boolean => target instanceof Element && target.closest(TEXT_FIELDS) !== null;

function receive(data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text/plain') ?? '';
  if (files.length > 0) Promise.all(files.map(host.receiveFile)).then(openFiles).catch(reportError);
  else if (text.trim() !== '') openFiles([textFile(text)]).catch(reportError);
}

function onPaste(event: ClipboardEvent): void {
  if (isDialogOpen() || takesText(event)) return;
  event.preventDefault();
  receive(event.clipboardData);
}

/** Opens what is dropped or pasted anywhere in the window. */
export function DropZone(): ReactElement | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Captured, so that the editor does not take a dropped file for text.
    const options = { signal: listening.signal, capture: true };
    const onDragOver = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      // Left to itself, the browser would leave the page for the file.
      event.preventDefault();
      event.dataTransfer!.dropEffect = isDialogOpen() ? 'none' : 'copy';
      setOver(!isDialogOpen());
    };
    const onDrop = (event: DragEvent): void => {
      setOver(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!isDialogOpen()) receive(event.dataTransfer);
    };
    window.addEventListener('dragover', onDragOver, options);
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && setOver(false), options);
    window.addEventListener('drop', onDrop, options);
    window.addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="exchange-drop">
      <FileDown size={32} aria-hidden />
      <strong>Drop to open</strong>
      {openableKinds('Scenarios', 'sequences', ...Object.keys(SPORT_FORMATS).map((program) => `${program}’s files`))}
    </div>
  );
}
