import logo from '../../ui/logo.svg';

export const POSTCARD = { width: 1600, height: 1200 } as const;

export interface Caption {
  time: string;
  /** Such as the level and the field's size. */
  details: string;
}

const MARGIN = 64;
const CREAM = '#fff6e3';
const GOLD = '#ffc24b';
const font = (weight: number, size: number) => `${weight} ${size}px Nunito, system-ui, sans-serif`;

/** Sets the player's result and the game's name on a picture, and gives it as a data URL. It uses the canvas up. */
export async function postcardOf(canvas: HTMLCanvasElement, { time, details }: Caption): Promise<string> {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const mark = Object.assign(new Image(), { src: logo });
  // Without the typeface or the mark, it is still the player's picture.
  await Promise.allSettled([document.fonts.load(font(800, 40), `${time}${details}`), mark.decode()]);
  const { width, height } = canvas;
  const foot = height - MARGIN;
  const shade = pen.createLinearGradient(0, height * 0.72, 0, height);
  shade.addColorStop(0, '#0c101900');
  shade.addColorStop(0.5, '#0c101970');
  shade.addColorStop(1, '#0c1019d0');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, width, height);
  pen.strokeStyle = `${CREAM}b0`;
  pen.lineWidth = 3;
  pen.strokeRect(24, 24, width - 48, height - 48);

  pen.strokeStyle = '#1b2230';
  pen.lineJoin = 'round';
  const write = (text: string, x: number, y: number, size: number, color: string) => {
    pen.font = font(800, size);
    pen.fillStyle = color;
    // The outline keeps it clear of snow and clouds.
    pen.lineWidth = size / 8;
    pen.strokeText(text, x, y, width * 0.58);
    pen.fillText(text, x, y, width * 0.58);
  };
  write(time, MARGIN, foot - 62, 112, CREAM);
  write(details, MARGIN + 4, foot - 4, 42, GOLD);
  pen.textAlign = 'right';
  write('ISO MINES', width - MARGIN, foot - 4, 58, CREAM);
  if (mark.complete && mark.naturalWidth > 0)
    pen.drawImage(mark, width - MARGIN - pen.measureText('ISO MINES').width - 96, foot - 72, 80, 80);
  const address = canvas.toDataURL('image/jpeg', 0.93);
  canvas.width = canvas.height = 0;
  return address;
}
