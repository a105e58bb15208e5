import type { LandRequest, PaintedLand } from '../terrains/land/request';
import { firstFrame } from './later';

/** Calls back with the land, at once or later, perhaps after a draft; or with null if it cannot be had. Returns a function that cancels. */
export type LandPainter = (request: LandRequest, done: (land: PaintedLand | null) => void) => () => void;

/** A land takes far longer to paint than a frame, and no first frame waits for it. */
const inWorker: LandPainter = (request, done) => {
  let worker: Worker | undefined;
  let wanted = true;
  const cancel = () => {
    wanted = false;
    worker?.terminate();
  };
  const deliver = (land: PaintedLand | null) => {
    if (!wanted) return;
    if (!land?.isDraft) cancel();
    done(land);
  };
  firstFrame
    .then(() => import('../terrains/land/worker?worker&inline'))
    .then(({ default: LandWorker }) => {
      if (!wanted) return;
      worker = new LandWorker();
      worker.addEventListener('message', ({ data }) => deliver(data));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        deliver(null);
      });
      worker.postMessage(request);
    })
    .catch(() => deliver(null));
  return cancel;
};

/** A page that needs every frame to be the same each time can put a painter of its own here. */
export const painters: { land: LandPainter } = { land: inWorker };
