import { fillOrder, type LandOrder } from './order';

addEventListener('message', ({ data }: MessageEvent<LandOrder>) => {
  const land = fillOrder(data);
  postMessage(land, { transfer: land ? [land.bytes.buffer] : [] });
});
