import { SceneSlot } from './uniform-slots';

const FRAME_LENGTH = 32;
const NOWHERE = [0, 0, 0, 0];

let stamps = 0;
const known = new WeakMap<WebGLProgram, UniformLocations>();

const holds = (uniform: Float32Array, place: number, values: readonly number[]) =>
  values.every((value, offset) => Math.fround(value) === uniform[place + offset]);

/** Everything that the shaders of one picture share, packed so that a draw costs one uniform call. */
export class Uniforms {
  readonly frame = new Float32Array(FRAME_LENGTH);
  readonly scene = new Float32Array(28);
  /** The hour's light on the field, and its colours behind the field. */
  readonly hour = new Float32Array(20);
  readonly sky = new Float32Array(52);
  /** Changes with all but `frame`, and is never the same for two pictures. */
  stamp = ++stamps;

  /** These count the changes of `hour` and of `sky`. */
  hourChanges = 0;
  skyChanges = 0;
  private hidden: readonly number[] = NOWHERE;

  set(place: number, values: readonly number[]): void {
    this.scene.set(values, place);
    this.stamp = ++stamps;
  }

  /** The box of the screen where no land is to be drawn. */
  hide(box: readonly number[] = NOWHERE): void {
    if (box !== this.hidden) this.set(SceneSlot.hidden, box);
    this.hidden = box;
  }

  setHour(light: readonly number[]): void {
    if (holds(this.hour, 0, light)) return;
    this.hour.set(light);
    this.hourChanges++;
    this.stamp = ++stamps;
  }

  setSky(place: number, values: readonly number[]): void {
    if (holds(this.sky, place, values)) return;
    this.sky.set(values, place);
    this.skyChanges++;
    this.stamp = ++stamps;
  }
}

/** A linked program's uniforms. Pictures and bakes share programs, so each remembers whose scene it holds. */
export class UniformLocations {
  private readonly frame: WebGLUniformLocation | null;
  private readonly scene: WebGLUniformLocation | null;
  private readonly hour: WebGLUniformLocation | null;
  private readonly sky: WebGLUniformLocation | null;
  private stamp = 0;
  /** What the program holds of `uFrame`, and a view of each number of its vectors from the first. */
  private readonly held = new Float32Array(FRAME_LENGTH);
  private readonly beginnings = Array.from({ length: FRAME_LENGTH / 4 }, (_, last) =>
    this.held.subarray(0, 4 * last + 4),
  );

  /** Those of the program in use, which samples from a texture unit. */
  static current(gl: WebGLRenderingContext, unit: number): UniformLocations {
    const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    const locations = (program && known.get(program)) ?? new UniformLocations(gl, program, unit);
    if (program) known.set(program, locations);
    return locations;
  }

  /** There is no program while the context is lost. */
  private constructor(
    private readonly gl: WebGLRenderingContext,
    program: WebGLProgram | null,
    unit: number,
  ) {
    const find = (name: string) => program && gl.getUniformLocation(program, name);
    this.frame = find('uFrame');
    this.scene = find('uScene');
    this.hour = find('uHour');
    this.sky = find('uSky');
    gl.uniform1i(find('uMap'), unit);
  }

  send(uniforms: Uniforms): void {
    this.sendFrame(uniforms.frame);
    if (this.stamp === uniforms.stamp) return;
    this.stamp = uniforms.stamp;
    this.gl.uniform4fv(this.scene, uniforms.scene);
    if (this.hour) this.gl.uniform4fv(this.hour, uniforms.hour);
    if (this.sky) this.gl.uniform4fv(this.sky, uniforms.sky);
  }

  /** Only as far as the last number that has changed. */
  private sendFrame(frame: Float32Array): void {
    let last = FRAME_LENGTH - 1;
    while (last >= 0 && frame[last] === this.held[last]) last--;
    if (last < 0) return;
    this.held.set(frame);
    this.gl.uniform4fv(this.frame, this.beginnings[last >> 2] as Float32Array);
  }
}
