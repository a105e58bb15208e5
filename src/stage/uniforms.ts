import { UniformGroup } from 'pixi.js';

/** Everything that the shaders of one picture share, packed so that a draw costs one uniform call. */
export class Uniforms {
  readonly frame = new Float32Array(20);
  readonly scene = new Float32Array(24);
  readonly frameGroup = new UniformGroup({ uFrame: { value: this.frame, type: 'vec4<f32>', size: 5 } });
  readonly sceneGroup = new UniformGroup(
    { uScene: { value: this.scene, type: 'vec4<f32>', size: 6 } },
    { isStatic: true },
  );

  set(place: number, values: readonly number[]): void {
    this.scene.set(values, place);
    this.sceneGroup.update();
  }
}
