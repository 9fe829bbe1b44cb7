/** `npm test`: installs, builds and runs every check, carrying on past a failure so that all are seen. */
import { build, fail, install, runNpm } from './project.mjs';

const CHECKS = ['lint', 'typecheck', 'test:unit', 'test:e2e'];

install();
build();
const failed = CHECKS.filter((check) => runNpm(['run', check]).status !== 0);
if (failed.length > 0) fail(`\nFailed: ${failed.map((check) => `npm run ${check}`).join(', ')}`);
