import { useEffect, useState } from 'react';
import type { Card } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { seededRandom } from '../../../../core/random.ts';
import { isTrump, sortHand } from '../../../../ramser/cards.ts';
import type { RamserView } from '../../../../ramser/state.ts';
import { allOf, say } from '../../../../text/language.ts';
import { consult, SEED } from '../../../games/ramser/advice/adviser.ts';
import { riskInWords, strokesInWords, tricksInWords } from '../../../games/ramser/advice/choices.tsx';
import { JassCard } from '../../../games/ramser/evening/jass-card.tsx';
import { useLanguage } from '../../../platform/language.ts';
import { ramserCardName, suitName } from '../../../text/cards.ts';
import { useText } from '../../../text/index.ts';
import { shownDeck } from '../../../text/store.ts';
import { Choices } from '../../../ui/drill/answers.tsx';
import { Group, Question, useRound } from '../../../ui/drill/drill.tsx';
import { Button, Icon } from '../../../ui/index.ts';
import { Pending } from '../../../ui/pending.tsx';
import { Terms } from '../../../ui/terms.tsx';
import styles from '../drills.module.css';
import { type Asking, useDrawn } from '../parts.tsx';
import { type CALLS, callPuzzle, type DUTIES, dutyPuzzle } from './positions.ts';

function Trump({ view }: { view: RamserView }) {
  const t = useText('drills');
  const { turned, trump } = known(view.mat, 'mat');
  return (
    <Group caption={t.trump(suitName(trump, useLanguage()))}>
      <JassCard card={known(turned.at(-1), 'turned card')} trump />
    </Group>
  );
}

export function WhichCards({ lesson, seed }: Asking<(typeof DUTIES)[number]>) {
  const t = useText('drills');
  const refusals = useText('shared/ramser');
  const language = useLanguage();
  const { judge, mistake } = useRound();
  const { view, barred } = useDrawn(seed, (random) => dutyPuzzle(random, lesson));
  const [chosen, setChosen] = useState<readonly Card[]>([]);
  const { trick, tricks, trump } = known(view.mat, 'mat');
  const hand = sortHand(view.hand, trump);
  const named = (cards: readonly Card[]) =>
    allOf(
      cards.map((card) => ramserCardName(card, language)),
      language,
    );

  function check(): void {
    const playable = hand.filter((card) => !barred.has(card));
    const refusal = barred.get(
      chosen.find((card) => barred.has(card)) ?? known(hand.find((card) => barred.has(card)) ?? hand[0], 'card'),
    );
    const rule = refusal ? say(refusals, refusal, undefined, shownDeck.get()) : t.allAllowed;
    judge({
      right: chosen.length === playable.length && playable.every((card) => chosen.includes(card)),
      answer: t.playable(playable.length),
      why: lesson === 'baelli' ? `${t.baelliIsTrump} ${rule}` : rule,
    });
  }

  const scene = (
    <div className={styles.mat}>
      <Trump view={view} />
      <Group caption={t.trick(tricks.length + 1)}>
        {trick.length === 0 && t.youLead}
        {trick.map(({ card }) => (
          <JassCard key={card} card={card} trump={isTrump(card, trump)} />
        ))}
      </Group>
      <div className={styles.hand}>
        {hand.map((card, place) => (
          <button
            key={card}
            type="button"
            aria-label={ramserCardName(card, language)}
            aria-pressed={chosen.includes(card)}
            aria-keyshortcuts={String(place + 1)}
            disabled={mistake !== null}
            data-barred={mistake ? barred.has(card) : undefined}
            onClick={() =>
              setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card])
            }
          >
            <JassCard card={card} trump={isTrump(card, trump)} />
            {(mistake ? !barred.has(card) : chosen.includes(card)) && <Icon name="check" />}
          </button>
        ))}
      </div>
    </div>
  );
  const lying = trick.length === 0 ? t.youLead : named(trick.map(({ card }) => card));
  const spoken = `${t.trump(suitName(trump, language))}. ${t.trick(tricks.length + 1)}: ${lying}.`;
  return (
    <Question surface="wood" scene={scene} spoken={spoken} prompt={t.prompts.duties}>
      <Button variant="primary" size="large" aria-keyshortcuts="C" disabled={chosen.length === 0} onClick={check}>
        {t.check}
      </Button>
    </Question>
  );
}

type Puzzle = Awaited<ReturnType<typeof callPuzzle>>;

export function InOrOut({ lesson, seed }: Asking<(typeof CALLS)[number]>) {
  const t = useText('drills');
  const names = useText('shared/names').ramserMoves;
  const language = useLanguage();
  const { judge } = useRound();
  const [puzzle, setPuzzle] = useState<Puzzle | 'failed' | null>(null);
  const isWanted = puzzle === null;
  useEffect(() => {
    if (!isWanted) return;
    const advise = (view: RamserView) => consult((adviser) => adviser.adviseRamser(view, SEED));
    callPuzzle(seededRandom(seed), lesson, advise).then(setPuzzle, () => setPuzzle('failed'));
  }, [isWanted, lesson, seed]);
  if (puzzle === null || puzzle === 'failed') {
    return <Pending failed={!isWanted} retry={() => setPuzzle(null)} />;
  }
  const { view, advice } = puzzle;
  const { inTurn, playersIn, trump, exchanged, tookBlind } = known(view.mat, 'mat');
  const place = inTurn.indexOf(known(view.viewer, 'viewer'));
  const hand = sortHand(view.hand, trump);
  const facts = [
    t.place(place + 1, inTurn.length),
    ...(place > 0 ? [t.alreadyIn(playersIn.length)] : []),
    ...(tookBlind && tookBlind !== view.viewer ? [t.blindTaken] : []),
    ...(exchanged && place < inTurn.length - 1 ? [t.exchanged] : []),
  ];
  const goingIn = known(
    advice.options.find(({ move }) => move.type === 'in'),
    'option',
  );
  const why = t.goingIn(
    tricksInWords(goingIn.tricks),
    riskInWords(goingIn.fineRisk),
    strokesInWords(known(advice.options[1], 'option').cost),
  );
  const right = advice.move.type === 'in' ? 'in' : 'out';
  const scene = (
    <div className={styles.mat}>
      <Trump view={view} />
      <ul className={styles.facts}>
        {facts.map((fact) => (
          <li key={fact}>
            <Terms of="ramser">{fact}</Terms>
          </li>
        ))}
      </ul>
      <div className={styles.hand}>
        {hand.map((card) => (
          <JassCard key={card} card={card} trump={isTrump(card, trump)} />
        ))}
      </div>
    </div>
  );
  const spoken = `${t.trump(suitName(trump, language))}. ${facts.join('. ')}. ${hand.map((card) => ramserCardName(card, language)).join(', ')}.`;
  return (
    <Question surface="wood" scene={scene} spoken={spoken} prompt={t.prompts.inOrOut}>
      <Choices
        options={['out', 'in'] as const}
        label={(move) => names[move]}
        onChoose={(said) =>
          judge({
            right: said === right,
            answer: `${names[right]} · ${t.fineRisk(riskInWords(goingIn.fineRisk))}`,
            why,
          })
        }
      />
    </Question>
  );
}
