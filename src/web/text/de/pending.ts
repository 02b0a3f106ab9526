import type en from '../en/pending.ts';

export default {
  working: 'Wird berechnet …',
  failed: 'Das liess sich auf diesem Gerät nicht berechnen.',
  retry: 'Nochmals versuchen',
} satisfies typeof en;
