import { signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import type { CameraState } from '../../core/surface';
import type { View } from '../../core/view';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import type { SoloGame } from './game';
import { Hints } from './hints';
import type { SessionListener, SoloSession } from './session';

/** Shows the solo session on the stage, for as long as it has the stage. */
export class Presenter implements SessionListener {
  readonly hints: Hints;
  /** Whether the HUD is put away, so that the player can look round a won island. */
  readonly isLookingRound = signal(false);
  /** Set while the field shows the proof or the chances of a loss. */
  readonly closeLossReview = signal<(() => void) | undefined>(undefined);

  constructor(
    private readonly shell: Pick<Shell, 'player' | 'solver' | 'cue'>,
    readonly session: SoloSession,
    readonly stage: StageAccess,
  ) {
    this.hints = new Hints(shell, stage);
  }

  onGame(camera: CameraState | null, grows: boolean): void {
    this.session.game.peek().takeFlagSwitch(() => this.session.save());
    this.isLookingRound.value = false;
    if (!grows) this.showScene(false);
    this.onChange([]);
    if (camera) this.stage.camera.restore(camera);
    else this.stage.camera.fit();
  }

  onChange(events: readonly GameEvent[] | null): void {
    const game = this.session.game.peek();
    if (events) {
      this.stage.showView(game.host.view, events);
      this.hints.follow(game.host.view);
    }
    this.stage.showCountdown(game.giftSeconds.peek());
    if (events) game.pauseIfUnseen();
  }

  camera(): CameraState {
    return this.stage.camera.save();
  }

  changeTerrain(): void {
    this.showScene(true);
    this.onChange([]);
  }

  /** The finished field is fitted into what the result panel leaves. */
  onResultShown(game: SoloGame): void {
    game.isResultSeen = true;
    this.stage.camera.fit();
  }

  /** Turns a lost field back to an earlier view, or with null to its end. */
  showEarlier(view: View | null): void {
    this.stage.showView(view ?? this.session.game.peek().host.view);
  }

  /** What returns to the result, while something else is shown in its place. */
  get backToResult(): (() => void) | undefined {
    return this.isLookingRound.value ? () => this.lookRound(false) : this.closeLossReview.value;
  }

  lookRound(isOn: boolean): void {
    this.isLookingRound.value = isOn;
    this.stage.camera.fit();
  }

  private showScene(blend: boolean): void {
    const { scenery: seed, hour = 'noon' } = this.session.game.peek().match.peek();
    this.stage.showScene({ terrain: this.shell.player.terrain.peek(), seed, hour, blend });
    this.hints.dismiss();
  }
}
