/** What a device sees whose token no longer counts. */
import { useEffect } from 'react';
import { forgetTable, myTable, newToken, rememberTable } from '../../platform/my-tables.ts';
import { useText } from '../../text/index.ts';
import { ErrorPage } from '../../ui/error-page.tsx';
import { Button, LinkButton, Loading } from '../../ui/index.ts';

export function Forget({ id }: { id: string }) {
  const t = useText('table');
  return (
    <LinkButton href="/" variant="primary" onClick={() => forgetTable(id)}>
      {t.forget}
    </LinkButton>
  );
}

export const Expelled = () => <ErrorPage words={useText('people').expelled} icon="leave" />;

export function SignedOut({ id }: { id: string }) {
  const t = useText('people');
  // This very device signed the others out, and did not hear that it was done.
  const own = myTable(id)?.nextToken;
  useEffect(() => {
    if (own) rememberTable(id, { token: own, nextToken: undefined });
  }, [id, own]);
  if (own) return <Loading />;
  return (
    <ErrorPage words={t.signedOut} icon="phone">
      <Button variant="primary" onClick={() => rememberTable(id, { token: newToken() })}>
        {t.comeBack}
      </Button>
    </ErrorPage>
  );
}
