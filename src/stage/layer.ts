import {
  Buffer,
  BufferUsage,
  Geometry,
  type GlProgram,
  State,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js';
import { ProgramSource } from './program-source';
import { programsOf } from './programs';
import { UniformLocations, type Uniforms } from './uniforms';

export interface LayerKind {
  vertex: string;
  fragment: string;
  /** The names of the vec4 attributes that each instance has, in order. */
  attributes: readonly string[];
  opaque?: boolean;
  /** Whether the fragment shader calls on the terrain's shader. */
  usesTerrain?: boolean;
  /** Its texture unit, up to 7. A layer with one of its own binds nothing from frame to frame. */
  unit?: number;
  /** It is seldom in the first frame, so it is compiled after that, or as soon as it has something to draw. */
  later?: boolean;
  /** The `aCorner` of each vertex of an instance, and its triangles, if it is not a quad. */
  shape?: { corners: readonly number[]; indices: readonly number[] };
}

const BLENDED = State.for2d();
const QUAD = { corners: [0, 0, 1, 0, 0, 1, 1, 1], indices: [0, 1, 2, 2, 1, 3] };

function createMesh({ attributes, shape = QUAD }: LayerKind, data: Float32Array) {
  const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const geometry = new Geometry({
    attributes: { aCorner: { buffer: Float32Array.from(shape.corners), format: 'float32x2' } },
    indexBuffer: Uint16Array.from(shape.indices),
  });
  const stride = attributes.length * 16;
  attributes.forEach((name, place) => {
    geometry.addAttribute(name, { buffer, format: 'float32x4', stride, offset: place * 16, instance: true });
  });
  return { geometry, buffer };
}

/** One instanced mesh of quads, and so one draw call. */
export class Layer {
  readonly program: ProgramSource;
  readonly later: boolean;
  /** How many of the shape's triangles each instance draws. */
  triangles = 2;
  private data = new Float32Array(256);
  private length = 0;
  private uploaded = true;
  private hasDrawn = false;
  /** Made at the first draw, which for many layers is long after the start. */
  private mesh: { geometry: Geometry; buffer: Buffer } | null = null;
  private locations: UniformLocations | null = null;

  constructor(
    private readonly kind: LayerKind,
    private readonly uniforms: Uniforms,
    public map: TextureSource | null = null,
    terrainShader = '',
  ) {
    this.program = ProgramSource.of(kind.vertex, kind.fragment, kind.usesTerrain ? terrainShader : '');
    this.later = kind.later === true;
  }

  clear(): this {
    this.length = 0;
    return this;
  }

  /** Takes the attributes of all its instances at once. */
  fill(values: Float32Array): void {
    if (values.length > this.data.length) this.data = new Float32Array(values.length);
    this.data.set(values);
    this.length = values.length;
    this.uploaded = false;
  }

  /** Appends one attribute of an instance. */
  put(x: number, y: number, z: number, w: number): this {
    if (this.length === this.data.length) {
      const larger = new Float32Array(this.length * 2);
      larger.set(this.data);
      this.data = larger;
    }
    const { data, length } = this;
    data[length] = x;
    data[length + 1] = y;
    data[length + 2] = z;
    data[length + 3] = w;
    this.length += 4;
    this.uploaded = false;
    return this;
  }

  putAll(values: readonly [number, number, number, number]): this {
    return this.put(values[0], values[1], values[2], values[3]);
  }

  draw(renderer: WebGLRenderer): void {
    if (this.length === 0) return;
    this.mesh ??= createMesh(this.kind, this.data);
    if (!this.uploaded) this.mesh.buffer.setDataWithSize(this.data, this.length, true);
    this.uploaded = this.hasDrawn = true;
    // Pixi's own way of binding a shader's resources leaves garbage at every draw.
    this.link(renderer).send(this.uniforms);
    if (this.map) renderer.texture.bindSource(this.map, this.kind.unit ?? 0);
    renderer.geometry.bind(this.mesh.geometry, this.program as unknown as GlProgram);
    // So does its way of switching blending off and on.
    const { gl } = renderer;
    renderer.state.set(BLENDED);
    if (this.kind.opaque) gl.disable(gl.BLEND);
    renderer.geometry.draw(
      'triangle-list',
      this.triangles * 3,
      0,
      this.length / 4 / this.kind.attributes.length,
    );
    if (this.kind.opaque) gl.enable(gl.BLEND);
  }

  /** Puts its program in use, compiling it if this is the first time. */
  private link(renderer: WebGLRenderer): UniformLocations {
    programsOf(renderer).use(this.program);
    this.locations ??= UniformLocations.current(renderer.gl, this.kind.unit ?? 0);
    return this.locations;
  }

  /**
   * Draws one empty instance, since drivers leave work until a program's first draw, which should not fall in
   * play. It never waits for the compiler: false means that it is to be called again in another frame.
   */
  warm(renderer: WebGLRenderer): boolean {
    if (this.hasDrawn) return true;
    if (!programsOf(renderer).isReady(this.program)) {
      programsOf(renderer).begin(this.program);
      return false;
    }
    if (this.length > 0) return true;
    for (const _ of this.kind.attributes) this.put(0, 0, 0, 0);
    this.draw(renderer);
    this.clear();
    return true;
  }

  destroy(): void {
    this.mesh?.geometry.destroy(true);
  }
}
