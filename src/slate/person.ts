import { nameKey } from '../core/names.ts';

/** Somebody at a table. A guest has only a name. */
export interface Person {
  readonly name: string;
  /** Their id in the club's list. */
  readonly member?: string | undefined;
}

/** Says who somebody is across tables and evenings: a member's id, or else their name in any spelling of case. */
export type PersonKey = string;

export const guestKey = (name: string): PersonKey => `name:${nameKey(name)}`;

export const keyOf = ({ name, member }: Person): PersonKey => member ?? guestKey(name);

/** Whoever of `known` has this name, or else a guest. */
export function personNamed(known: readonly Person[], name: string): Person {
  const found = known.find((person) => nameKey(person.name) === nameKey(name));
  return found?.member ? { name: found.name, member: found.member } : { name };
}

/** The first of each name. */
export function distinctNames(people: readonly Person[]): Person[] {
  const byName = new Map<string, Person>();
  for (const person of people) if (!byName.has(nameKey(person.name))) byName.set(nameKey(person.name), person);
  return [...byName.values()];
}
