/** The page's own script may open the stage's canvas, and leaves it in the head under this id. */
export const EARLY_CANVAS_ID = 'early-canvas';

export const CONTEXT_OPTIONS: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
};
