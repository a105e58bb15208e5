import type { GlProgram } from 'pixi.js';
import fragmentLibrary from '../../shaders/lib/fragment.glsl';
import vertexLibrary from '../../shaders/lib/vertex.glsl';
import { joinAndPrune } from './prune-glsl';

const PRECISION = 'precision highp float;\n';
const known: ProgramSource[] = [];

/**
 * A program's GLSL, which is put together only when it is compiled. It stands in for Pixi's `GlProgram`, which rewrites
 * the text at once and numbers it in order of making, so that a browser's cache of shaders often misses.
 */
export class ProgramSource {
  /** Pixi's geometry system reads the members whose names start with an underscore. */
  readonly _key = known.length;
  _attributeData: GlProgram['_attributeData'] = {};

  /** Layers with the same GLSL share a program. */
  static of(vertex: string, fragment: string, terrainShader: string): ProgramSource {
    let source = known.find(
      (each) =>
        each.ownVertex === vertex && each.ownFragment === fragment && each.terrainShader === terrainShader,
    );
    if (!source) known.push((source = new ProgramSource(vertex, fragment, terrainShader)));
    return source;
  }

  private constructor(
    private readonly ownVertex: string,
    private readonly ownFragment: string,
    private readonly terrainShader: string,
  ) {}

  get vertex(): string {
    return PRECISION + joinAndPrune(vertexLibrary, this.ownVertex);
  }

  get fragment(): string {
    return PRECISION + joinAndPrune(fragmentLibrary, this.terrainShader, this.ownFragment);
  }
}
