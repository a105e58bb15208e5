import type { MissedGame } from '../../protocol/routes';
import type { Shell } from '../../shell/shell';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import type { ApiClient } from './api-client';
import { awayText, outcomeTitle, teamText } from './outcome-words';
import { OutcomeDetails } from './screens/panels';

/** Tells each game's end once, on whichever of the account's devices is first online after it. */
export class MissedGames {
  private readonly shown = new Set<string>();

  constructor(
    private readonly shell: Pick<Shell, 'messages' | 'screens'>,
    private readonly api: ApiClient,
  ) {}

  /** For a result that a room has shown. */
  noteShown(matchId: string): void {
    if (this.shown.has(matchId)) return;
    this.shown.add(matchId);
    void this.api.call('missed', { seen: [matchId] });
  }

  /** `isInRoom` is asked when the answer comes: no screen may open over a game. */
  async tellAll(isInRoom: () => boolean): Promise<void> {
    const answer = await this.api.call('missed', { seen: [] });
    if (!answer.ok || answer.value.games.length === 0) return;
    const { games } = answer.value;
    for (const game of games) this.tell(game, isInRoom());
    await this.api.call('missed', { seen: games.map(({ matchId }) => matchId) });
  }

  tell({ matchId, outcome }: Pick<MissedGame, 'matchId' | 'outcome'>, isInRoom: boolean): void {
    if (this.shown.has(matchId)) return;
    this.shown.add(matchId);
    if (!outcome.team || isInRoom)
      return this.shell.messages.notify(() => awayText(outcome) + teamText(outcome));
    this.shell.screens.open(() => (
      <Screen title={outcomeTitle(outcome)}>
        <p class="note">{words.value.room.whileAway}</p>
        <OutcomeDetails outcome={outcome} nickname={this.api.account.value?.nickname} />
      </Screen>
    ));
  }
}
