import { Emitter, type Particle } from '@pixi/particle-emitter';
import { between, TURN } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import { type Burst, type BurstName, burstsOf } from './bursts';
import { Container } from './pixi7';
import type { Quad } from './quad';
import type { Quads } from './quads';

/** The ground is seen at a slant, so what spreads along it is this much shorter than it is wide. */
const SLANT = 0.58;

/** Throws particles outward and up, and brings them down on the ground that they left. */
class Flight {
  static type = 'flight';
  order = 2;
  /** The size and colour of the next burst. */
  size = 1;
  tint = 0xffffff;

  constructor(private readonly burst: Burst) {}

  initParticles(first: Particle): void {
    const { burst, size } = this;
    for (let particle = first; particle; particle = particle.next) {
      const { config } = particle;
      const angle = Math.random() * TURN;
      // Seen from the side, a sphere of sparks is densest at its rim.
      const out =
        between(Math.random, ...burst.out) * (burst.airborne ? Math.sqrt(1 - Math.random() ** 2) : 1);
      config.size = size;
      config.speedX = Math.cos(angle) * out * size;
      config.speedY = Math.sin(angle) * out * size * (burst.airborne ? 1 : SLANT);
      config.climb = between(Math.random, ...burst.up) * size;
      config.height = 0;
      config.spin = between(Math.random, -1, 1) * (burst.weight > 2 ? 10 : 1);
      particle.rotation = burst.pose === 'flat' ? 0 : angle;
      if (!burst.colors) particle.tint = this.tint;
    }
  }

  updateParticle(particle: Particle, seconds: number): void {
    const { burst } = this;
    const { config, position } = particle;
    const kept = Math.exp(-burst.drag * seconds);
    // Half of a step's change of speed counts before it and half after, so the arc is the same at any rate.
    const mean = ((1 + kept) / 2) * seconds;
    const pull = burst.weight * config.size * seconds;
    position.x += config.speedX * mean;
    position.y += config.speedY * mean;
    config.height += config.climb * mean - (pull * seconds) / 2;
    config.speedX *= kept;
    config.speedY *= kept;
    config.climb = config.climb * kept - pull;
    if (config.height < 0 && !burst.airborne) {
      config.height = 0;
      config.climb *= -0.3;
      config.speedX *= 0.5;
      config.speedY *= 0.5;
      config.spin *= 0.4;
    }
    if (burst.pose === 'streak') particle.rotation = Math.atan2(config.speedY - config.climb, config.speedX);
    else if (burst.pose === 'tumble') particle.rotation += config.spin * seconds;
  }
}

const spread = <T>(values: readonly T[]) => ({
  list: values.map((value, place) => ({ value, time: place / (values.length - 1) })),
});

const coloring = (colors: readonly string[]) =>
  colors.length > 1
    ? { type: 'color', config: { color: spread(colors) } }
    : { type: 'colorStatic', config: { color: colors[0] } };

function createEmitter(burst: Burst, gravity: number): Emitter {
  // Where things fall slowly they are thrown more gently and fly longer, along the same arc.
  const pace = burst.airborne || burst.weight <= 0 ? gravity ** 0.25 : Math.sqrt(gravity);
  const slowed = ([min, max]: Burst['out']) => [min * pace, max * pace];
  const flight = {
    ...burst,
    out: slowed(burst.out),
    up: slowed(burst.up),
    weight: burst.weight * pace * pace,
    drag: burst.drag * pace,
  };
  return new Emitter(new Container(), {
    lifetime: { min: burst.life[0] / pace, max: burst.life[1] / pace },
    frequency: 1,
    emit: false,
    maxParticles: burst.limit,
    pos: { x: 0, y: 0 },
    behaviors: [
      { type: 'textureRandom', config: { textures: burst.sprites } },
      { type: 'alpha', config: { alpha: spread(burst.alpha) } },
      { type: 'scale', config: { scale: spread(burst.scale), minMult: burst.pose === 'flat' ? 1 : 0.6 } },
      ...(burst.colors ? [coloring(burst.colors)] : []),
      { type: Flight.type, config: flight },
    ],
  });
}

/** One pooled emitter for each kind of particle in a terrain. */
export class Emitters {
  private readonly kinds: { name: string; emitter: Emitter; squash: number }[];
  private readonly quad: Quad;

  constructor(terrain: Terrain) {
    Emitter.registerBehavior(Flight);
    this.kinds = Object.entries<Burst>(burstsOf(terrain)).map(([name, burst]) => ({
      name,
      emitter: createEmitter(burst, terrain.debris.gravity),
      squash: burst.pose === 'flat' ? SLANT : 1,
    }));
    this.quad = { sprite: terrain.mine, x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0, tint: 0, alpha: 1 };
  }

  get flying(): boolean {
    return this.kinds.some(hasParticles);
  }

  /** At a point of the picture. A fraction of a particle is a chance of one. */
  burst(name: BurstName, x: number, y: number, count: number, size = 1, tint = 0xffffff): void {
    const emitter = this.kinds.find((kind) => kind.name === name)?.emitter;
    if (!emitter) return;
    Object.assign(emitter.getBehavior(Flight.type) as Flight, { size, tint });
    emitter.particlesPerWave = Math.floor(count + Math.random());
    emitter.updateOwnerPos(x, y);
    emitter.emitNow();
  }

  advance(seconds: number, quads: Quads): void {
    const { quad, kinds } = this;
    for (let place = 0; place < kinds.length; place++) {
      const kind = kinds[place];
      if (!kind || !hasParticles(kind)) continue;
      kind.emitter.update(seconds);
      for (const particle of kind.emitter.parent.children as Particle[]) {
        quad.sprite = particle.texture ?? quad.sprite;
        quad.x = particle.position.x;
        quad.y = particle.position.y - particle.config.height;
        quad.scaleX = particle.scale.x * particle.config.size;
        quad.scaleY = quad.scaleX * kind.squash;
        quad.rotation = particle.rotation;
        quad.tint = particle.tint;
        quad.alpha = particle.alpha;
        quads.add(quad);
      }
    }
  }

  clear(): void {
    for (const { emitter } of this.kinds) emitter.cleanup();
  }
}

const hasParticles = ({ emitter }: { emitter: Emitter }) => emitter.particleCount > 0;
