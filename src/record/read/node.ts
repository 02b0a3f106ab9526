/** The tree that a record's YAML becomes. Values stay text, so `007` and `null` are fine names. */
import type { RecordRefusal } from '../errors.ts';

interface Located {
  readonly line: number;
  /** The key that this stands under. */
  readonly at: string | undefined;
}

export interface ValueNode extends Located {
  readonly shape: 'value';
  readonly text: string;
  readonly quoted: boolean;
  /** In `[ ]` or `{ }`: what follows after a comma, where that looks like the rest of a number. */
  readonly cutOff: string | undefined;
}

interface ListNode extends Located {
  readonly shape: 'list';
  readonly items: readonly Node[];
  /** In place of `items`, for a list that is parsed as it is read. */
  readonly unparsed?: () => Iterable<Node>;
}

/** A slip in typing that YAML takes for something else. */
export interface Slip {
  readonly refusal: RecordRefusal;
  readonly node: ValueNode;
}

export interface MapNode extends Located {
  readonly shape: 'map';
  /** Refused only when the map is read, since by then its deal is known. */
  readonly slip: Slip | undefined;
  readonly entries: readonly (readonly [key: ValueNode, value: Node])[];
}

export type Node = ValueNode | ListNode | MapNode;

/** An unquoted `null` or `~`, or nothing at all. */
export const isNothing = (node: Node): boolean =>
  node.shape === 'value' && !node.quoted && /^(?:null|~|)$/i.test(node.text);
