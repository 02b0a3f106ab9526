import type { Card } from '../../../../core/cards.ts';
import type { Player } from '../../../../core/game.ts';
import { sortHand } from '../../../../ramser/cards.ts';
import { dealerOf, tricksOf } from '../../../../ramser/play.ts';
import { TRICKS } from '../../../../ramser/rules.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { classes } from '../../../ui/index.ts';
import { JassCard } from '../evening/index.ts';
import { cardsInWords } from '../telling.ts';
import styles from './review.module.css';
import type { Step } from './steps.ts';

function Cards({ cards, className }: { readonly cards: readonly Card[]; readonly className?: string | undefined }) {
  const language = useLanguage();
  return (
    <span className={classes(styles.cards, className)}>
      {cards.map((card) => (
        <JassCard key={card} card={card} />
      ))}
      <span className="visually-hidden">{cardsInWords(cards, language)}</span>
    </span>
  );
}

interface OpenCardsProps {
  readonly step: Step;
  readonly nameOf: NameOf;
  /** Whose decisions are being weighed. */
  readonly judged: Player;
  readonly onJudge: (player: Player) => void;
}

/** A line for each player: their hand, and beside it their card in the trick. */
export function OpenCards({ step, nameOf, judged, onJudge }: OpenCardsProps) {
  const [t, review] = [useText('ramser'), useText('ramser-advice')];
  const { mat, event, hands, discards, blind } = step;
  const won = event.type === 'trickWon' || event.type === 'scored' ? mat.tricks.at(-1) : undefined;
  const plays = won?.plays ?? mat.trick;
  const givenUp = discards.find(({ player }) => player === mat.tookBlind)?.cards.slice(0, TRICKS) ?? [];
  return (
    <ul className={styles.hands}>
      {hands.map(({ player, cards }) => {
        const out = mat.playersOut.includes(player);
        const played = plays.filter((play) => play.player === player).map(({ card }) => card);
        const notes = [
          out && t.out,
          mat.playersIn.includes(player) && t.status.tricks(tricksOf(mat, player)),
          mat.tookBlind === player && t.blind,
          dealerOf(mat) === player && t.dealer,
        ];
        return (
          <li key={player} className={classes('player' in event && event.player === player && styles.acting)}>
            <button
              type="button"
              className={styles.player}
              aria-pressed={player === judged}
              title={review.judge(nameOf(player))}
              onClick={() => onJudge(player)}
            >
              <b translate="no">{nameOf(player)}</b>{' '}
              <small>{notes.map((note) => note && <span key={note}>{note} </span>)}</small>
            </button>
            <Cards cards={sortHand(cards, mat.trump)} className={classes(out && styles.dead)} />
            <Cards cards={played} className={classes(styles.played, won?.winner === player && styles.winning)} />
          </li>
        );
      })}
      <li className={styles.spare}>
        <span>{mat.tookBlind === null ? t.blind : review.putAway}</span>
        <Cards
          cards={sortHand([...blind, ...givenUp], mat.trump)}
          className={classes(givenUp.length > 0 && styles.dead)}
        />
        <span className={styles.turned}>
          <Cards cards={mat.turned} />
          <small>{t.trump}</small>
        </span>
      </li>
    </ul>
  );
}
