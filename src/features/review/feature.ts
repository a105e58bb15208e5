import type { FeatureWith } from '../../shell/feature';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';
import { takeTabNote } from '../../shell/storage/tab-notes';

export function reviewFeature(shell: Shell): FeatureWith<'reviewGame' | 'showWeakPatterns'> {
  const load = buildOnFirstUse(
    shell.load,
    () => import('./reviews'),
    (part) => part.createReviews(shell),
  );
  const note = takeTabNote('review-place');
  return {
    async resume() {
      if (note) (await load()).resume(note);
    },
    actions: {
      reviewGame: (game) => void load().then((reviews) => reviews.reviewGame(game)),
      showWeakPatterns: () => void load().then((reviews) => reviews.showWeakPatterns()),
    },
  };
}
