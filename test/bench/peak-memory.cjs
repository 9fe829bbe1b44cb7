const { readFileSync } = require('node:fs');

/** This process's peak resident bytes. On Linux `maxRSS` starts from the parent's size, so it is not used there. */
exports.peakBytes = () =>
  1024 *
  (process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1])
    : process.resourceUsage().maxRSS);
