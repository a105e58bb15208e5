// How often bots win the shipped packs: `npm run bench:packs [-- RUNS]`.
import { seededRandom } from '../../src/core/random';
import { Run } from '../../src/packs/run';
import { BUILDS, RAIDER, RANDOM, tally } from '../packs/bots';
import { playField } from '../packs/field-bot';
import { choose, shipped } from '../packs/support';

const runs = Number(process.argv[2] ?? 1000);
const STRATEGIES = { expedition: { ...BUILDS, random: RANDOM }, raid: { electric: RAIDER, random: RANDOM } };

const KITS = { detector: 'The listener’s kit', armour: 'The optimist’s kit', survey: 'The surveyor’s kit' };

for (const [name, kit] of Object.entries(KITS)) {
  const worn = choose(BUILDS[name].dress(choose(Run.begin(shipped('expedition'), 1), kit)), 'The meadow');
  const bare = Run.resume(worn.pack, { ...worn.state, things: [] });
  for (const run of name === 'detector' ? [bare, worn] : [worn]) {
    const random = seededRandom(1);
    const won = Array.from({ length: runs }).filter(() => playField(run.plan, random).won).length;
    console.log(`first field, ${run === bare ? 'nothing' : name}: won ${won} of ${runs}`);
  }
}

for (const [id, strategies] of Object.entries(STRATEGIES)) {
  const pack = shipped(id);
  for (const [name, strategy] of Object.entries(strategies)) {
    const { won, stuck } = tally(pack, strategy, runs);
    console.log(`${id}, ${name}: won ${won} of ${runs}, stuck ${stuck}`);
    if (stuck > 0) process.exitCode = 1;
  }
}
