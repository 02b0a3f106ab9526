import type { Company } from '../../../../bots/ramser/styles/levels.ts';
import type { RoomView } from '../../../../table/protocol/protocol.ts';

/** The bots' level is known, so that the advice can reckon with their mistakes. People are taken for experts. */
export const companyIn = ({ members, settings }: RoomView): Company =>
  members.filter(({ bot, standIn }) => bot || standIn).map(({ id }) => ({ player: id, level: settings.botLevel }));
