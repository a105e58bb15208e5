import type { FeatureWith } from '../../shell/feature';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';

export function reviewFeature(shell: Shell): FeatureWith<'reviewGame' | 'showWeakPatterns'> {
  const load = buildOnFirstUse(
    shell.load,
    () => import('./reviews'),
    (part) => part.createReviews(shell),
  );
  return {
    actions: {
      reviewGame: (game) => void load().then((reviews) => reviews.reviewGame(game)),
      showWeakPatterns: () => void load().then((reviews) => reviews.showWeakPatterns()),
    },
  };
}
