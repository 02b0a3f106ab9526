import { ignoreSecondTaps, TapCover } from './ui/second-tap.tsx';
import './ui/base.css';
import { useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Routes } from './app/routes.tsx';
import { allowSound } from './platform/audio.ts';
import { LOCALES, useLanguage } from './platform/language.ts';
import { keepOffline } from './platform/offline/register.ts';
import { PACE_FACTOR, usePreferences, watchPreferences } from './platform/preferences.ts';
import { followSystemTextSize } from './platform/text-size.ts';
import { tolerateTranslators } from './platform/translation.ts';
import { showChosenLanguage, textOf, withText } from './text/index.ts';
import { showChosenDeck } from './ui/cards/deck.ts';
import { Messages, toast } from './ui/messages.tsx';
import { ignoreSecondPresses } from './ui/second-press.ts';

function App() {
  const language = useLanguage();
  const { large, pace } = usePreferences();
  useLayoutEffect(() => {
    document.documentElement.lang = LOCALES[language];
    document.documentElement.style.setProperty('--pace', String(PACE_FACTOR[pace]));
    document.documentElement.toggleAttribute('data-large', large);
  }, [language, large, pace]);
  return (
    <>
      <Routes />
      <Messages />
      <TapCover />
    </>
  );
}

addEventListener('click', allowSound, { capture: true });
addEventListener('keydown', allowSound, { capture: true });

ignoreSecondTaps();
ignoreSecondPresses();
followSystemTextSize();
tolerateTranslators();
watchPreferences(() =>
  Promise.all([showChosenLanguage(), showChosenDeck()]).catch(() => toast(textOf('app').notLoaded.join('. '), 'error')),
);
keepOffline();

const root = document.getElementById('app');
// A file that fails to arrive is asked for again by the screen, which then says so.
if (root) Promise.allSettled([withText(null), showChosenDeck()]).then(() => createRoot(root).render(<App />));
