import { cellAt, columnOf, rowOf, type Size } from '../../core/grid';
import type { Hour } from '../../core/hours';
import type { Shot } from '../../core/surface';
import type { StageAccess } from '../../shell/stage-access';

type Subject = 'left rim' | 'hand' | 'right rim' | 'island';

/**
 * A game's shots, each from a move on. The far rims are shown close and from low down, with the sky behind
 * them, while the sun is on their side. Between them the camera follows the bot over healing ground.
 */
const SHOTS: readonly { from: number; subject: Subject; hour: Hour }[] = [
  { from: 1, subject: 'left rim', hour: 'dawn' },
  { from: 15, subject: 'hand', hour: 'noon' },
  { from: 33, subject: 'right rim', hour: 'evening' },
  { from: 52, subject: 'island', hour: 'evening' },
];
const SWEEP_SECONDS = 2.8;
const HOUR_SECONDS = 4.5;
/** A sweep takes about this many moves. */
const FOLLOW_EVERY = 9;

/** Works the camera and the light for one game of the tour: a day passes while the field is cleared. */
export class Director {
  hour: Hour = 'dawn';
  /** The cell that the bot should work near. */
  interest = 0;
  private moves = 0;
  private subject: Subject = 'island';

  constructor(
    private readonly stage: Pick<StageAccess, 'glideToHour' | 'sweepTo'>,
    private readonly field: Size,
    private readonly movesCamera: () => boolean,
  ) {}

  onMove(cell: number): void {
    this.moves++;
    const shot = SHOTS.find(({ from }) => from === this.moves);
    if (shot) {
      this.subject = shot.subject;
      this.passTo(shot.hour, HOUR_SECONDS);
    }
    const aim = this.shotOf(cell);
    this.interest = aim ? cellAt(this.field, Math.floor(aim.x), Math.floor(aim.y)) : cell;
    const follows = this.subject === 'hand' && (this.moves - (SHOTS[1]?.from ?? 0)) % FOLLOW_EVERY === 0;
    if (shot || follows) this.sweepTo(aim, SWEEP_SECONDS);
  }

  /** The whole island, in the evening sun, in time for the fireworks or the blasts. */
  onEnd(): void {
    this.sweepTo(null, 1.4);
    this.passTo('evening', 2.5);
  }

  /** A won island is seen closer, as its lamps are lit. */
  onAfterglow(): void {
    const { width, height } = this.field;
    this.sweepTo({ x: width * 0.42, y: height * 0.42, zoom: 1.45 }, 5);
    this.passTo('dusk', HOUR_SECONDS);
  }

  private shotOf(hand: number): Shot | null {
    const { field, subject } = this;
    if (subject === 'island') return null;
    if (subject === 'hand') return { x: columnOf(field, hand) + 0.5, y: rowOf(field, hand) + 0.5, zoom: 2.1 };
    return subject === 'left rim'
      ? { x: 0.9, y: field.height * 0.42, zoom: 2.3, isLow: true }
      : { x: field.width * 0.42, y: 0.9, zoom: 2.3, isLow: true };
  }

  private sweepTo(shot: Shot | null, seconds: number): void {
    if (this.movesCamera()) this.stage.sweepTo(shot, seconds);
  }

  private passTo(hour: Hour, seconds: number): void {
    if (hour !== this.hour) this.stage.glideToHour(hour, seconds);
    this.hour = hour;
  }
}
