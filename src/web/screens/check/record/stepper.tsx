import { useLocation } from 'wouter';
import type { Player } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { IconButton, Panel, Select } from '../../../ui/index.ts';
import shared from '../check.module.css';
import type { Opened } from './opened.ts';
import styles from './record.module.css';
import { Summary } from './summary.tsx';
import { useReviews } from './use-reviews.ts';

/** The address holds the player's place in the list, the deal and the moment: `#/check/record/0/3/12`. */
export function Stepper({ opened, path }: { opened: Opened; path: readonly string[] }) {
  const { record: t } = useText('check');
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { record, deals, viewer } = opened;
  const [seat = -1, number, wanted = 0] = path.map(Number);
  const player = record.players[seat] ?? viewer.firstPlayer(known(deals[0], 'deal'));
  const at = Math.max(
    0,
    deals.findIndex((each) => each.number === number),
  );
  const deal = known(deals[at], 'deal');
  const steps = viewer.stepsOf(deal);
  const step = Math.max(
    0,
    steps.findLastIndex((each) => each <= wanted),
  );
  const moment = known(steps[step], 'step');
  const found = useReviews(opened, player);
  const decision = found.reviews
    .flatMap((review) => review.decisions)
    .find((each) => each.deal === deal.number && each.moment === moment);

  const go = (to: { player?: Player; deal?: number; moment?: number }): void =>
    navigate(
      `/check/record/${record.players.indexOf(to.player ?? player)}/${to.deal ?? deal.number}/${to.moment ?? moment}`,
      { replace: true },
    );
  /** Past either end of a deal lies its neighbour. */
  function placeOf(index: number): { deal: number; moment: number } | null {
    const within = steps[index];
    if (within !== undefined) return index === step ? null : { deal: deal.number, moment: within };
    const other = deals[at + Math.sign(index)];
    return other ? { deal: other.number, moment: index < 0 ? other.moments.length : 0 } : null;
  }
  const button = (icon: 'first' | 'back' | 'next' | 'last', index: number) => {
    const place = placeOf(index);
    return (
      <IconButton
        icon={icon}
        label={t.steps[icon]}
        variant={icon === 'next' ? 'primary' : 'secondary'}
        disabled={!place}
        onClick={() => place && go(place)}
      />
    );
  };
  return (
    <div className={shared.columns}>
      <div className={shared.column}>
        <div className={styles.controls} data-repeatable>
          {button('first', 0)}
          {button('back', step - 1)}
          <Select
            hideLabel
            label={t.whichDeal}
            value={deal.number}
            options={deals.map((each) => ({ value: each.number, label: t.deal(each.number) }))}
            onChange={(other) => go({ deal: other, moment: 0 })}
          />
          {button('next', step + 1)}
          {button('last', steps.length - 1)}
        </div>
        <viewer.Moment deal={deal} moment={moment} player={player} onPlayer={(other) => go({ player: other })} />
        {decision && (
          <Panel className={shared.answer} data-decision={decision.mistake ? 'mistake' : 'sound'}>
            <b className={decision.mistake ? shared.refused : undefined}>
              {decision.mistake
                ? t.cost(
                    t.amount[viewer.unit](viewer.figure(decision.cost).slice(1)),
                    viewer.movesOf(decision, language)[1],
                  )
                : decision.cost > 0
                  ? t.close
                  : t.best}
            </b>
            {viewer.explain(decision, deal, language)}
          </Panel>
        )}
      </div>
      <div className={shared.column}>
        {record.players.length > 1 && (
          <Select
            label={t.whose}
            value={player}
            options={record.players.map((each) => ({ value: each, label: each }))}
            onChange={(other) => go({ player: other })}
          />
        )}
        <Summary
          {...{ opened, player, found }}
          onDecision={(chosen) => {
            go(chosen);
            scrollTo(0, 0);
          }}
        />
      </div>
    </div>
  );
}
