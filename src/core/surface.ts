// What the app may ask of whatever shows the field: the stage, or the plain grid.

export type Projection = 'iso' | 'overhead';

/** In CSS pixels of the viewport. */
export interface CellOnScreen {
  x: number;
  y: number;
  tileWidth: number;
}

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
  /** A part of the viewport that an opaque panel hides, so that it need not be drawn. */
  hidden?: readonly [left: number, top: number, right: number, bottom: number] | undefined;
}

/** Stored with a saved game. `x` and `y` are the point of the field, in cells, in the middle of the view. */
export interface CameraState {
  x: number;
  y: number;
  tileWidth: number;
  /** A fitted camera stays fitted when the viewport, insets, projection or field change. */
  fitted: boolean;
}

/** A point of the field, in cells, for the middle of the view; and how many times closer it is than when fitted. */
export interface Shot {
  x: number;
  y: number;
  zoom: number;
  /** Seen from nearer the ground. */
  isLow?: boolean;
}

/** How the field lies on the screen, in CSS pixels of the viewport. */
export interface Mapping {
  /** Where the field's point (0, 0) is. */
  x: number;
  y: number;
  /** Where a step along the field's x axis goes, and one along its y axis. */
  xx: number;
  xy: number;
  yx: number;
  yy: number;
}

/** All points are CSS pixels of the viewport. `pick` and `locate` agree with the picture, less shake. */
export interface Camera {
  /** The cell whose top face the player sees at a point. */
  pick(x: number, y: number): number | null;
  /** The centre of a cell's top face. */
  locate(cell: number): CellOnScreen;
  mapping(): Mapping;
  /** The tile width that is easy to tap in this view. */
  closeTile(): number;
  /** Sets the one listener that hears of each change of the mapping. A new surface has none. */
  onMove(listener: () => void): void;
  /** Moves the field at once. Any cell can be brought to the middle of the screen, and no further. */
  panBy(dx: number, dy: number): void;
  /** Lets the field coast on, from a speed in pixels a second. */
  fling(vx: number, vy: number): void;
  /** Zooms at once, keeping a point still. */
  zoomBy(factor: number, x: number, y: number): void;
  /** Glides until the cell is in the middle, with tiles this wide; by default, `closeTile`. */
  zoomTo(cell: number, tileWidth?: number): void;
  /** Glides just far enough to show a cell and its neighbours inside the insets. */
  reveal(cell: number): void;
  /** Glides until the whole field shows inside the insets. */
  fit(): void;
  /** Ends a glide or a coast where it is. True if there was one. */
  stop(): boolean;
  /** The margins that the HUD and panels cover. */
  setInsets(insets: Insets): void;
  /** Where the camera is, or will be when its glide ends. */
  save(): CameraState;
  restore(state: CameraState): void;
}

export interface Focus {
  /** The hovered, pressed or selected cell. Its eight neighbours are outlined. */
  cell: number | null;
  /** Closed cells that sink under a press. */
  pressed: readonly number[];
}

/** What a hint or the review of a loss draws over the field. */
export interface Overlay {
  clues?: readonly number[];
  /** The closed cells that the clues have in common, which are shaded. */
  shared?: readonly number[];
  safe?: readonly number[];
  mines?: readonly number[];
  /** The least risky cell, where nothing is provable. */
  guess?: number;
  /** For each cell its chance of a mine, shown as a percentage; negative where there is none to show. */
  probabilities?: ArrayLike<number>;
}

export interface GraphicsOptions {
  projection: Projection;
  quality: 'auto' | 'best' | 'high' | 'medium' | 'low';
  /** No shake, flash, parallax or haze. */
  reducedMotion: boolean;
  shake: boolean;
  /** The dark high-contrast look, whatever the terrain. */
  highContrast: boolean;
  /** Draw only when something has changed. */
  battery: boolean;
  /** The digits of finished cells go quiet. */
  quietDigits: boolean;
}

export interface Surface {
  camera: Camera;
  setFocus(focus: Focus): void;
  setOverlay(overlay: Overlay): void;
  setGraphics(look: GraphicsOptions): void;
}
