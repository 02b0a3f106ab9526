import { Stack, type StackProps } from '../../../ui/chips/chips.tsx';
import { landmark, useStage } from './stage.ts';

const bank = (stack: Element): Element => landmark(stack, 'bank');

/** A stack of chips that moves with what happens at this table. */
export function BetStack(props: Omit<StackProps, 'live' | 'bank'>) {
  const { event, felt } = useStage();
  return <Stack {...props} live={event !== null || felt.phase === 'betting'} bank={bank} />;
}
