import { InputError } from '../../../model/input-error';
import { isRecord } from '../../../model/json-schema';
import { fieldName, ScenarioError, type FieldPath } from '../../../model/problem';
import { readJson, withPlainSpaces } from '../../../reader/json-text';
import { parseBilliards } from '../parse';
import { applyProfile, profileSchema, type Profile } from './profile';

/** A profile that any scenario of its game can take. Throws an `InputError` that names the fields at fault. */
export function checkedProfile(value: unknown): Profile {
  const { data: profile, error } = profileSchema.safeParse(value);
  if (!profile) {
    const faults = error.issues.map(({ path, message }) =>
      path.length > 0 ? `${fieldName(path as FieldPath)}: ${message}` : message,
    );
    throw new InputError(`it is not a profile (${faults.slice(0, 5).join('; ')})`);
  }
  const table = profile.discipline === 'pool' ? 'pool-9ft' : profile.discipline;
  parseBilliards(applyProfile({ version: 1, table, balls: [{ id: 'cue', x: 0.5, y: 0.5 }] }, profile));
  return profile;
}

/** Reads a profile's file, which may have been edited by hand. */
export function readProfile(text: string): Profile {
  const { value, problems } = readJson(withPlainSpaces(text));
  if (problems.length > 0) throw new ScenarioError(problems);
  // One that was printed as an answer names the engine, which is no part of it.
  if (isRecord(value)) delete value.engine;
  return checkedProfile(value);
}
