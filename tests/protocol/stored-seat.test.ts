import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readStored } from '../../src/formats/stored';
import { ProfileSchema, totalRankPoints } from '../../src/progress/profile';
import { isUnlocked } from '../../src/progress/unlocks';
import { STORED_SEAT } from '../../src/protocol/stored-seat';

const sample = (name) => readFileSync(new URL(`../samples/${name}-1.json`, import.meta.url), 'utf8');

test('the stored seat is read', () => {
  expect(readStored(STORED_SEAT, sample('seat')).value).toEqual({
    matchId: '3f0c9a52-6d1e-4b7a-9c35-0e8d2a41f6b7',
  });
});

test('an account adds its rank points and terrains to a profile that never had one', () => {
  const solo = v.parse(ProfileSchema, JSON.parse(sample('profile')).data);
  const online = { nickname: 'Ann', points: 300, coins: 5, terrains: ['neon'] };
  const both = v.parse(ProfileSchema, { ...solo, online });
  expect([totalRankPoints(solo), totalRankPoints(both)]).toEqual([solo.rankPoints, solo.rankPoints + 300]);
  expect([isUnlocked('neon', solo), isUnlocked('neon', both), isUnlocked('mars', both)]).toEqual([
    false,
    true,
    false,
  ]);
});
