import { useRoute } from 'wouter';
import { GAMES, gameNamed } from '../../games/index.ts';
import { useText } from '../../text/index.ts';
import { UnknownPage } from '../../ui/error-page.tsx';
import { type IconName, Page } from '../../ui/index.ts';
import { Tile, Tiles } from '../../ui/tiles.tsx';
import { TOOLS } from './list.ts';
import styles from './tools.module.css';

/** A game's rules and tools, at `#/tools/GAME`. */
export default function ToolsScreen() {
  const t = useText('tools');
  const { games } = useText('shared/names');
  const game = gameNamed(useRoute('/tools/:game')[1]?.game ?? null);
  if (!game) return <UnknownPage />;
  const { Art, surface, chooseForTools } = GAMES[game];
  const tile = (name: keyof typeof t, icon: IconName, href: string) => (
    <Tile key={name} href={href} icon={icon} title={t[name][0]} hint={t[name][1]} onClick={chooseForTools} />
  );
  return (
    <Page title={games[game]} surface={surface}>
      <Art className={styles.art} />
      <Tiles>
        {TOOLS[game].map(([name, icon]) => tile(name, icon, `/${name}`))}
        {tile('rules', 'book', `/rules/${game}`)}
      </Tiles>
    </Page>
  );
}
