/** All that lies under the thumb: the prompt, the hand and the buttons. */

import { type ReactNode, useState } from 'react';
import type { Card } from '../../../../core/cards.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { checkCard } from '../../../../ramser/play.ts';
import type { Mat } from '../../../../ramser/state.ts';
import type { Language } from '../../../../text/language.ts';
import { say } from '../../../../text/language.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { shownDeck, textIn } from '../../../text/store.ts';
import { announce, Button, classes, playSound } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { useFreeHints } from '../advice/hints.ts';
import { SausagePicker } from '../evening/index.ts';
import type { Overlay } from '../table/overlays.tsx';
import type { Scene } from '../table/scene.ts';
import styles from '../table/table.module.css';
import { useCommentary } from './commentary.ts';
import { Hand } from './hand.tsx';
import { promptFor } from './prompt.ts';

interface DockProps {
  readonly scene: Scene;
  readonly open: (overlay: Overlay) => void;
}

/** Why a tap on this card does not play it; `null` if it does, or if there is nothing useful to say. */
function objection(language: Language, { session, asked, waitingFor }: Scene, mat: Mat, card: Card): string | null {
  const t = textIn(language, 'ramser');
  const { view, you, nameOf } = session;
  if (asked === 'play') {
    const refusal = checkCard(view.evening.rules, mat, view.hand, card);
    return refusal && say(textIn(language, 'shared/ramser'), refusal, nameOf, shownDeck.get());
  }
  if (you !== null && mat.playersOut.includes(you)) return t.youAreOut;
  if (waitingFor && waitingFor.topic !== 'play') return t.firstDecide;
  return waitingFor && waitingFor.player !== you ? t.notYet(nameOf(waitingFor.player)) : null;
}

function Answers({ scene: { asked, session }, chosen }: { readonly scene: Scene; readonly chosen: readonly Card[] }) {
  const t = useText('ramser');
  const pair = (no: string, refuse: 'keep' | 'out', yes: string, move: Parameters<typeof session.move>[0] | null) => (
    <>
      <Button className={styles.dark} data-answer data-move={refuse} onClick={() => session.move({ type: refuse })}>
        {no}
      </Button>
      <Button
        // Gilt would look like advice. Only an exchange has it, as it confirms cards that were chosen.
        variant={asked === 'exchange' ? 'primary' : 'secondary'}
        className={classes(asked !== 'exchange' && styles.dark)}
        disabled={!move}
        data-move={move?.type}
        onClick={() => move && session.move(move)}
      >
        {yes}
      </Button>
    </>
  );
  if (asked === 'blind') return pair(t.keepHand, 'keep', t.takeBlind, { type: 'blind' });
  if (asked === 'inOrOut') return pair(t.goOut, 'out', t.goIn, { type: 'in' });
  if (asked !== 'exchange') return null;
  const complete = chosen.length === session.view.mat?.turned.length;
  return pair(t.keepHand, 'keep', t.exchange, complete ? { type: 'exchange', cards: chosen } : null);
}

function NextDeal({ scene: { session } }: { readonly scene: Scene }) {
  const t = useText('ramser');
  const ready = session.me?.ready ?? false;
  return (
    <Button
      variant={ready ? 'secondary' : 'primary'}
      className={classes(ready && styles.dark)}
      data-answer
      onClick={() => session.send({ type: 'ready', deal: session.view.evening.deals + 1, ready: !ready })}
    >
      {ready ? t.notReady : t.nextDeal}
    </Button>
  );
}

function Between({ scene: { session, seated }, open }: DockProps) {
  const t = useText('ramser');
  const { isHost, mayLead, me, view } = session;
  return (
    <div className={styles.between}>
      {view.evening.deals > 0 && (
        <Button
          icon="history"
          className={styles.dark}
          onClick={() => open('review')}
          aria-label={t.review}
          aria-description={t.reviewHint}
        >
          <span>
            {t.review} <small>{t.reviewHint}</small>
          </span>
        </Button>
      )}
      {isHost && (
        <Button
          icon="sunrise"
          className={styles.dark}
          onClick={() => open('dawn')}
          aria-label={t.dawn}
          aria-description={t.dawnHint}
        >
          <span>
            {t.dawn} <small>{t.dawnHint}</small>
          </span>
        </Button>
      )}
      {mayLead && (me?.ready || !seated) && (
        <Button
          icon="cards"
          variant="primary"
          onClick={() => session.send({ type: 'deal', deal: view.evening.deals + 1 })}
        >
          {t.dealNow}
        </Button>
      )}
    </div>
  );
}

function Actions({ scene: { session, seated }, open, children }: DockProps & { readonly children: ReactNode }) {
  const t = useText('ramser');
  const fine = formatFrancs(session.view.evening.rules.fine);
  const { hint } = useText('ramser-hints');
  const free = useFreeHints(session);
  const tool = classes(styles.dark, styles.tool);
  return (
    <div className={styles.actions}>
      {seated && (
        <Button
          icon={free ? 'bulb' : 'help'}
          className={tool}
          title={free ? hint : t.ask(fine)}
          onClick={() => open('questions')}
        >
          {free ? hint : t.askShort}
        </Button>
      )}
      <div className={styles.answers}>{children}</div>
      <Button icon="book" className={tool} title={t.ruleCard} onClick={() => open('ruleCard')}>
        {t.rulesShort}
      </Button>
    </div>
  );
}

export function Dock({ scene, open }: DockProps) {
  const language = useLanguage();
  const t = useText('ramser');
  const { session, asked, seated, waitingFor } = scene;
  const { view, caughtUp } = session;
  const { mat, evening } = view;
  // Both belong to the mat on which they were made, and lapse when anything on it changes.
  const [choice, setChoice] = useState<{ mat: Mat; cards: readonly Card[] } | null>(null);
  const [refusal, setRefusal] = useState<{ mat: Mat; asked: Scene['asked']; card: Card; words: string } | null>(null);
  const chosen = choice?.mat === mat ? choice.cards : [];
  const refused = refusal?.mat === mat && refusal.asked === asked ? refusal : null;
  const pausing = !mat && !waitingFor && (caughtUp || isAside(scene));
  useCommentary(scene, pausing && seated);

  function tap(card: Card): void {
    if (!mat) return;
    if (asked === 'exchange') {
      const cards = chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card];
      setChoice({ mat, cards: cards.slice(-mat.turned.length) });
      return;
    }
    const words = objection(language, scene, mat, card);
    if (words) {
      setRefusal({ mat, asked, card, words });
      playSound('refuse');
      announce(words);
    } else if (asked === 'play') session.move({ type: 'play', card });
  }

  return (
    <>
      <div className={classes(styles.prompt, asked && styles.asking, refused && styles.refusing)}>
        <p data-prompt>
          <Terms of="ramser">{refused?.words ?? promptFor(language, scene)}</Terms>
        </p>
      </div>
      {mat && seated && (
        <Hand key={evening.deals} scene={scene} mat={mat} chosen={chosen} refused={refused?.card ?? null} onTap={tap} />
      )}
      {pausing && !session.lesson && <Between scene={scene} open={open} />}
      {asked === 'pick' ? (
        <div className={styles.picking}>
          <SausagePicker board={evening.board} onPick={(move) => session.move(move)} />
        </div>
      ) : (
        <Actions scene={scene} open={open}>
          {!seated && <p className={styles.onlooker}>{t.watching}</p>}
          {pausing && seated && <NextDeal scene={scene} />}
          <Answers key={asked} scene={scene} chosen={chosen} />
          {!caughtUp && isOut(scene) && (
            <Button icon="last" className={styles.dark} onClick={session.skip}>
              {t.skip}
            </Button>
          )}
        </Actions>
      )}
    </>
  );
}

/** A custom between two deals is no part of either, and holds nothing up. */
const isAside = ({ event }: Scene): boolean => event?.type === 'fined' && event.reason !== 'noTrick';

/** Alone with bots, nobody has to sit through a deal that they have passed. */
const isOut = ({ session: { view, you, solo } }: Scene): boolean =>
  solo && you !== null && (view.mat?.playersOut.includes(you) ?? false);
