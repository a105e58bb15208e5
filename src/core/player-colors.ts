/** Each co-op player's colour, and a shape of flag that tells them apart without it. Shapes lie in a box of 29 by 19. */
export const PLAYER_COLORS = [
  { fill: '#ff6450', shape: 'M0 0Q14 2.5 29 9.5 14 16.5 0 19Z' },
  { fill: '#45b4ff', shape: 'M0 0H24V19H0Z' },
  { fill: '#ffe03d', shape: 'M0 0H29L16 9.5 29 19H0Z' },
  { fill: '#f7c8ff', shape: 'M0 9.5A10.5 10 0 1 1 0 9.6Z' },
] as const;
