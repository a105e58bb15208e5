const UNUSED = /pixi\.js\/lib\/environment-\w+\/(browserAll|webworkerAll)\.mjs$/;

/** These two modules pull in Pixi's events, filters and accessibility, which the stage never loads. */
export const trimPixi = () => ({
  name: 'trim-pixi',
  enforce: 'pre',
  load: (id) => (UNUSED.test(id) ? 'export {};' : null),
});
