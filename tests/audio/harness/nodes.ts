/** Counts the nodes that are connected to something, and the sources ever started, in every context. */
export function watchNodes() {
  const counts = { live: new Set(), most: 0, started: 0 };
  const after = (prototype, name, note) => {
    const original = prototype[name];
    prototype[name] = function (...details) {
      note(this);
      return original.apply(this, details);
    };
  };
  after(
    AudioNode.prototype,
    'connect',
    (node) => (counts.most = Math.max(counts.most, counts.live.add(node).size)),
  );
  after(AudioNode.prototype, 'disconnect', (node) => counts.live.delete(node));
  after(AudioScheduledSourceNode.prototype, 'start', () => counts.started++);
  after(AudioBufferSourceNode.prototype, 'start', () => counts.started++);
  return counts;
}
