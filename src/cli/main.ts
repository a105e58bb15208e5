#!/usr/bin/env node
import { run } from './run';

// A reader such as `head` may close the pipe before we have finished.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

process.exitCode = await run(process.argv.slice(2), {
  print: (line) => new Promise((done) => process.stdout.write(`${line}\n`, () => done())),
  printError: (line) => process.stderr.write(`${line}\n`),
});
