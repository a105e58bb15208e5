import { GlContextSystem } from 'pixi.js';

// Lighter stand-ins for systems of Pixi's renderer. Its other systems read these members.

/** Pixi's own probes the driver in a loop, which never ends if the context is lost. */
export class Limits {
  /** The least that WebGL promises. */
  readonly maxTextures = 8;
}

/** The stage frees what it makes, so nothing needs tracking. */
export class NoCollector {
  readonly now = 0;
  addCollection(): void {}
  addResourceHash(): void {}
}

/** Pixi's own turns on a dozen extensions, and waits for the driver at each. */
export class Context extends GlContextSystem {
  protected override getExtensions(): void {
    // WebGL 2 has both built in.
    const ask = (name: string) => (this.webGLVersion === 1 ? this.gl.getExtension(name) : undefined);
    this.extensions = {
      vertexArrayObject: ask('OES_vertex_array_object'),
      vertexAttribDivisorANGLE: ask('ANGLE_instanced_arrays'),
    };
  }

  /** Pixi's own also warns of a missing stencil buffer and 32-bit indices. The stage uses neither. */
  protected override validateContext(): void {
    const isWebGl2 = this.webGLVersion === 2;
    this.supports = {
      uint32Indices: isWebGl2,
      uniformBufferObject: isWebGl2,
      vertexArrayObject: isWebGl2 || Boolean(this.extensions.vertexArrayObject),
      srgbTextures: isWebGl2,
      nonPowOf2wrapping: isWebGl2,
      nonPowOf2mipmaps: isWebGl2,
      msaa: isWebGl2,
    };
  }
}
