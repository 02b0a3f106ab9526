import type { ReactNode } from 'react';
import type { OptionKind } from '../../../core/options.ts';
import { type Text, useText } from '../../text/index.ts';
import styles from './house-rules.module.css';

interface GroupsProps<Option> {
  groups: readonly (readonly [keyof Text<'house-rules'>['groups'], readonly Option[]])[];
  only?: readonly Option[] | undefined;
  field: (option: Option) => ReactNode;
}

export function Groups<Option extends string>({ groups, only, field }: GroupsProps<Option>) {
  const t = useText('house-rules');
  return (
    <div className={styles.groups}>
      {groups.map(([group, options]) => {
        const wanted = options.filter((option) => only?.includes(option) ?? true);
        return (
          wanted.length > 0 && (
            <fieldset key={group} className={styles.group}>
              <legend>{t.groups[group]}</legend>
              {wanted.map((option) => (
                <div key={option} data-option={option}>
                  {field(option)}
                </div>
              ))}
            </fieldset>
          )
        );
      })}
    </div>
  );
}

/** The limits of a numeric option, as a field takes them. */
export const rangeOf = (kind: OptionKind): { min?: number; max?: number; step?: number } =>
  'min' in kind ? { min: kind.min, max: kind.max, step: 'step' in kind ? kind.step : 1 } : {};
