import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { ENGINE_VERSION } from '../../core/model/version';
import { fileChunks, fileError, readWhole, replaceFile, type FileContent } from '../files';
import { clearProgress } from './progress';

/** `-` is standard input, or standard output. */
export const STANDARD = '-';

export const inputName = (file: string): string => (file === STANDARD ? 'standard input' : file);

export const inputChunks = (file: string): AsyncIterable<Uint8Array> =>
  file === STANDARD ? process.stdin : fileChunks(file);

export const readInput = (file: string): Promise<Uint8Array> => readWhole(inputChunks(file), inputName(file));

let isRedirectedToFile: boolean | undefined;

/** Gives false if the reader of standard output is behind. */
export function writeNow(content: string | Uint8Array): boolean {
  if (process.stdout.isTTY) clearProgress();
  if (!(isRedirectedToFile ??= fstatSync(process.stdout.fd).isFile())) return process.stdout.write(content);
  // Node's stream drops the rest of a write that a full disk cuts short, and reports nothing.
  try {
    writeFileSync(process.stdout.fd, content);
    return true;
  } catch (error) {
    throw fileError(error, 'write', 'standard output');
  }
}

/** Waits while the reader of standard output is behind, so that memory stays flat. */
export async function write(content: string | Uint8Array): Promise<void> {
  if (!writeNow(content)) await once(process.stdout, 'drain');
}

/** Control characters in a user's text would be commands to the terminal. */
const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

/** A line for people, on standard output. */
export const print = (text: string): Promise<void> => write(`${printable(text)}\n`);

const withEngine = (answer: object): object => ('engine' in answer ? answer : { ...answer, engine: ENGINE_VERSION });

/** The answer names the engine's version, unless it names an engine already. A list has no keys, so each item does. */
export const printJson = (answer: object): Promise<void> =>
  write(`${JSON.stringify(Array.isArray(answer) ? answer.map(withEngine) : withEngine(answer))}\n`);

/** A line for people, on standard error. */
export function remark(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

export async function writeOutput(file: string, content: FileContent): Promise<void> {
  if (file !== STANDARD) return replaceFile(file, content);
  if (typeof content === 'string' || content instanceof Uint8Array) return write(content);
  for await (const part of content) await write(part);
}
