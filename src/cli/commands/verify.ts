import type { Command } from 'commander';
import type { ProofFault, Verification } from '../../table/fairness/verify.ts';
import { verifyRecord } from '../../table/fairness/verify-record.ts';
import { counted } from '../../text/en/grammar.ts';
import { jsonFlag, withExamples } from '../flags.ts';
import { print, printJson } from '../output.ts';
import { accepted, fileName, forEachFile } from '../records.ts';
import { EXIT } from '../refusal.ts';

function flawText(flaw: ProofFault): string {
  switch (flaw.code) {
    case 'wrongCard':
      return `card ${flaw.position} is ${flaw.found}, where the shuffle gives ${flaw.expected ?? 'no more cards'}`;
    case 'wrongSecret':
      return 'the secret does not have the hash that was committed to';
    case 'wrongDiscards':
      return 'the discards are not the first cards of the shuffled shoe';
    case 'secretWithheld':
      return 'the secret is missing, although its cards are finished with';
    case 'proofReused':
      return 'the commitment is that of an earlier shuffle';
    case 'strayProof':
      return 'there is a proof for a shuffle that the record does not have';
  }
}

function verdictText({ status, verified, pending, unproven, flaw }: Verification): string {
  if (flaw) return `In deal ${flaw.deal} of the table, ${flawText(flaw)}.`;
  const deals = (count: number): string => counted(count, 'deal', 'deals');
  const sentences = [
    verified > 0 && `Every card of ${deals(verified)} follows from the commitments.`,
    pending > 0 && `The shoe of ${deals(pending)} is still in play: export again after the next shuffle.`,
    unproven > 0 && `There is no proof for ${deals(unproven)}. Only a table's own export has proofs.`,
    status === 'unproven' && unproven === 0 && 'The record has no finished deal.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function register(program: Command): void {
  const command = program
    .command('verify')
    .description("check that an exported record's cards follow from its published commitments")
    .argument('<file...>', 'records exported from a table; - is standard input')
    .addOption(jsonFlag())
    .action((files: string[], { json }: { json?: boolean }) =>
      forEachFile(files, json, (record, file) => {
        const verification = accepted(verifyRecord(record));
        const { status } = verification;
        const message = verdictText(verification);
        if (json) printJson({ ...verification, message });
        else print(`${fileName(file)}: ${status}. ${message}`);
        if (status === 'failed' || status === 'unproven') process.exitCode = EXIT.refused;
      }),
    );
  withExamples(command, 'verify examples/exported.yaml');
}
