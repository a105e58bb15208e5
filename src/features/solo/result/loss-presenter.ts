import { bringIntoView } from '../../../shell/field/framing';
import { chancesToShow } from '../../../solver/chances';
import type { Review } from '../../../solver/review';
import { measureInsets } from '../../../ui/insets';
import type { Presenter } from '../presenter';
import { type Loss, type MarkedStep, viewBeforeLoss } from './loss';
import type { ReviewPage } from './verdict';

/** Shows the review of a loss on the stage. */
export class LossPresenter {
  constructor(
    private readonly presenter: Presenter,
    readonly loss: Loss,
  ) {}

  /** Marks what a page of the review is about, and keeps it in view as the screen turns. Returns what takes the marks away. */
  mark({ safe, probabilities }: Review, steps: MarkedStep[], page: ReviewPage): () => void {
    const { stage } = this.presenter;
    const { positions, blown } = this.loss;
    const step = typeof page === 'number' ? steps[page] : undefined;
    let look = () => {};
    if (page === 'odds' && probabilities) {
      stage.setOverlay({ probabilities: chancesToShow(positions.whole, probabilities).probabilities });
      look = () => this.lookBesidePanel(blown);
    } else if (step) {
      stage.setOverlay(step.overlay);
      look = () => this.lookBesidePanel(step.cell, step.overlay.clues);
    } else if (safe?.kind === 'safe') stage.setOverlay({ safe: [safe.cell] });
    look();
    addEventListener('resize', look);
    return () => {
      removeEventListener('resize', look);
      stage.setOverlay({});
    };
  }

  /** Every page but `end` shows the field as it was before the loss. */
  changePage(from: ReviewPage, to: ReviewPage): void {
    // The panel hides the fit button.
    if (to === 'end') this.presenter.stage.camera.fit();
    if ((to === 'end') !== (from === 'end'))
      this.presenter.showEarlier(to === 'end' ? null : viewBeforeLoss(this.loss));
  }

  retry(): void {
    const { session, stage } = this.presenter;
    const { blown } = this.loss;
    void session.retry();
    // A script can dig where the camera is not.
    const { x, y, tileWidth } = stage.camera.locate(blown);
    if (x < 0 || y < 0 || x > innerWidth || y > innerHeight) stage.camera.zoomTo(blown, tileWidth);
  }

  /** The middle of a phone's screen lies under the result panel, which its new words may have just made taller. */
  private lookBesidePanel(cell: number, clues?: readonly number[]): void {
    measureInsets();
    bringIntoView(this.presenter.stage.camera, cell, clues);
  }
}
