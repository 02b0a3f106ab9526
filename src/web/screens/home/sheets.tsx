/** The start page's sheets load when they are opened, so that it stays light. */
import { type ComponentType, lazy, Suspense } from 'react';
import { withText } from '../../text/index.ts';

function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Sheet = lazy(async () => ({ default: await load().then(withText) }));
  return (props: Props) => (
    <Suspense>
      <Sheet {...props} />
    </Suspense>
  );
}

export const SettingsDialog = onDemand(async () => (await import('../../ui/settings.tsx')).SettingsDialog);

export const JoinByCode = onDemand(async () => (await import('./join-by-code.tsx')).JoinByCode);

export const LessonOffer = onDemand(async () => (await import('./lesson-offer.tsx')).LessonOffer);
