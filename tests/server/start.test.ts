import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE } from '../../src/server/data/database';
import { dataFolderOf, readEnvironment } from '../../src/server/settings';
import { freePort } from '../support/free-port';
import { Bot } from './support/bot';
import { buildServer } from './support/build';
import { root, Server, serve } from './support/server';
import { hasPostgres, startPostgres } from './support/services';
import { sqlIn } from './support/sqlite';

const cli = buildServer();

function unstarted(env) {
  const server = new Server(cli, env);
  onTestFinished(() => server.dispose());
  return server;
}

function withSample(name) {
  const server = unstarted();
  const database = new Sqlite(join(server.data, DATABASE_FILE));
  database.pragma('foreign_keys = OFF');
  database.exec(readFileSync(root(`tests/samples/${name}`), 'utf8'));
  database.close();
  return server;
}

/** Both dumps of the first release hold the same two accounts. */
async function expectSampleCarriesOn(server, query, code) {
  const bot = new Bot(server, 'Сапёр Вася');
  await bot.signIn();
  expect(await bot.account()).toEqual({
    nickname: 'Сапёр Вася',
    coins: 0,
    points: 250,
    soloPoints: 700,
    games: 2,
    wins: 2,
    terrains: ['autumn'],
  });
  const [{ matchId }] = await query(`select "matchId" from result where level = 'pro'`);
  expect((await bot.ask('rejoin', { matchId })).outcome).toMatchObject({ won: true, coins: 40, points: 200 });
  expect((await bot.ask('missed', { seen: [] })).games).toEqual([]);
  const recovery = { nickname: 'Ann', code, password: 'a new password' };
  expect((await new Bot(server).post('recover', recovery)).status).toBe(200);
  return bot;
}

test('the first release’s database opens, with its passwords, codes, coins and results', async () => {
  const server = await withSample('database-1.sql').start();
  await expectSampleCarriesOn(server, (text) => sqlIn(server.data, text), 'V2FFZ-RYTHR-9BXGZ-6MTDG');
});

test.skipIf(!hasPostgres)(
  'so does its PostgreSQL database, where a game that was cut off is void',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    await postgres.query(readFileSync(root('tests/samples/database-1.postgres.sql'), 'utf8'));
    const server = await unstarted({ DATABASE_URL: postgres.url }).start();
    const query = async (text) => (await postgres.query(text)).rows;
    const bot = await expectSampleCarriesOn(server, query, '84KJ7-UEFTS-JZDKG-F3UQR');
    const [{ matchId }] = await query('select "matchId" from result where cause is null');
    expect((await bot.ask('rejoin', { matchId })).outcome.cause).toBe('void');
  },
);

test.for(hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])(
  'the second release’s %s database opens: its players stay accounts, and guests can join them',
  async (dialect) => {
    const postgres = dialect === 'PostgreSQL' && (await startPostgres());
    if (postgres) {
      onTestFinished(() => postgres.stop());
      await postgres.query(readFileSync(root('tests/samples/database-2.postgres.sql'), 'utf8'));
    }
    const server = await (postgres
      ? unstarted({ DATABASE_URL: postgres.url })
      : withSample('database-2.sql')
    ).start();
    const ann = new Bot(server, 'Ann');
    await ann.signIn();
    expect(await ann.account()).toEqual({
      nickname: 'Ann',
      coins: 10,
      points: 50,
      soloPoints: 0,
      games: 1,
      wins: 1,
      terrains: [],
    });
    const guest = await Bot.asGuest(server, 'Cleo');
    expect((await guest.ask('leaders')).leaders).toMatchObject([{ nickname: 'Ann', points: 50 }]);
  },
);

/** One line on standard error, and exit code 1. */
const refusal = (cause) => new RegExp(`^exit 1: iso-mines: .*${cause}.*\\n$`);

test('a newer release’s database is refused, and left as it was', async () => {
  const server = withSample('database-1.sql');
  sqlIn(server.data, "insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')");
  const tables = () => sqlIn(server.data, 'select sql from sqlite_master');
  const before = tables();
  await expect(server.start()).rejects.toThrow(refusal('a newer release wrote it'));
  expect(tables()).toEqual(before);
});

test('a migration that fails leaves nothing half done', async () => {
  const server = unstarted();
  sqlIn(server.data, 'create table purchase (inTheWay text)');
  await expect(server.start()).rejects.toThrow(refusal('already exists'));
  expect(sqlIn(server.data, "select name from sqlite_master where name in ('user', 'result')")).toEqual([]);
});

test('a damaged database is refused, and left as it was', async () => {
  const server = unstarted();
  const [path, text] = [join(server.data, DATABASE_FILE), 'not a database, '.repeat(100)];
  writeFileSync(path, text);
  await expect(server.start()).rejects.toThrow(refusal('cannot open the database in'));
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a port in use gets one line', async () => {
  const { port } = await serve(cli, onTestFinished);
  await expect(Object.assign(unstarted(), { port }).start()).rejects.toThrow(
    refusal(`port ${port} is in use`),
  );
});

test('a PostgreSQL that is not there gets one line, without its password', async () => {
  const server = unstarted({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/mines` });
  await expect(server.start()).rejects.toThrow(refusal('DATABASE_URL.*ECONNREFUSED'));
  expect(server.log).not.toContain('hunter2');
});

test.each([
  ['DATABASE_URL must be an address that begins with postgres://', { DATABASE_URL: 'mysql://db' }],
  ['REDIS_URL needs DATABASE_URL', { REDIS_URL: 'redis://cache' }],
  ['PUBLIC_URL must be', { PUBLIC_URL: 'mines.example' }],
  ['TRUSTED_PROXIES must be a whole number', { TRUSTED_PROXIES: 'yes' }],
  ['PEER_ADDRESS must be host:port', { PEER_ADDRESS: 'node-1' }],
])('a bad setting is named: %s', (cause, env) => {
  expect(() => readEnvironment(env)).toThrow(cause);
});

test('data lies in the user’s own folder unless told', () => {
  expect(dataFolderOf(undefined, { XDG_DATA_HOME: '/data' })).toBe('/data/iso-mines');
  expect(dataFolderOf(undefined, {})).toMatch(/\.local\/share\/iso-mines$/);
  expect(dataFolderOf('/srv/mines', { XDG_DATA_HOME: '/data' })).toBe('/srv/mines');
});

test('the manual names each package that declares a newer Node than this one does', () => {
  const read = (path) => readFileSync(root(path), 'utf8');
  const { dependencies, engines } = JSON.parse(read('package.json'));
  const majorOf = (range = '0') => Number(/\d+/.exec(range)[0]);
  const section = /^## Node\n[^#]*/m.exec(read('docs/hosting.md'))?.[0];
  expect(section).toContain(`Node ${engines.node.replace('>=', '')}`);
  for (const name of Object.keys(dependencies)) {
    const major = majorOf(JSON.parse(read(`node_modules/${name}/package.json`)).engines?.node);
    if (major <= majorOf(engines.node)) continue;
    expect(section).toContain(`Node ${major}`);
    expect(section).toContain(name.split('/')[0]);
  }
});
