import { PRESETS } from '../../src/core/levels';
import { isCountedGame } from '../../src/core/summary';
import { finishedGameOf, freshSnapshot, resultsWith } from '../../src/features/solo/match';
import { freshPlan } from '../../src/formats/plan';
import { countGame, countMove } from '../../src/progress/count-game';
import { EMPTY_PROFILE } from '../../src/progress/profile';
import { hosted } from '../support/hosted';

/** Mines on every other cell of every other row from the top, so that the first rows open one by one. */
function combed({ width, height, mineCount }) {
  const perRow = Math.ceil(width / 2);
  const mines = Array.from(
    { length: mineCount },
    (_, index) => 2 * Math.floor(index / perRow) * width + 2 * (index % perRow),
  );
  return { width, height, mines };
}

/** A profile that grows only by playing games on a real host. */
export class Player {
  profile = EMPTY_PROFILE;
  results = [];
  private played = 0;

  has = (id) => this.profile.achievements.includes(id);

  /** `script` gets the table and a way to flag the nth mine. A game that it leaves unfinished is abandoned. */
  async play(
    { level = 'beginner', mode = 'classic', noGuess = true, field = PRESETS[level], layout },
    script,
  ) {
    const { match, record } = freshSnapshot(
      freshPlan(mode, field, noGuess),
      mode === 'builder' ? this.results : [],
      false,
    );
    const mined = layout ?? combed(record.setup);
    let tally = null;
    const hostedGame = hosted(mined, mode, {
      onChange: (view, events) => {
        this.profile = countMove(this.profile, tally, view.tally, events);
        tally = view.tally;
      },
    });
    tally = hostedGame.host.view.tally;
    await script(hostedGame, async (count) => {
      for (const cell of mined.mines.slice(0, count))
        await hostedGame.host.send({ kind: 'mark', cell, mark: 'flag' });
    });
    const summary = hostedGame.host.summary();
    this.outcome = finishedGameOf(match, `game-${++this.played}`, summary, this.played);
    if (isCountedGame(hostedGame.host.view)) this.profile = countGame(this.profile, this.outcome);
    this.results = summary.won ? resultsWith(match, summary) : [];
    return this.profile.recent.at(-1);
  }

  win({ ms = 1000, flags = 0, hint = false, wrongFlag = false, ...game } = {}) {
    return this.play(game, async (hostedGame, flag) => {
      await hostedGame.play('dig 1,0');
      if (wrongFlag) await hostedGame.play('flag 1,1', 'none 1,1');
      await flag(flags);
      if (hint) hostedGame.host.chargeForHint();
      hostedGame.now = ms;
      hostedGame.host.tick();
      await hostedGame.clear();
    });
  }

  /** Loses on the given move. */
  lose({ moves = 5, ...game } = {}) {
    const digs = Array.from({ length: moves - 1 }, (_, x) => `dig ${x},1`);
    return this.play(game, (hostedGame) => hostedGame.play(...digs, 'dig 0,0'));
  }
}
