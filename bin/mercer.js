#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const bundle = join(__dirname, '..', 'out', 'main', 'cli.js');
if (existsSync(bundle)) {
  require(bundle);
} else {
  console.error('Error: Mercer has not been built yet. Run "npm run build" in its folder first.');
  process.exitCode = 1;
}
