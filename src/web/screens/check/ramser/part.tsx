import { useEffect, useMemo, useRef } from 'react';
import { useLocation } from 'wouter';
import type { Card } from '../../../../core/cards.ts';
import type { Player } from '../../../../core/game.ts';
import { isTrump, packFor, sortHand } from '../../../../ramser/cards.ts';
import { ramser } from '../../../../ramser/game.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, TRICKS } from '../../../../ramser/rules.ts';
import type { RecordError } from '../../../../record/errors.ts';
import { playerAt, type SeenDeal, type Standing, standingOf } from '../../../../review/ramser/seen-deal.ts';
import { RamserRulesForm } from '../../../games/house-rules/index.ts';
import { JassCard } from '../../../games/ramser/evening/jass-card.tsx';
import { tell } from '../../../games/ramser/telling.ts';
import { useLanguage } from '../../../platform/language.ts';
import { suitName } from '../../../text/cards.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Panel, Segmented } from '../../../ui/index.ts';
import { Terms } from '../../../ui/terms.tsx';
import { Slot } from '../cards.tsx';
import shared from '../check.module.css';
import { Advice } from './advice.tsx';
import { Pack, useCardName } from './cards.tsx';
import { addressOf, dealAt, isDealt, NO_DEAL, turnedNeeded } from './question.ts';
import styles from './ramser.module.css';
import { Seats } from './seats.tsx';
import { Turn } from './turn.tsx';

const RULES_OF_PLAY = ['blindMustPlay', 'dealerMayTakeBoth', 'overtrumpOnTrumpLead', 'leadTrumpAce'] as const;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

function Mat({ deal, standing }: { deal: SeenDeal; standing: Standing | null }) {
  const { ramser: t } = useText('check');
  const language = useLanguage();
  const nameOf = useCardName();
  const trump = standing?.mat.trump;
  const hand = standing ? sortHand(standing.view.hand, standing.mat.trump) : deal.hand;
  const shown = (card: Card) => (
    <span key={card} role="img" aria-label={nameOf(card)}>
      <JassCard card={card} trump={trump !== undefined && isTrump(card, trump)} />
    </span>
  );
  return (
    <div className={`${shared.cloth} ${styles.mat}`}>
      <span className={shared.caption}>{t.yourCards}</span>
      <span className={shared.caption}>{trump ? t.trump(suitName(trump, language)) : t.turned}</span>
      <div className={shared.cards} data-place="hand">
        {hand.map(shown)}
        {!standing && upTo(TRICKS - hand.length).map((at) => <Slot key={at} next={at === 0} />)}
      </div>
      <div className={styles.turned} data-place="turned">
        {deal.turned.map(shown)}
        {deal.turned.length < turnedNeeded(deal) && <Slot next={hand.length === TRICKS} />}
      </div>
    </div>
  );
}

/** Answers "was that allowed?" with the rule. */
function NotAllowed({ fault, nameOf }: { fault: RecordError; nameOf: (player: Player) => string }) {
  const [{ ramser: t, damaged }, { duties }] = [useText('check'), useText('shared/record')];
  const cardName = useCardName();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), [fault]);
  const { refusal } = fault;
  function why(): string {
    if (refusal.code === 'duty') return t.breaks(cardName(refusal.card), duties[refusal.duty]);
    if (refusal.code === 'noCardsLeft') return t.noCardsLeft;
    if (refusal.code !== 'heldEarlier') return damaged;
    const { player, card, trick, played, duty } = refusal;
    return t.heldEarlier(nameOf(player), cardName(card), trick, cardName(played), duties[duty]);
  }
  return (
    <Panel ref={panel} className={shared.answer} role="alert">
      <h2 className={`${shared.verdict} ${shared.refused}`}>{t.notAllowed}</h2>
      <p>
        <Terms of="ramser">{why()}</Terms>
      </p>
    </Panel>
  );
}

interface SeatingProps {
  deal: SeenDeal;
  set: (deal: SeenDeal) => void;
}

function Place({ deal, set }: SeatingProps) {
  const { ramser: t } = useText('check');
  const places = upTo(deal.players).map((at) => ({
    value: at + 1,
    label: at + 1 === deal.players ? t.dealer : `${at + 1}.`,
  }));
  return (
    <Segmented label={t.place} value={deal.place} options={places} onChange={(place) => set({ ...deal, place })} />
  );
}

function PlayerCount({ deal, set }: SeatingProps) {
  const { ramser: t } = useText('check');
  function seat(players: number): void {
    const inPack = (card: Card): boolean => packFor(players).includes(card);
    const place = deal.place === deal.players ? players : Math.min(deal.place, players - 1);
    set({ ...deal, players, place, hand: deal.hand.filter(inPack), turned: deal.turned.filter(inPack) });
  }
  const counts = [FEWEST_PLAYERS, MOST_PLAYERS].map((value) => ({ value, label: String(value) }));
  return <Segmented label={t.players} value={deal.players} options={counts} onChange={seat} />;
}

/** The last thing tapped is taken back, whatever it was. */
function withoutLast(deal: SeenDeal): SeenDeal {
  const { hand, turned, moves, blind } = deal;
  if (moves.length > 0)
    return { ...deal, moves: moves.slice(0, -1), blind: moves.at(-1)?.type === 'blind' ? [] : blind };
  return turned.length > 0 && hand.length === TRICKS
    ? { ...deal, turned: turned.slice(0, -1) }
    : { ...deal, hand: hand.slice(0, -1) };
}

export default function RamserPart({ path: [address = ''] }: { path: readonly string[] }) {
  const words = useText('check');
  const t = words.ramser;
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { deal, standing, damaged } = useMemo(() => {
    const found = dealAt(address);
    const stands = found && isDealt(found) ? standingOf(found) : null;
    if (!found || (stands && 'error' in stands)) return { deal: NO_DEAL, standing: null, damaged: true };
    return { deal: found, standing: stands, damaged: false };
  }, [address]);
  const set = (next: SeenDeal): void => navigate(addressOf(next), { replace: true });
  const me = playerAt(deal.place);
  const nameOf = (player: Player): string => (player === me ? t.you : t.player(player));
  const question = standing?.question;
  const prompt =
    deal.hand.length < TRICKS
      ? t.tapHand(TRICKS - deal.hand.length)
      : deal.turned.length > 0
        ? t.tapSecond
        : t.tapTurned;
  const addCard = (card: Card): void =>
    set(
      deal.hand.length < TRICKS ? { ...deal, hand: [...deal.hand, card] } : { ...deal, turned: [...deal.turned, card] },
    );
  const lastCard = standing && !standing.fault && deal.moves.at(-1);
  const cardName = useCardName();
  return (
    <div className={shared.columns}>
      <div className={shared.column}>
        <Mat deal={deal} standing={standing} />
        {damaged && <p className={shared.refused}>{words.damaged}</p>}
        {standing && deal.moves.length === 0 && <Place deal={deal} set={set} />}
        {standing && question && (
          <Turn
            key={`${deal.place} ${standing.played}`}
            {...{ deal, standing, question, nameOf }}
            onMoves={(moves, blind = deal.blind) =>
              set({ ...deal, blind, moves: [...deal.moves.slice(0, standing.played), ...moves] })
            }
          />
        )}
        {lastCard && lastCard.type === 'play' && <Hint>{t.allowed(cardName(lastCard.card))}</Hint>}
      </div>
      <div className={shared.column}>
        {!standing && (
          <>
            <p className={styles.prompt} role="status">
              <Terms of="ramser">{prompt}</Terms>
            </p>
            <Pack label={prompt} players={deal.players} taken={[...deal.hand, ...deal.turned]} onTap={addCard} />
          </>
        )}
        {standing?.fault && <NotAllowed fault={standing.fault} nameOf={nameOf} />}
        {standing?.scored && (
          <Panel className={shared.answer} role="status">
            <h2 className={shared.verdict}>{t.over}</h2>
            <p>
              <Terms of="ramser">
                {tell(standing.scored, language, (player) => (player === me ? t.yourSeat : t.player(player))) ?? ''}
              </Terms>
            </p>
          </Panel>
        )}
        {standing && question?.player === me && ramser.legal(standing.view).length > 1 && (
          <Advice view={standing.view} />
        )}
        {standing && deal.moves.length > 0 && <Seats standing={standing} nameOf={nameOf} />}
      </div>
      <div className={shared.column}>
        <div className={shared.row}>
          <Button icon="undo" data-repeatable disabled={deal.hand.length === 0} onClick={() => set(withoutLast(deal))}>
            {words.undo}
          </Button>
          <Button
            icon="repeat"
            disabled={deal.hand.length === 0}
            onClick={() => set({ ...NO_DEAL, rules: deal.rules, players: deal.players })}
          >
            {t.anew}
          </Button>
        </div>
        {deal.moves.length === 0 && <PlayerCount deal={deal} set={set} />}
        <details className={shared.more}>
          <summary>{t.houseRules}</summary>
          <RamserRulesForm rules={deal.rules} only={RULES_OF_PLAY} onChange={(rules) => set({ ...deal, rules })} />
        </details>
      </div>
    </div>
  );
}
