import type { Card } from '../../../../core/cards.ts';

/** Hands on either side of a rule of thumb, for the player who speaks first while hearts are trump. */
export const TIP_EXAMPLES: Readonly<Record<'blind' | 'inOrOut', Record<'yes' | 'no', readonly Card[]>>> = {
  blind: { yes: ['Qh', 'Jh', 'As', '9c', '8c'], no: ['Jh', '8h', 'Ks', 'Qc', '8c'] },
  inOrOut: { yes: ['9h', 'As', 'Ts', 'Jc', '8d'], no: ['9h', 'Qs', 'Ts', 'Jc', '8d'] },
};
