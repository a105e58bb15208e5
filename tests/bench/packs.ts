// How often bots win the shipped packs: `npm run bench:packs [-- RUNS]`.
import { BUILDS, RAIDER, RANDOM, tally } from '../packs/bots';
import { shipped } from '../packs/support';

const runs = Number(process.argv[2] ?? 1000);
const STRATEGIES = { expedition: { ...BUILDS, random: RANDOM }, raid: { electric: RAIDER, random: RANDOM } };

for (const [id, strategies] of Object.entries(STRATEGIES)) {
  const pack = shipped(id);
  for (const [name, strategy] of Object.entries(strategies)) {
    const { won, stuck } = tally(pack, strategy, runs);
    console.log(`${id}, ${name}: won ${won} of ${runs}, stuck ${stuck}`);
    if (stuck > 0) process.exitCode = 1;
  }
}
