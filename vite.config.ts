import glsl from 'vite-plugin-glsl';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  plugins: [glsl({ minify: true }), viteSingleFile()],
  server: { host: '127.0.0.1' },
  build: { target: 'es2022', emptyOutDir: false },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
});
