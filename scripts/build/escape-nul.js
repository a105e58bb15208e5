/** The minifier writes `\0` as a raw byte, which in an inline script the HTML parser turns into U+FFFD. */
export const escapeNul = () => ({
  name: 'escape-nul',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle))
      if (chunk.code) chunk.code = chunk.code.replaceAll('\0', '\\x00');
  },
});
