import type { Scene } from '../core/bus';
import type { Hour } from '../core/hours';
import type { Camera, Shot, Surface } from '../core/surface';
import type { View } from '../core/view';
import type { Quality } from './quality';

/** After `shader` or `error` the stage draws no more. After `download` it goes on with the terrain that it has. */
export type Failure = 'shader' | 'error' | 'download';

export interface Stage extends Surface {
  /** Whether it has drawn a frame yet. */
  readonly hasDrawn: boolean;
  /** Resolves once the current view has been drawn, also when paused, or the stage has been destroyed. */
  drawn(): Promise<void>;
  /** Call it after `drawn`: resolves when that frame is on the screen. */
  awaitScreen(): Promise<void>;
  /** The showcase's slow camera drift. */
  setDrift(on: boolean): void;
  /** Takes the camera slowly to a shot, or without one back to the whole field. */
  sweepTo(shot: Shot | null, seconds: number): void;
  /** Lets the light pass smoothly to another hour, until the next scene. */
  glideToHour(hour: Hour, seconds: number): void;
  /** Fetches a terrain, then paints and compiles it in spare time, so that a scene can change to it without a wait. */
  prepare(terrain: string): void;
  /** Asks again for the scene's terrain, after its download has failed. */
  reloadTerrain(): void;
  onContextChange(listener: (lost: boolean) => void): void;
  onFailure(listener: (failure: Failure, error: unknown) => void): void;
  /** A data URL of a small field in a terrain, of this many pixels; null if it cannot be drawn just now. */
  preview(terrain: string, width: number, height: number): Promise<string | null>;
  /** The whole present scene, fitted, at high quality and of this many pixels; null if it cannot be drawn just now. */
  photograph(width: number, height: number): Promise<HTMLCanvasElement | null>;
  /** A small picture of any won field. The last terrain's textures are kept for the next, until they are released. */
  drawIsland(
    scene: Omit<Scene, 'blend'>,
    view: View,
    width: number,
    height: number,
  ): Promise<HTMLCanvasElement | null>;
  releaseIslands(): void;
  /**
   * Draws another field in the present terrain, with premultiplied pixels and nothing behind it. Resolves with where
   * its cells lie in the image, or with null if it cannot draw.
   */
  drawRivalField(view: View, image: ImageData): Promise<Pick<Camera, 'locate'> | null>;
  releaseRivalField(): void;
  info(): { gpu: string; quality: Quality['name'] };
  /** The listener hears the interval of each drawn frame, in ms. */
  setFrameListener(listener: ((ms: number) => void) | null): void;
  /** Takes its canvas off the page and frees it, whatever state the context is in. */
  destroy(): void;
}
