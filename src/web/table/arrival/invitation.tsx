import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { encode } from 'uqr';
import type { GameName } from '../../../table/protocol/protocol.ts';
import { describeTable, useServer, useServerUpdates } from '../../platform/server.ts';
import { useText } from '../../text/index.ts';
import { Button, canShare, copy, Hint, Icon, Loading, Select, share } from '../../ui/index.ts';
import { addressesForOthers } from './addresses.ts';
import styles from './arrival.module.css';

function QrCode({ link, label }: { link: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  }, [link]);
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

function OnlyThisComputer() {
  useServerUpdates(1500);
  const t = useText('friends');
  return (
    <div className={styles.closed}>
      <h3>
        <Icon name="offline" /> {t.closedTitle}
      </h3>
      <p>{t.closedAdvice}</p>
      <Hint>{t.closedKept}</Hint>
    </div>
  );
}

interface LinkCardProps {
  route: string;
  /** Goes with the link when it is shared. A private link has none, and is only copied. */
  message?: string;
  /** Beside the QR code. `address` is `null` where no other device can come in. */
  beside: (address: string | null) => ReactNode;
}

export function LinkCard({ route, message, beside }: LinkCardProps) {
  const t = useText('friends');
  const { info, absent } = useServer();
  const [chosen, choose] = useState(0);
  if (!info && !absent) return <Loading />;
  const addresses = addressesForOthers(location.href, info ?? { publicUrl: null, networkUrls: [] });
  const address = addresses[chosen];
  if (address === undefined) {
    return (
      <div className={styles.invitation}>
        <OnlyThisComputer />
        <div className={styles.beside}>{beside(null)}</div>
      </div>
    );
  }
  const link = `${address}#${route}`;
  return (
    <div className={styles.invitation} data-link={link}>
      <div className={styles.scan}>
        <QrCode link={link} label={t.qrCode} />
        <div className={styles.beside}>{beside(address.replace(/^https?:\/\/|\/$/g, ''))}</div>
      </div>
      <div className={styles.handOver}>
        {message && canShare() && (
          <Button icon="share" onClick={() => share({ text: message, url: link })}>
            {t.share}
          </Button>
        )}
        <Button icon="link" onClick={() => copy(link)}>
          {t.copyLink}
        </Button>
      </div>
      {addresses.length > 1 && (
        <Select
          label={t.network}
          value={chosen}
          options={addresses.map((label, value) => ({ label, value }))}
          onChange={choose}
        />
      )}
    </div>
  );
}

export function Invitation({ id, game }: { id: string; game: GameName }) {
  const t = useText('friends');
  const title = useText('shared/names').games[game];
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    void describeTable(id).then((answer) => 'code' in answer && setCode(answer.code));
  }, [id]);
  const beside = (address: string | null) =>
    code && (
      <>
        <Hint>{address === null ? t.codeHere : t.scanOrType}</Hint>
        {address !== null && (
          <p className={styles.address}>
            {address.split(/(?=[:/])/).map((part, at) => (
              <span key={at}>{part}</span>
            ))}
          </p>
        )}
        <p className={styles.code} data-code={code}>
          <span>{code.slice(0, 4)}</span> <span>{code.slice(4)}</span>
        </p>
      </>
    );
  return <LinkCard route={`/table/${id}`} message={t.message(title)} beside={beside} />;
}

export function SeatLink({ id, token }: { id: string; token: string }) {
  const t = useText('friends');
  return (
    <>
      <LinkCard
        route={`/table/${id}/seat/${token}/move`}
        beside={(address) => address !== null && <p>{t.seatLinkHow}</p>}
      />
      <p className={styles.private}>
        <Icon name="warning" /> {t.seatLinkPrivate}
      </p>
    </>
  );
}
