/** What lies in the corners of the mat: the trump or the pack on the left, the last trick on the right. */
import { useState } from 'react';
import { formatFrancs } from '../../../../core/money.ts';
import type { Mat, Trick } from '../../../../ramser/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useLanguage } from '../../../platform/language.ts';
import { ramserCardName, suitName } from '../../../text/cards.ts';
import { useText } from '../../../text/index.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import { SuitSign } from '../../../ui/cards/suit.tsx';
import { classes, Dialog } from '../../../ui/index.ts';
import dialogs from '../dialogs.module.css';
import { JassCard } from '../evening/index.ts';
import { cardsInWords } from '../telling.ts';
import styles from './corners.module.css';
import type { Scene } from './scene.ts';

/** The trump suit and what was turned for it, in sight for the whole deal. */
export function TrumpSign({ mat }: { readonly mat: Mat }) {
  const language = useLanguage();
  const t = useText('ramser');
  const told = t.trumpIs(suitName(mat.trump, language), cardsInWords(mat.turned, language));
  return (
    <div
      className={classes(styles.corner, styles.trump)}
      data-part="trump"
      role="img"
      aria-label={mat.exchanged ? `${told} ${t.dealerHas}` : told}
    >
      <span className={styles.row}>
        <SuitSign suit={mat.trump} className={styles.sign} />
        {mat.turned.map((card) => (
          <JassCard key={card} card={card} className={classes(mat.exchanged && styles.gone)} />
        ))}
      </span>
      {t.trump}
    </div>
  );
}

interface PackProps {
  readonly scene: Scene;
  readonly onCut: () => void;
}

/** Between two deals, the pack lies there for whoever cannot resist. */
export function Pack({ scene: { event, session, seated }, onCut }: PackProps) {
  const t = useText('ramser');
  const cutting = event?.type === 'fined' && event.reason === 'cut';
  const fine = formatFrancs(session.view.evening.rules.fine);
  return (
    <button type="button" className={classes(styles.corner, styles.cut)} disabled={!seated} onClick={onCut}>
      <span className={classes(styles.deck, cutting && styles.cutting)}>
        <PlayingCard card={null} decorative />
        <PlayingCard card={null} decorative />
      </span>
      {t.cut} <span className="visually-hidden">{fine}</span>
    </button>
  );
}

interface LastTrickProps {
  readonly trick: Trick;
  readonly nameOf: NameOf;
}

/** A button in the corner of the mat, which turns the last trick over again. */
export function LastTrick({ trick, nameOf }: LastTrickProps) {
  const language = useLanguage();
  const t = useText('ramser');
  // What was opened stays as it is while play goes on behind it.
  const [open, setOpen] = useState<Trick | null>(null);
  return (
    <>
      <button type="button" className={classes(styles.corner, styles.look)} onClick={() => setOpen(trick)}>
        <span className={classes(styles.row, styles.tight)}>
          {trick.plays.map(({ card }) => (
            <PlayingCard key={card} card={null} decorative />
          ))}
        </span>
        {t.lastTrick}
      </button>
      {open && (
        <Dialog title={t.lastTrick} onClose={() => setOpen(null)}>
          <ol className={dialogs.lastTrick}>
            {open.plays.map(({ player, card }) => (
              <li key={card} className={classes(player === open.winner && dialogs.winner)}>
                <JassCard card={card} />
                <span translate="no">{nameOf(player)}</span>
                <span className="visually-hidden">: {ramserCardName(card, language)}</span>
              </li>
            ))}
          </ol>
          <p className={dialogs.centred}>{t.tookTrick(nameOf(open.winner))}</p>
        </Dialog>
      )}
    </>
  );
}
