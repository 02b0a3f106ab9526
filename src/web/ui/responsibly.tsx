import { useText } from '../text/index.ts';
import { Hint } from './index.ts';

export function PlayResponsibly() {
  const t = useText('home');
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
