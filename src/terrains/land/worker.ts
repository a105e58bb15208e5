import { type LandRequest, type PaintedLand, paintRequestedLand } from './request';

/** A draft takes about a tenth of the time, so a slow phone soon has a landscape. */
const DRAFT_SHARE = 0.3;

const send = (land: PaintedLand | null) => postMessage(land, { transfer: land ? [land.bytes.buffer] : [] });

addEventListener('message', ({ data }: MessageEvent<LandRequest>) => {
  const draft = paintRequestedLand({ ...data, density: data.density * DRAFT_SHARE });
  if (draft) send({ ...draft, isDraft: true });
  send(paintRequestedLand(data));
});
