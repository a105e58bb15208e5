const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;
const MODULE = /<script type="module"[^>]*>.*?<\/script>/s;
const STYLE = /<style rel="stylesheet"[^>]*>.*?<\/style>/s;

/**
 * Puts the game's styles, and in the single file its script, inline at the end of the page. The loading
 * picture before them is then painted from the first packets, and waits for no other file.
 */
export const arrangePage = ({ isSingleFile }) => ({
  name: 'arrange-page',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = bundle['index.html'];
      const cut = (pattern) => {
        const found = pattern.exec(page.source) ?? this.error(`index.html has nothing like ${pattern}`);
        page.source = page.source.replace(pattern, '');
        return found;
      };
      let end;
      if (isSingleFile) {
        const [script] = cut(MODULE);
        end = cut(STYLE)[0] + script;
      } else {
        const [, name] = cut(STYLE_LINK);
        // Its addresses start from its own folder.
        end = `<style>${bundle[name].source.replaceAll('url(./', 'url(./assets/').trim()}</style>`;
        delete bundle[name];
      }
      page.source = page.source.replace('</body>', () => `${end}</body>`);
    },
  },
});
