import { Fragment } from 'react';
import { useLocation, useRoute } from 'wouter';
import { isBalanced } from '../../../analysis/counting/tags.ts';
import { chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { RulesButton } from '../../games/blackjack/odds/parts.tsx';
import { useSignal } from '../../platform/signal.ts';
import { useText } from '../../text/index.ts';
import { DrillPage } from '../../ui/drill/drill.tsx';
import { progressOf } from '../../ui/drill/progress.ts';
import { Hint, LinkButton, MenuItem, Page, Panel } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import { counter } from './counting/counter.ts';
import styles from './drills.module.css';
import { DRILLS, type DrillName, type GROUPS } from './list.tsx';
import { keysOf } from './parts.tsx';

type Group = (typeof GROUPS)[number];

function Overview({ groups }: { groups: readonly Group[] }) {
  const t = useText('drills');
  const [, navigate] = useLocation();
  const isRamser = groups.includes('ramser');
  const hintFor = (name: DrillName): string => {
    const { bestStreak } = progressOf(name).get();
    return bestStreak > 0 ? `${t.about[name]} ${t.best(bestStreak)}` : t.about[name];
  };
  return (
    <Page title={isRamser ? t.groups.ramser : t.title} surface={isRamser ? 'wood' : 'baize'}>
      {groups.map((group) => (
        <Panel key={group} {...(!isRamser && { title: t.groups[group] })} className={styles.list}>
          {keysOf(DRILLS)
            .filter((name) => DRILLS[name].group === group && (name !== 'trueCount' || isBalanced(counter().tags)))
            .map((name) => (
              <MenuItem
                key={name}
                icon={DRILLS[name].icon}
                hint={hintFor(name)}
                onClick={() => navigate(`/drills/${name}`)}
              >
                {t.names[name]}
              </MenuItem>
            ))}
          {group === 'dealing' && <RulesButton />}
          {group === 'counting' && (
            <>
              <Hint>
                <Terms of="blackjack">{t.useless}</Terms>
              </Hint>
              <LinkButton href="/lab" icon="settings">
                {t.chooseInLab(counter().title)}
              </LinkButton>
            </>
          )}
        </Panel>
      ))}
    </Page>
  );
}

export default function Screen() {
  const t = useText('drills');
  const asked = useRoute('/drills/:name')[1]?.name;
  const name = keysOf(DRILLS).find((each) => each === asked);
  const { rules } = useSignal(chosenRules);
  if (!name) return <Overview key={asked} groups={asked === 'ramser' ? ['ramser'] : ['dealing', 'counting']} />;
  const { group, show } = DRILLS[name];
  return (
    <DrillPage key={name} title={t.names[name]} back={group === 'ramser' ? '/drills/ramser' : '/drills'}>
      <Fragment key={JSON.stringify(rules)}>
        {show(name) ?? (
          <div className={styles.nothing} role="status">
            <p>{t.noIndices}</p>
            <LinkButton href="/lab">{t.chooseInLab(counter().title)}</LinkButton>
          </div>
        )}
      </Fragment>
    </DrillPage>
  );
}
