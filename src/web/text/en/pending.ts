export default {
  working: 'Working it out …',
  failed: 'This could not be worked out on this device.',
  noWebAssembly:
    'Hints and odds need WebAssembly, which is switched off in this browser. On an iPhone, Lockdown Mode does that.',
  retry: 'Try again',
};
