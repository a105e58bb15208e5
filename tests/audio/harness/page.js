import { fileURLToPath } from 'node:url';
import { build } from 'vite';

let bundled;

async function bundle() {
  const entry = fileURLToPath(new URL('./lab.ts', import.meta.url));
  const lib = { entry, name: 'lab', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}

/** Makes `page` a blank one that holds the exports of lab.ts as the global `lab`, and then runs `setup`. */
export async function openLab(page, setup = () => {}) {
  bundled ??= bundle();
  const body = `<body style="height: 100vh"><script>${await bundled}</script><script>(${String(setup)})()</script>`;
  // Served as a document, because a script that Playwright evaluates counts as a gesture.
  await page.route('http://localhost/lab', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('http://localhost/lab');
}
