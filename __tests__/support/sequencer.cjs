// A fresh checkout has no timings, so jest starts the largest files first, and a long sweep in a small one would end
// the run alone on one core.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Jest loads this as CommonJS.
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOWEST = /(trail-walk|formats.fuzz|views|effects|streams|trails)\.test/;

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOWEST.test(b.path) - SLOWEST.test(a.path));
  }
};
