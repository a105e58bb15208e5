// Parts of a small drawing of the isometric field, for an `svg`. A tile is 72 by 42.
import type { ComponentChildren } from 'preact';

const DIGIT_INKS = ['', '#1c4fd1', '#136a2c'];

export const At = ({ x, y, children }: { x: number; y: number; children: ComponentChildren }) => (
  <g transform={`translate(${(x - y) * 36} ${(x + y) * 21})`}>{children}</g>
);

export const ClosedTile = ({ isDark }: { isDark?: boolean }) => (
  <>
    <path d="M-34-2v5L0 23 34 3v-5z" fill="#6b4024" />
    <path d="M0-22 34-2 0 18-34-2z" fill={isDark ? '#63ad35' : '#74c23d'} />
  </>
);

export const OpenTile = ({ number }: { number?: 1 | 2 }) => (
  <>
    <path d="M0-18 34 2 0 22-34 2z" fill="#e6cba0" />
    {number && (
      <text y="10" text-anchor="middle" font-size="24" font-weight="800" fill={DIGIT_INKS[number]}>
        {number}
      </text>
    )}
  </>
);

export const Flag = () => (
  <path d="M-3 2v-24l18 6-18 7" fill="#f0432f" stroke="#fff6e3" stroke-width="2" stroke-linejoin="round" />
);
