import { readShotFile } from '../../core/formats/read';
import type { FileShot, ShotFile } from '../../core/formats/shot-file';
import { InputError, withinAsync } from '../../core/model/input-error';
import { counted } from '../../core/model/text';
import type { Scenario } from '../../core/sports';
import { inputName, readInput, remark } from './io';

/** Every shot of a file, in any format that Shotbench reads. An error names the file. */
export async function readShots(file: string): Promise<ShotFile> {
  const bytes = await readInput(file);
  const read = await withinAsync(inputName(file), () => readShotFile(bytes));
  for (const warning of read.warnings) remark(`warning: ${inputName(file)}: ${warning}`);
  return read;
}

const holding = (file: string, { length }: FileShot[]): string => `${inputName(file)} holds ${counted(length, 'shot')}`;

/** `number` is the value of a `shotOption`. */
export function numberedShot(file: string, shots: FileShot[], number: number): FileShot {
  const shot = shots.at(number - 1);
  if (!shot) throw new InputError(`${holding(file, shots)}, so there is no shot ${number}`);
  return shot;
}

/** For a command that works on one shot. */
export async function readShot(file: string, number?: number, flags = '--shot'): Promise<Scenario> {
  const { shots } = await readShots(file);
  if (number === undefined && shots.length > 1) remark(`${holding(file, shots)}; this is the first (see ${flags})`);
  return numberedShot(file, shots, number ?? 1).scenario;
}
