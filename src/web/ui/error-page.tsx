import { Component, type ReactNode } from 'react';
import { useText } from '../text/index.ts';
import styles from './error-page.module.css';
import { Button, Icon, type IconName, LinkButton, useTitle } from './index.ts';

interface ErrorPageProps {
  /** What happened, then what to do. */
  words: readonly string[];
  icon?: IconName;
  /** The way on, other than home. */
  children?: ReactNode;
}

export function ErrorPage({ words: [title = '', advice], icon = 'help', children }: ErrorPageProps) {
  const t = useText('app');
  useTitle(title);
  return (
    <main className={styles.page}>
      <Icon name={icon} size={44} className={styles.sign} />
      <div role="alert">
        <h1>{title}</h1>
        <p>{advice}</p>
      </div>
      {children}
      <LinkButton href="/" variant={children ? 'secondary' : 'primary'}>
        {t.home}
      </LinkButton>
    </main>
  );
}

export const UnknownPage = () => <ErrorPage words={useText('app').unknownPage} />;

export const ReloadButton = () => (
  <Button variant="primary" onClick={() => location.reload()}>
    {useText('app').reload}
  </Button>
);

function Crash({ error }: { error: unknown }) {
  const t = useText('app');
  // Each browser has its own words for a script that did not arrive.
  const notLoaded = /dynamically imported|module script|preload/i.test(String(error));
  return (
    <ErrorPage words={notLoaded ? t.notLoaded : t.crashed} icon={notLoaded ? 'offline' : 'warning'}>
      <ReloadButton />
    </ErrorPage>
  );
}

interface NetState {
  readonly place: string;
  readonly crash: { readonly error: unknown } | null;
}

/** Catches a screen that fails to load or to draw, until the user goes to another `place`. */
export class SafetyNet extends Component<{ place: string; children: ReactNode }, NetState> {
  override state: NetState = { place: this.props.place, crash: null };

  static getDerivedStateFromError = (error: unknown) => ({ crash: { error } });

  static getDerivedStateFromProps = ({ place }: { place: string }, state: NetState) =>
    place === state.place ? null : { place, crash: null };

  override render() {
    return this.state.crash ? <Crash error={this.state.crash.error} /> : this.props.children;
  }
}
