import { useText } from '../app/language.ts';
import { Hint } from '../ui/index.ts';
import { text } from './text.ts';

export function PlayResponsibly() {
  const t = useText(text);
  return (
    <Hint>
      {t.responsibly}{' '}
      <a href="https://www.sos-spielsucht.ch" target="_blank" rel="noreferrer" style={{ whiteSpace: 'nowrap' }}>
        sos-spielsucht.ch
      </a>
      . {t.independent}
    </Hint>
  );
}
