import type { Pen, Sprite } from '../terrain';
import { along, at, between, faded, haze, linear, oval, radial, stroke, TURN, times } from './pen';
import { blossom, SHADOW, type Tones } from './plants';

/** A ribbed limb, lit from the left. */
function limb(pen: Pen, path: string, width: number, skin: Tones): void {
  stroke(pen, path, along(skin, 0), width);
  at(pen, -width * 0.08, 0, 1, () => stroke(pen, path, along(skin, 0.45), width * 0.76));
  at(pen, -width * 0.2, 0, 1, () => stroke(pen, path, along(skin, 0.8), width * 0.34));
  for (const side of [-0.3, -0.02, 0.24])
    at(pen, width * side, 0, 1, () => stroke(pen, path, faded(along(skin, 0), 0.5), 0.7));
  pen.setLineDash([0.1, 5]);
  for (const side of [-0.42, -0.16, 0.12])
    at(pen, width * side, side * 9, 1, () => stroke(pen, path, '#fff4c8', 1));
  pen.setLineDash([]);
}

export const saguaro = (skin: Tones, height: number): Sprite => ({
  width: 76,
  above: height + 14,
  below: 9,
  paint(pen) {
    haze(pen, 10, 1, 26, 7, SHADOW);
    limb(
      pen,
      `M0 ${-height * 0.36}H-14Q-25 ${-height * 0.36} -25 ${-height * 0.48}V${-height * 0.72}`,
      12,
      skin,
    );
    limb(
      pen,
      `M0 ${-height * 0.52}H14Q24 ${-height * 0.52} 24 ${-height * 0.64}V${-height * 0.84}`,
      11,
      skin,
    );
    limb(pen, `M0-5V${-height}`, 17, skin);
    at(pen, 1, -height - 8, 1, () => blossom(pen, 4.5, '#ff7aa8', '#ffe060'));
  },
});

export const pricklyPear = (skin: Tones, size: number): Sprite => ({
  width: 44 * size,
  above: 40 * size,
  below: 5 * size,
  paint(pen) {
    pen.scale(size, size);
    haze(pen, 4, 0, 16, 5, SHADOW);
    for (const [x, y, turn, scale] of [
      [-10, -21, -0.6, 0.8],
      [9, -24, 0.45, 0.9],
      [0, -9, 0, 1.1],
    ] as const) {
      at(
        pen,
        x,
        y,
        scale,
        () => {
          oval(pen, 0, 0, 7.5, 10, radial(pen, -3, -4, 15, skin.toReversed()));
          times(7, (_, step) => oval(pen, Math.cos(step * 2.4) * 4, step * 2.2 - 7, 0.55, 0.55, '#fff4c8'));
          if (scale < 1) oval(pen, 0, -11.5, 2.4, 2.8, '#f0447c');
        },
        turn,
      );
    }
  },
});

/** With `lit`, it is drawn in lines of light. */
export const palm = (fronds: Tones, bark: Tones, lit = false): Sprite => ({
  width: 116,
  above: 146,
  below: 8,
  sway: 0.03,
  glows: lit,
  paint(pen) {
    haze(pen, 0, 0, 22, 7, lit ? faded(along(bark, 1), 0.5) : SHADOW);
    if (lit) haze(pen, 4, -104, 52, 40, faded(along(fronds, 0.8), 0.3));
    times(17, (share) => {
      const [x, y] = [-8 + 12 * share * share, -2 - share * 106];
      oval(pen, x, y, 5.6 - share * 2, lit ? 1.6 : 5, linear(pen, x + 5, y + 2, x - 4, y - 2, bark));
    });
    for (const angle of [-0.95, -2.2, -1.55, -0.4, -2.75, 0.15, 2.95, 0.7, 2.4]) {
      const [dx, dy] = [Math.cos(angle) * 49, Math.sin(angle) * 36];
      const color = along(fronds, 0.55 - dx / 170 + dy / 150);
      stroke(pen, `M4-110q${dx * 0.5} ${dy * 0.5 - 17} ${dx} ${dy + 6}`, color, 1.8);
      times(lit ? 9 : 15, (share) => {
        const [x, y] = [4 + dx * share, -110 + dy * share - 34 * share * (1 - share) + 6 * share * share];
        const long = 3 + 10 * Math.sin(share * 2.8);
        stroke(
          pen,
          `M${x + dx * 0.12} ${y - long * 0.3}L${x} ${y}l${dx * 0.06} ${long}`,
          color,
          lit ? 1.3 : 2.3,
        );
      });
    }
  },
});

export const ROPE_FENCE: Sprite = {
  width: 50.5,
  above: 25,
  below: 3,
  paint(pen) {
    for (const [color, width] of [
      ['#6a4020', 2.4],
      ['#f4e0b0', 1.2],
    ] as const) {
      stroke(pen, 'M-50-18Q-25-5 0-18 25-5 50-18', color, width);
    }
    haze(pen, 1, 0, 6, 2.4, SHADOW);
    stroke(pen, 'M0-1V-22', linear(pen, 2, 0, -2, 0, ['#54341e', '#a87848']), 4.4);
  },
};

export const TUMBLEWEED: Sprite = {
  width: 32,
  above: 16,
  below: 16,
  paint(pen, random) {
    times(34, (share) => {
      pen.beginPath();
      pen.ellipse(
        0,
        0,
        between(random, 9, 14.5),
        between(random, 3, 12),
        random() * TURN,
        0,
        between(random, 2, 4.5),
      );
      pen.strokeStyle = along(['#4a2c14', '#8a5c2c', '#e0bc78'], share);
      pen.lineWidth = 0.9;
      pen.stroke();
    });
  },
};
