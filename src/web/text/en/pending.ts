export default {
  working: 'Working it out …',
  failed: 'This could not be worked out on this device.',
  retry: 'Try again',
};
