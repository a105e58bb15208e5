import { type Link, readLink } from '../formats/link';
import { TERRAIN_IDS } from '../terrains';
import { linkProblemText } from '../ui/problem-words';
import type { Shell } from './shell';

/** Reads the link in the address, and applies what it says of the settings. */
export function takeLink({ settings, messages }: Pick<Shell, 'settings' | 'messages'>): Link {
  const link = readLink(location.hash, TERRAIN_IDS);
  settings.override(link.overrides);
  for (const problem of link.problems) messages.notify(() => linkProblemText(problem));
  return link;
}

export async function followLink({ features }: Pick<Shell, 'features'>, link: Link): Promise<void> {
  // Left in the address, a field would start again at each reload.
  if (link.plan || link.showcase || link.bench || link.daily || link.invitation !== undefined)
    history.replaceState(null, '', location.pathname + location.search);
  for (const feature of features) await feature.followLink?.(link);
}
