import AxeBuilder from '@axe-core/playwright';

/** Runs in the page. It lasts, so that what appears while axe is at work, such as a toast, does not fade in either. */
function skipAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '*, ::before, ::after { animation-duration: 0s !important; transition: none !important }',
  );
  document.adoptedStyleSheets = [sheet];
}

/** What axe finds wrong in a part of the page, with its colours at rest. */
export async function accessibilityFaults(page, part = '#ui') {
  await page.evaluate(skipAnimations);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(part).analyze();
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
}
