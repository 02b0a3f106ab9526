/** The service worker keeps the whole app on the device. A new version waits until the user asks for it. */
import { registerSW } from 'virtual:pwa-register';
import { signal } from '../signal.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** What to call, while there is a new version, and while the browser offers to install the app. */
export const update = signal<(() => void) | null>(null);
export const install = signal<(() => void) | null>(null);

export function keepOffline(): void {
  const activate = registerSW({
    onNeedRefresh: () =>
      update.set(async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        // Another tab may have let the new version in already.
        if (!registration?.waiting) return location.reload();
        navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
        await activate();
      }),
    // Other tabs may be in the middle of a deal.
    onNeedReload: () => {},
  });
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.set(() => {
      install.set(null);
      void (event as InstallPrompt).prompt();
    });
  });
}

/** Browsers look for a new version only when a page loads, and a phone at a table loads none all evening. */
export async function lookForUpdate(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration) return void (await registration.update());
    // Plain HTTP has no service worker. There, a new version is a start page that names another script.
    const running = document.querySelector('script[type="module"]')?.getAttribute('src');
    const response = await fetch('./', { cache: 'no-cache' });
    if (running && response.ok && !(await response.text()).includes(running)) update.set(() => location.reload());
  } catch {
    // Without a connection there is nothing to find.
  }
}
