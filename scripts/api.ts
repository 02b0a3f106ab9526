/** `npm run api` renews the report of the public API and the protocol's schema. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { apiReport, publicApi } from './api-report.ts';
import { protocolSchema } from './protocol-schema.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
writeFileSync(join(root, 'docs/api.txt'), apiReport(publicApi(root)));
writeFileSync(join(root, 'docs/protocol.schema.json'), protocolSchema(root));
