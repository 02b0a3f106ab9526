import { DECKS, LANGUAGES } from '../../text/language.ts';
import { allowSound } from '../platform/audio.ts';
import { chosenLanguage } from '../platform/language.ts';
import { PACES, setPreferences, usePreferences } from '../platform/preferences.ts';
import { useText } from '../text/index.ts';
import { PlayingCard } from './cards/playing-card.tsx';
import { Dialog, playSound, Segmented, Switch } from './index.ts';
import styles from './settings.module.css';

/** Each language under its own name for itself. */
const LANGUAGE_NAMES = LANGUAGES.map((value) => {
  const name = new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value;
  return { value, label: name.charAt(0).toUpperCase() + name.slice(1) };
});

const SAMPLE = ['7d', 'Qh', 'Ks', 'Jc'] as const;

function switchSound(sound: boolean): void {
  setPreferences({ sound });
  allowSound();
  playSound('chip');
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const t = useText('app');
  const { deck, large, pace, sound } = usePreferences();
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <Segmented
        label={t.language}
        value={chosenLanguage()}
        options={LANGUAGE_NAMES}
        onChange={(language) => setPreferences({ language })}
      />
      <Switch label={t.large} hint={t.largeHint} checked={large} onChange={(on) => setPreferences({ large: on })} />
      <div className={styles.deck}>
        <Segmented
          label={t.deck}
          value={deck}
          options={DECKS.map((value) => ({ value, label: t.decks[value] }))}
          onChange={(chosen) => setPreferences({ deck: chosen })}
        />
        <div className={styles.sample}>
          {SAMPLE.map((card) => (
            <PlayingCard key={card} card={card} jass />
          ))}
        </div>
      </div>
      <Segmented
        label={t.pace}
        hint={t.paceHint}
        value={pace}
        options={PACES.map((value) => ({ value, label: t.paces[value] }))}
        onChange={(chosen) => setPreferences({ pace: chosen })}
      />
      <Switch label={t.sound} hint={t.soundHint} checked={sound} onChange={switchSound} />
    </Dialog>
  );
}
