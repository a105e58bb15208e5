const PARTS = /^src\/(common\/(snippet|exception|tagname)|parser\/(events|parser_scalar|parser))\.ts/;
const EXPORTS = 'export { EVENT_ID, YAMLException, getScalarValue, parseEvents };';

/** Packs need only js-yaml's parser. Its schemas and writer run code as they load, so no bundler drops them. */
export const trimYaml = () => ({
  name: 'trim-yaml',
  transform(code, id) {
    if (!id.endsWith('/js-yaml/dist/js-yaml.mjs')) return null;
    const kept = code.split('//#region ').filter((part) => PARTS.test(part));
    return { code: `${kept.map((part) => `// ${part}`).join('')}${EXPORTS}`, map: null };
  },
});
