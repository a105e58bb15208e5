import type { Feature } from '../../shell/feature';
import type { Shell } from '../../shell/shell';

export const benchFeature = (shell: Shell): Feature => ({
  async followLink({ bench }) {
    if (bench) await (await shell.load(() => import('./activity'))).startBench(shell);
  },
});
