import { ignoreSecondTaps, TapCover } from './ui/second-tap.tsx';
import './ui/base.css';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Routes } from './app/routes.tsx';
import { LOCALES, useLanguage } from './platform/language.ts';
import { keepOffline } from './platform/offline/register.ts';
import { PACE_FACTOR, usePreferences } from './platform/preferences.ts';
import { withText } from './text/index.ts';
import { Messages } from './ui/messages.tsx';
import { allowSound } from './ui/sound.ts';

function App() {
  const language = useLanguage();
  const { pace } = usePreferences();
  useEffect(() => {
    document.documentElement.lang = LOCALES[language];
    document.documentElement.style.setProperty('--pace', String(PACE_FACTOR[pace]));
  }, [language, pace]);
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
keepOffline();

const root = document.getElementById('app');
if (root) withText(<App />).then((app) => createRoot(root).render(app));
