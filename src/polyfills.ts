// What the page and its libraries use and the oldest supported browsers lack. Each entry point imports this
// file first, as other modules may need these methods while they load.

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

const TypedArray = Object.getPrototypeOf(Uint8Array);

supply(Array.prototype, 'at', at);
supply(String.prototype, 'at', at);
supply(TypedArray.prototype, 'at', at);

supply(Array.prototype, 'toReversed', function (this: unknown[]) {
  return this.map((_, index) => this[this.length - 1 - index]);
});

supply(Array.prototype, 'toSorted', function (this: unknown[], compare?: (a: unknown, b: unknown) => number) {
  const copy = [...this];
  copy.sort(compare);
  return copy;
});

supply(Array.prototype, 'findLast', function (this: unknown[], test: (...args: unknown[]) => unknown) {
  for (let index = this.length - 1; index >= 0; index--) {
    if (test(this[index], index, this)) return this[index];
  }
  return undefined;
});

supply(Object, 'hasOwn', (owner: object, key: PropertyKey) =>
  Object.prototype.hasOwnProperty.call(owner, key),
);
