import { extractAttributesFromGlProgram, type WebGLRenderer } from 'pixi.js';
import type { ProgramSource } from './program-source';

/** The driver has refused a program. Its message is the driver's log. */
export class ShaderError extends Error {}

/**
 * Stands in for Pixi's shader system, which waits for each program as it compiles it and only logs a refusal.
 * Here compiling can begin long before a program is used, and a refusal throws.
 */
export class Programs {
  /** Pixi's other systems read the members whose names start with an underscore. */
  _activeProgram: ProgramSource | null = null;
  private readonly begun = new Map<ProgramSource, { handle: WebGLProgram; shaders: WebGLShader[] }>();
  private readonly linked = new Map<ProgramSource, WebGLProgram>();
  private parallel: KHR_parallel_shader_compile | null = null;

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Pixi calls this for a new or restored context. */
  contextChange(gl: WebGLRenderingContext): void {
    this.begun.clear();
    this.linked.clear();
    this._activeProgram = null;
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  /** Hands a program to the driver, and does not wait for it. */
  begin(program: ProgramSource): void {
    const { gl } = this.renderer;
    if (this.begun.has(program) || this.linked.has(program) || gl.isContextLost()) return;
    const handle = gl.createProgram();
    const compile = (kind: number, source: string) => {
      const shader = gl.createShader(kind) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(handle, shader);
      return shader;
    };
    const shaders = [
      compile(gl.VERTEX_SHADER, program.vertex),
      compile(gl.FRAGMENT_SHADER, program.fragment),
    ];
    gl.linkProgram(handle);
    this.begun.set(program, { handle, shaders });
  }

  /** Whether a program can be used without a wait. Where the browser cannot tell, any that has begun can. */
  isReady(program: ProgramSource): boolean {
    const handle = this.begun.get(program)?.handle;
    if (!handle) return this.linked.has(program);
    return (
      !this.parallel || this.renderer.gl.getProgramParameter(handle, this.parallel.COMPLETION_STATUS_KHR)
    );
  }

  /** Whether nothing has been drawn on this context yet. */
  get isStarting(): boolean {
    return this.linked.size === 0;
  }

  /** Waits for all that have begun. Any later question to the driver would wait for the draws before it too. */
  finishAll(): void {
    for (const program of this.begun.keys()) this.finish(program);
  }

  use(program: ProgramSource): void {
    if (this._activeProgram === program) return;
    this.renderer.gl.useProgram(this._getProgramData(program));
    this._activeProgram = program;
  }

  _getProgramData(program: ProgramSource): WebGLProgram {
    return this.linked.get(program) ?? this.finish(program);
  }

  private finish(program: ProgramSource): WebGLProgram {
    const { gl } = this.renderer;
    this.begin(program);
    const begun = this.begun.get(program);
    if (!begun) throw new Error('The WebGL context is lost');
    const { handle, shaders } = begun;
    this.begun.delete(program);
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
      const logs = [gl.getProgramInfoLog(handle), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
      throw new ShaderError(logs.join('\n'));
    }
    for (const shader of shaders) gl.deleteShader(shader);
    program._attributeData = extractAttributesFromGlProgram(handle, gl);
    this.linked.set(program, handle);
    return handle;
  }
}

export const programsOf = (renderer: WebGLRenderer): Programs => renderer.shader as unknown as Programs;

/** Begins these, so that the driver compiles them while the page paints. At the start, those for later must wait. */
export function precompile(
  renderer: WebGLRenderer,
  layers: readonly { program: ProgramSource; later: boolean }[],
  withLater = false,
): void {
  const programs = programsOf(renderer);
  for (const { program, later } of layers)
    if (withLater || !later || !programs.isStarting) programs.begin(program);
  renderer.gl.flush();
}
