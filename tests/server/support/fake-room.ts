// A room's logic with no sockets and no database, for tests under fake timers.
import * as v from 'valibot';
import { expect, vi } from 'vitest';
import { allCells } from '../../../src/core/grid';
import { PRESETS } from '../../../src/core/levels';
import { COUNTDOWN_MS } from '../../../src/protocol/messages';
import { RoomLogic } from '../../../src/server/rooms/room-logic';
import { ReleasedReport } from './released-reports';

/** A wall of mines down column 6 hides the two columns behind it, where the tenth lies. */
const WALL = Array.from({ length: 9 }, (_, y) => y * 9 + 6);
export const minesWith = (tenth) => [...WALL, tenth];
export const DUEL = { kind: 'duel', level: 'beginner', turns: false };
export const COOP = { ...DUEL, kind: 'coop' };
export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** It fails the test on any report that a released page could not read. */
export class FakeConnection {
  reports = [];
  closed = null;
  serial = 0;

  constructor(logic, id) {
    this.logic = logic;
    logic.connect(id, this);
  }

  send = (report) => {
    // Softly, as the room catches what is thrown.
    expect.soft(v.safeParse(ReleasedReport, report).issues).toBeUndefined();
    this.reports.push(structuredClone(report));
  };
  close = (reason) => (this.closed ??= reason);
  command = (type, rest) => this.logic.handleCommand(this, { type, ...rest });
  dig = (cell) => this.command('move', { serial: this.serial++, move: { kind: 'dig', cell } });
  flag = (cell, mark = 'flag') =>
    this.command('move', { serial: this.serial++, move: { kind: 'mark', cell, mark } });
  last = (type) => this.reports.findLast((report) => report.type === type);
  drop = () => this.logic.disconnect(this);

  clear(mines = minesWith(8)) {
    for (const cell of allCells(PRESETS.beginner)) if (!mines.includes(cell)) this.dig(cell);
  }

  get state() {
    return this.last('room').state;
  }
}

export function open(options, { code = 'ABCDEF', tenths = [8, 80] } = {}) {
  const layouts = tenths.slice(0, options.kind === 'duel' ? 2 : 1).map(minesWith);
  const matches = {
    begin: vi.fn(async () => {}),
    discard: vi.fn(async () => {}),
    finish: vi.fn(async (_, due) => new Map(due.map(({ userId, outcome }) => [userId, outcome]))),
  };
  const generateFields = vi.fn(async () => ({ start: 0, layouts }));
  const onClosed = vi.fn();
  const logic = new RoomLogic(options, code, { generateFields, matches }, onClosed);
  const join = (id) => logic.admit({ id, nickname: id, rankPoints: 0 }) && new FakeConnection(logic, id);
  return { logic, matches, generateFields, onClosed, join };
}

export async function started(options, setup) {
  const room = open(options, setup);
  const [ann, bob] = [room.join('ann'), room.join('bob')];
  await pass(COUNTDOWN_MS);
  return { ...room, ann, bob };
}
