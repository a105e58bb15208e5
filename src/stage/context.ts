import { CONTEXT_OPTIONS, EARLY_CANVAS_ID } from './context-options';

export interface GlCanvas {
  canvas: HTMLCanvasElement;
  /** Null where there is no WebGL, or none with instancing and precise fragment shaders. */
  context: WebGLRenderingContext | null;
}

/** WebGL 2 always is. */
const isCapable = (gl: WebGLRenderingContext) =>
  gl.getExtension('ANGLE_instanced_arrays') !== null &&
  gl.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, gl.HIGH_FLOAT)?.precision !== 0;

function newCanvas(): HTMLCanvasElement {
  const canvas = document.getElementById(EARLY_CANVAS_ID) as HTMLCanvasElement | null;
  canvas?.removeAttribute('id');
  canvas?.remove();
  return canvas ?? Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
}

function open(): GlCanvas {
  const canvas = newCanvas();
  const gl2 = canvas.getContext('webgl2', CONTEXT_OPTIONS);
  const gl1 = gl2 ? null : canvas.getContext('webgl', CONTEXT_OPTIONS);
  return { canvas, context: gl2 ?? (gl1 && isCapable(gl1) ? gl1 : null) };
}

let early: GlCanvas | null = null;
let wasTaken = false;

/** A first context takes as long as several frames, so it is opened while the stage's code is on its way. */
export function openCanvasEarly(): void {
  if (!wasTaken) early = open();
}

export function takeCanvas(): GlCanvas {
  const taken = early?.context && !early.context.isContextLost() ? early : open();
  [early, wasTaken] = [null, true];
  return taken;
}
