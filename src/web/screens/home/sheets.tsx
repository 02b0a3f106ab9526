/** The start page's sheets load when they are opened, so that it stays light. */
import { type ComponentType, lazy, Suspense } from 'react';
import { withText } from '../../text/index.ts';

type SheetProps = { onClose: () => void };

function onDemand(load: () => Promise<ComponentType<SheetProps>>) {
  const Sheet = lazy(async () => ({ default: await load().then(withText) }));
  return (props: SheetProps) => (
    <Suspense>
      <Sheet {...props} />
    </Suspense>
  );
}

export const SettingsDialog = onDemand(async () => (await import('../../ui/settings.tsx')).SettingsDialog);

export const JoinByCode = onDemand(async () => (await import('./join-by-code.tsx')).JoinByCode);
