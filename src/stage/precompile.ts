import type { GlProgram } from 'pixi.js';

const drafted = new WeakSet<GlProgram>();

/**
 * Pixi waits for each program that it compiles. This starts them all and waits for none, so the browser
 * compiles while the page paints, and Pixi's turn finds them in its cache. Returns a function that frees them.
 */
export function draftPrograms(gl: WebGLRenderingContext, programs: readonly GlProgram[]): () => void {
  const drafts: WebGLProgram[] = [];
  for (const program of programs) {
    if (drafted.has(program) || gl.isContextLost()) continue;
    drafted.add(program);
    const draft = gl.createProgram();
    for (const [kind, text] of [
      [gl.VERTEX_SHADER, program.vertex],
      [gl.FRAGMENT_SHADER, program.fragment],
    ] as const) {
      const shader = gl.createShader(kind) as WebGLShader;
      gl.shaderSource(shader, text ?? '');
      gl.compileShader(shader);
      gl.attachShader(draft, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(draft);
    drafts.push(draft);
  }
  gl.flush();
  return () => {
    for (const draft of drafts) gl.deleteProgram(draft);
  };
}
