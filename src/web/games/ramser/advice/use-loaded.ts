import { useEffect, useEffectEvent, useState } from 'react';

/** What `load` gives for this key: `undefined` while it is on its way, `null` if it failed. */
export function useLoaded<T>(key: string, load: () => Promise<T | null>): T | null | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T | null } | null>(null);
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    start()
      .catch(() => null)
      .then((value) => wanted && setLoaded({ key, value }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
