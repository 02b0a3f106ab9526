import { Tips } from '../../games/ramser/rules/tips.tsx';
import { useText } from '../../text/index.ts';
import { LinkButton, Page } from '../../ui/index.ts';

export default function TipsPage() {
  const t = useText('ramser-tips');
  return (
    <Page title={t.title} surface="wood" back="/tools/ramser">
      <Tips />
      <LinkButton href="/rules/ramser" icon="book">
        {useText('ramser-rules').title}
      </LinkButton>
    </Page>
  );
}
