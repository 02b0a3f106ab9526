/** Playing alone, advice is free unless it has been switched off. With friends, a question costs the fine. */
import { useSignal } from '../../../platform/signal.ts';
import { stored } from '../../../platform/storage.ts';
import type { RamserSession } from '../session.ts';

export const hintsWanted = stored('ramser-hints', 1, (found) => found !== false);

export const useFreeHints = ({ solo, lesson }: RamserSession): boolean => (useSignal(hintsWanted) && solo) || lesson;
