import { seededRandom } from '../../core/random';
import type { GameFigures } from '../../progress/logged-game';
import { POSTCARD, postcardOf } from '../../shell/views/postcard';
import { formatTime } from '../../ui/numbers';
import { language, words } from '../../ui/words';
import { formatDay, numberOf, weekOf } from './days';
import type { DailyResults } from './results';
import { detailsOf } from './share-text';

type Pen = CanvasRenderingContext2D;

/** Half the width and the height of a block's top, and the depth of its sides. */
const [HALF_WIDTH, HALF_HEIGHT, DEPTH] = [96, 54, 84];
const SKIES = { won: ['#2f86d8', '#bfe6f7'], lost: ['#2b2f5c', '#e99a72'] } as const;

/**
 * The week as seven blocks of ground that climb as the fields get harder: a flag for a win, a crater for a loss.
 * Nothing in it comes from the field, so it spoils nothing. It is a data URL.
 */
export function pictureOf(
  day: string,
  result: GameFigures,
  streak: number,
  results: DailyResults,
): Promise<string> {
  const text = words.value.daily;
  const canvas = Object.assign(document.createElement('canvas'), POSTCARD);
  const pen = canvas.getContext('2d') as Pen;
  paintSky(pen, result.won, numberOf(day));
  write(pen, `${words.value.menu.daily} ${text.number(numberOf(day))}`, 64, 150, 92);
  write(pen, formatDay(day, language.value, { day: 'numeric', month: 'long', year: 'numeric' }), 68, 220, 48);

  pen.textAlign = 'center';
  for (const [weekday, each] of weekOf(day).entries()) {
    const outcome = each === day ? result : each < day ? results.get(each) : undefined;
    pen.save();
    pen.translate(188 + weekday * 204, 700 - weekday * 52);
    if (each === day) paintGlow(pen);
    write(pen, formatDay(each, language.value, { weekday: 'short' }), 0, HALF_HEIGHT + DEPTH + 56, 40);
    pen.globalAlpha = each > day ? 0.3 : 1;
    paintBlock(pen, outcome?.won === true);
    if (outcome) (outcome.won ? paintFlag : paintCrater)(pen);
    pen.restore();
  }
  pen.textAlign = 'left';
  const time = result.won ? formatTime(result.timeMs) : words.value.share.lost;
  return postcardOf(canvas, { time, details: detailsOf(day, result, streak).join(' · ') });
}

function write(pen: Pen, text: string, x: number, y: number, size: number): void {
  pen.font = `800 ${size}px Nunito, system-ui, sans-serif`;
  Object.assign(pen, {
    fillStyle: '#fff6e3',
    strokeStyle: '#1b2230',
    lineJoin: 'round',
    lineWidth: size / 7,
  });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function fill(pen: Pen, color: string, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

const oval = (x: number, y: number, width: number, height: number) =>
  `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`;

function paintSky(pen: Pen, won: boolean, seed: number): void {
  const sky = pen.createLinearGradient(0, 0, 0, POSTCARD.height);
  for (const [stop, color] of SKIES[won ? 'won' : 'lost'].entries()) sky.addColorStop(stop, color);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, POSTCARD.width, POSTCARD.height);
  const random = seededRandom(seed);
  for (let bank = 0; bank < 3; bank++) {
    const top = 860 + bank * 110;
    const puffs = Array.from({ length: 12 }, (_, index) => {
      const radius = 110 + random() * 70;
      return oval(index * 150 + random() * 60 - 40, top + 90 + random() * 50, radius, radius * 0.72);
    });
    fill(pen, won ? '#ffffff59' : '#ffe2d033', `${puffs.join('')}M0 ${top + 130}V1200H1600V${top + 130}z`);
  }
}

function paintGlow(pen: Pen): void {
  const glow = pen.createRadialGradient(0, 0, 40, 0, 0, 240);
  glow.addColorStop(0, '#fff3c4e0');
  glow.addColorStop(1, '#fff3c400');
  pen.fillStyle = glow;
  pen.fillRect(-240, -240, 480, 480);
}

function paintBlock(pen: Pen, isGreen: boolean): void {
  const [top, left, right] = isGreen ? ['#8ed04f', '#62a63a', '#4c8a30'] : ['#c9b27c', '#a8905c', '#8c764a'];
  const side = (sign: number, depth: number) =>
    `M${sign * HALF_WIDTH} 0L0 ${HALF_HEIGHT}v${depth}L${sign * HALF_WIDTH} ${depth}z`;
  fill(pen, '#7d7f8c', side(-1, DEPTH));
  fill(pen, '#5f6170', side(1, DEPTH));
  fill(pen, '#9a6a42', side(-1, DEPTH - 22));
  fill(pen, '#774f31', side(1, DEPTH - 22));
  fill(pen, left, side(-1, 18));
  fill(pen, right, side(1, 18));
  fill(pen, top, `M0 ${-HALF_HEIGHT}L${HALF_WIDTH} 0L0 ${HALF_HEIGHT}L${-HALF_WIDTH} 0z`);
  if (!isGreen) return;
  fill(pen, '#fff6e3', oval(-52, 2, 6, 5) + oval(34, 18, 6, 5) + oval(-14, 30, 5, 4));
  fill(pen, '#ffd84b', oval(56, -4, 6, 5) + oval(-30, -20, 5, 4));
}

function paintFlag(pen: Pen): void {
  fill(pen, '#00000030', oval(4, 2, 26, 12));
  fill(pen, '#f4ead2', `M-5 2v-150h10v150z${oval(0, -152, 9, 9)}`);
  fill(pen, '#e8443a', 'M5-142c30-12 44 22 84 22c-24 30-54 22-84 40z');
}

function paintCrater(pen: Pen): void {
  fill(pen, '#6b5238', oval(0, 0, 56, 31));
  fill(pen, '#2a1f1a', oval(0, 2, 42, 22));
  fill(pen, '#ffffff55', oval(-6, -42, 20, 18) + oval(14, -78, 28, 24) + oval(-4, -124, 22, 19));
}
