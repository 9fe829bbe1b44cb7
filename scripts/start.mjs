/** `npm start [-- ARGUMENTS]`: installs and builds where needed, then is the `mercer` command. */
import { build, install, isBuilt } from './project.mjs';

install();
if (!isBuilt()) build();

// npm runs scripts in the project's folder, but the user's paths start from where they typed.
if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import('../bin/mercer.js');
