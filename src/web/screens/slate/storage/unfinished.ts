import { useEffect } from 'react';
import { noteFinished, noteUnfinished, type Unfinished } from '../../../platform/unfinished.ts';

/** Has the start page offer this route for as long as it is open. */
export function useUnfinished(
  kind: Unfinished['kind'],
  href: string,
  isOpen: boolean,
  company: readonly string[],
): void {
  const names = JSON.stringify(company);
  useEffect(() => {
    if (isOpen) noteUnfinished({ kind, href, company: JSON.parse(names) });
    else noteFinished(href);
  }, [kind, href, isOpen, names]);
}
