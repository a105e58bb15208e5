import { lazy } from '../core/lazy';

/** The styles of all the parts that load later. Only the site has them apart from the page. */
export const laterStyles = lazy(
  () =>
    new Promise<void>((resolve, reject) => {
      const href = document.querySelector<HTMLElement>('[data-later-styles]')?.dataset.laterStyles;
      if (!href) return resolve();
      const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
      link.addEventListener('load', () => resolve());
      link.addEventListener('error', () => {
        link.remove();
        reject(new Error(`${href} did not load`));
      });
      // After the page's own styles, which these add to.
      document.body.append(link);
    }),
);
