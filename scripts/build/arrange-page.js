const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;
const MODULE = /<script type="module"[^>]*>.*?<\/script>/s;
const STYLE = /<style rel="stylesheet"[^>]*>.*?<\/style>/s;
/** The rule of src/ui/styles/end-of-start.css. */
const END_OF_START = /#end-of-start-styles\s*\{[^}]*\}/;

/**
 * Puts the game's styles, and in the single file its script, inline at the end of the page. The loading
 * picture before them is then painted from the first packets, and waits for no other file. On the site, the styles of
 * the parts that load later stay in their file, which src/shell/later-styles.ts asks for.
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
        const [start, later] = bundle[name].source.split(END_OF_START);
        if (later === undefined) this.error(`${name} has nothing like ${END_OF_START}`);
        // Its addresses start from its own folder.
        const inline = start.replaceAll('url(./', 'url(./assets/').trim();
        end = `<style data-later-styles="./${name}">${inline}</style>`;
        bundle[name].source = later;
      }
      page.source = page.source.replace('</body>', () => `${end}</body>`);
    },
  },
});
