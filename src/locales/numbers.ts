export interface Separators {
  /** Between thousands. */
  group: string;
  point: string;
}

/** Without `Intl`, whose first use holds a move up for several frames. */
export function writeNumber({ group, point }: Separators, value: number, decimals?: number): string {
  const text = decimals === undefined ? String(Number(value.toFixed(3))) : value.toFixed(decimals);
  const [whole = '', ...fraction] = text.split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, group), ...fraction].join(point);
}
