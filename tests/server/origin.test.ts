import { expect, test } from 'vitest';
import { addressOf } from '../../src/server/origin';

const forwarded = (address) => addressOf({ headers: { 'x-forwarded-for': address }, socket: {} }, 1);

test('a client cannot choose the address that its limits count by', () => {
  const request = { headers: { 'x-forwarded-for': 'claimed, real' }, socket: { remoteAddress: 'proxy' } };
  expect([0, 1].map((proxies) => addressOf(request, proxies))).toEqual(['proxy', 'real']);
  expect(addressOf({ ...request, headers: {} }, 1)).toBe('proxy');
});

/** Each row is one caller. */
const CALLERS = [
  ['192.0.2.7', '192.0.2.7:1024', '192.0.2.7:65535', '::ffff:192.0.2.7', '[::FFFF:c000:207]:80'],
  ['192.0.2.8', '::ffff:192.0.2.8'],
  [
    '2001:db8:0:1::1',
    '2001:0DB8:0000:0001:ffff:ffff:ffff:ffff',
    '2001:db8::1:2:3:4:5',
    '[2001:db8:0:1::2]',
    '[2001:db8:0:1::3]:443',
    '2001:db8:0:1::4:50123',
    '2001:db8:0:1:2:3:4:5:80',
  ],
  ['2001:db8:0:2::1', '2001:db8:0:2::'],
  ['2001:db8::1', '2001:db8::2:0:0:1'],
  ['fe80::1%eth0', 'fe80::2'],
  ['unknown'],
  ['1::2::3'],
];

test('ports, spellings and one IPv6 /64 make one caller, and no two callers are mixed', () => {
  const keys = CALLERS.map((addresses) => [...new Set(addresses.map(forwarded))]);
  expect(keys.map(({ length }) => length)).toEqual(CALLERS.map(() => 1));
  expect(new Set(keys.flat()).size).toBe(CALLERS.length);
});

test('a client with no proxy is counted by its /64 too', () => {
  const direct = (remoteAddress) => addressOf({ headers: {}, socket: { remoteAddress } }, 0);
  expect(direct('2001:db8:0:1::1')).toBe(direct('2001:db8:0:1::2'));
});
