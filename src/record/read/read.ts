import type { Player } from '../../core/game.ts';
import { isName, nameKey, tidyName } from '../../core/names.ts';
import { attempt, fail, LIMITS, type Refused, refuse } from '../errors.ts';
import { FORMATS } from '../games.ts';
import type { Roster } from '../notation/roster.ts';
import { wordKey } from '../notation/values.ts';
import { NO_WORDS, type Vocabulary } from '../notation/vocabulary.ts';
import { type GameRecord, type Proof, RECORD_VERSION } from '../record.ts';
import {
  changeRules,
  type GameName,
  parseGame,
  parseOptionName,
  parseRule,
  parseRulesLine,
  RULEBOOKS,
  type RuleChange,
  type Setup,
} from '../setup.ts';
import { decode } from './decode.ts';
import { entriesOf, fieldsOf, itemsOf, streamOf, textOf, wholeOf } from './fields.ts';
import { HEADING_KEYS, headingOf } from './heading.ts';
import { isNothing, type Node, type ValueNode } from './node.ts';
import { sausagesOf } from './ramser.ts';
import { parseTree } from './tree.ts';

/** Comes before all else, since a newer record may well have keys that this version does not know. */
function checkVersion(root: Node): void {
  const [, node] = entriesOf(root).find(([key]) => wordKey(key.text) === 'version') ?? [];
  if (!node || isNothing(node)) return;
  const version = wholeOf(node, 1);
  if (version > RECORD_VERSION) fail({ code: 'newerVersion', version }, node);
}

function changeOf(game: GameName, name: ValueNode, node: Node): RuleChange {
  const option = parseOptionName(game, name.text);
  if (typeof option !== 'string') refuse({ by: 'rules', refusal: option }, { line: name.line });
  if (RULEBOOKS[game].declared[option]?.allowed.kind === 'list') return { option, value: sausagesOf(node) };
  const change = parseRule(game, name.text, textOf(node));
  return 'code' in change ? refuse({ by: 'rules', refusal: change }, { line: node.line }) : change;
}

/** A map of options, or a line such as `6D S17 DAS`. */
function changesOf(game: GameName, rules: Node): RuleChange[] {
  if (rules.shape !== 'map') {
    const changes = parseRulesLine(game, (rules.shape === 'list' ? rules.items : [rules]).map(textOf).join(', '));
    return 'code' in changes ? refuse({ by: 'rules', refusal: changes }, { line: rules.line }) : changes;
  }
  const changes: RuleChange[] = [];
  for (const [name, value] of entriesOf(rules)) {
    const change = changeOf(game, name, value);
    if (changes.some(({ option }) => option === change.option)) {
      fail({ code: 'duplicateKey', text: name.text }, { line: name.line });
    }
    changes.push(change);
  }
  return changes;
}

function setupOf(name: Node, rules: Node | undefined): Setup {
  const game = parseGame(textOf(name));
  if (typeof game !== 'string') refuse({ by: 'rules', refusal: game }, { line: name.line });
  const setup = changeRules(game, rules ? changesOf(game, rules) : []);
  return 'code' in setup ? refuse({ by: 'rules', refusal: setup }, rules) : setup;
}

function rosterFrom(list: Node): Roster {
  const nodes = itemsOf(list);
  if (nodes.length === 0) fail({ code: 'noPlayers' }, list);
  if (nodes.length > LIMITS.players) fail({ code: 'tooMany', what: 'players' }, list);
  const roster = new Map<string, Player>();
  for (const node of nodes) {
    const name = tidyName(textOf(node));
    if (!isName(name)) fail({ code: 'notAName', text: name }, node);
    if (roster.has(nameKey(name))) fail({ code: 'nameTwice', text: name }, node);
    roster.set(nameKey(name), name);
  }
  return roster;
}

function proofOf(node: Node): Proof {
  const fields = fieldsOf(node, ['deal', 'commitment', 'entropy', 'secret']);
  const secret = fields.optional('secret');
  return {
    deal: wholeOf(fields.required('deal'), 1),
    commitment: textOf(fields.required('commitment')),
    entropy: itemsOf(fields.optional('entropy')).map(textOf),
    secret: secret ? textOf(secret) : null,
  };
}

const KEYS = ['game', 'rules', 'players', 'deals', 'version', 'start', 'proofs', ...HEADING_KEYS] as const;

function recordFrom(root: Node, vocabulary: Vocabulary): GameRecord {
  if (root.shape !== 'map') fail({ code: 'notARecord' }, root);
  checkVersion(root);
  const fields = fieldsOf(root, [...KEYS, ...new Set(Object.values(FORMATS).flatMap(({ keys }) => keys))]);
  const setup = setupOf(fields.required('game'), fields.optional('rules'));
  const roster = rosterFrom(fields.required('players'));
  fields.required('deals');
  const shared = {
    ...headingOf(fields),
    players: [...roster.values()],
    proofs: Array.from(streamOf(fields.optional('proofs')), proofOf),
  };
  const { keys, read } = FORMATS[setup.game];
  return { ...setup, ...shared, ...read(fieldsOf(root, [...KEYS, ...keys]), { roster, vocabulary }) } as GameRecord;
}

/**
 * Reads a record's text, or the bytes of its file. Whether it keeps the rules is for `replayRecord` to say.
 * Without a vocabulary, only the words that Spieltisch writes itself are understood.
 */
export const readRecord = (source: string | Uint8Array, vocabulary = NO_WORDS): GameRecord | Refused =>
  attempt(() => recordFrom(parseTree(decode(source)), vocabulary));
