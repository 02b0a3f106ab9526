import { useEffect, useState } from 'react';

/** Whether a moment on this device's clock has come. `null` never comes. */
export function useHasCome(moment: number | null): boolean {
  const [come, setCome] = useState<number | null>(null);
  useEffect(() => {
    if (moment === null) return;
    const timer = setTimeout(() => setCome(moment), moment - Date.now());
    return () => clearTimeout(timer);
  }, [moment]);
  return moment !== null && (come === moment || moment <= Date.now());
}

/** Whether `subject` has stayed the same for a while. `null` and `false` are no subjects. */
export function useHasLasted(subject: object | string | boolean | null, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<typeof subject>(null);
  useEffect(() => {
    if (!subject) return setLasted(null);
    const timer = setTimeout(() => setLasted(subject), milliseconds);
    return () => clearTimeout(timer);
  }, [subject, milliseconds]);
  return Boolean(subject) && lasted === subject;
}

/** The whole seconds left until a moment on this device's clock. */
export function useSecondsUntil(moment: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((moment - now) / 1000));
}
