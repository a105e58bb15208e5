import { startBench } from '../features/bench/activity';
import { startShowcase } from '../features/showcase/activity';
import { offer } from '../features/solo/confirm-leave';
import { play } from '../features/solo/presenter';
import { readLink } from '../formats/link';
import { TERRAIN_IDS } from '../terrains';
import { linkProblemText } from '../ui/problem-words';
import { activity } from './activities';
import { notify } from './messages';
import { visit } from './settings';

/** Acts on the address now, and whenever its link changes. `resume` runs if it now names nothing to show. */
export async function followLinks(resume: () => void): Promise<void> {
  addEventListener('hashchange', () => void followLink());
  await followLink();
  if (!activity.peek()) resume();
}

async function followLink(): Promise<void> {
  const link = readLink(location.hash, TERRAIN_IDS);
  // Left in the address, a field would start again at each reload.
  if (link.plan || link.showcase || link.bench)
    history.replaceState(null, '', location.pathname + location.search);
  visit.value = { ...visit.value, ...link.visit };
  for (const problem of link.problems) notify(() => linkProblemText(problem));
  const { plan } = link;
  if (plan) await offer(() => play(plan));
  if (link.bench) await startBench();
  if (link.showcase) startShowcase(link.showcase.terrain);
}
