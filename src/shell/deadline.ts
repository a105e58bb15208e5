/** A download that takes longer is treated as failed. It is well short of the page's own wait for a start. */
const DOWNLOAD_MS = 12_000;

export class Overdue extends Error {}

/** Rejects with `Overdue` if the download hangs. The download itself goes on. */
export function withDeadline<Value>(download: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Overdue('The download hangs')), DOWNLOAD_MS);
    void download.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
