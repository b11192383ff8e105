import { profileNamed, SHIPPED_PROFILES, type Profile } from '../../core/sports/billiards/profiles';
import { dataFolder } from '../data-folder';
import { ProfileStore, readProfileFile } from '../tracking/profile-store';
import { print, printJson, remark } from './io';
import { textTable } from './text-table';

async function ownProfiles(): Promise<Profile[]> {
  const { profiles, problems } = await new ProfileStore(dataFolder()).list();
  for (const problem of problems) remark(`warning: ${problem}`);
  return profiles;
}

/** What `--profile` names: a shipped profile, one of the user's, or a file. */
export const chosenProfile = async (name: string): Promise<Profile> =>
  /\.json$/i.test(name) ? readProfileFile(name) : profileNamed(name, await ownProfiles());

export async function listProfiles(json: boolean | undefined): Promise<void> {
  const profiles = [...SHIPPED_PROFILES, ...(await ownProfiles())];
  if (json) return printJson(profiles);
  const rows = profiles.map(({ name, discipline, source }) => [name, discipline, source]);
  await print(textTable(['profile', 'game', 'source'], rows));
}
