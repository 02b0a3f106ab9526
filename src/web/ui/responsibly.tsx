import { useText } from '../text/index.ts';
import { Hint } from './index.ts';

export function PlayResponsibly() {
  const t = useText('home');
  return (
    <Hint>
      {t.responsibly}{' '}
      <a href={`https://www.${t.helpSite}`} target="_blank" rel="noreferrer" style={{ whiteSpace: 'nowrap' }}>
        {t.helpSite}
      </a>
      . {t.independent}
    </Hint>
  );
}
