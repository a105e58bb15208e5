import { boardPlan } from '../../formats/plan';
import type { FeatureWith } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';
import { soloActivity } from './activity';
import { SoloSession } from './session';
import { offerGame, openNewGame } from './start-game';

export function soloFeature(shell: Shell): FeatureWith<'offerGame' | 'hasDailyTry'> {
  const session = new SoloSession(shell);
  shell.activities.setHome((stage) => soloActivity(shell, session, stage));

  return {
    menu: () => [
      {
        kind: 'row',
        icon: 'plus',
        label: words.value.newGame.title,
        onClick: () => openNewGame(shell, session),
      },
    ],
    followLink: ({ plan }) => (plan ? offerGame(shell, session, plan) : undefined),
    openFile: ({ content }) =>
      content.ok && content.value.kind === 'board'
        ? offerGame(shell, session, boardPlan(content.value.layout, null))
        : null,
    onImport: () => void session.restore(),
    // Every game ends in it, perhaps when the network has gone.
    onStarted: () => void shell.load(() => import('./result/result')),
    actions: {
      offerGame: (plan, options) => offerGame(shell, session, plan, options),
      hasDailyTry: (day) => session.dailyTry(day) !== undefined,
    },
  };
}
