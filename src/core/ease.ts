/** Takes a share from 0 to 1 to one that starts and ends gently. */
export const ease = (share: number): number => share * share * (3 - 2 * share);
