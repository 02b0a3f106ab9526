import { type ComponentProps, useState } from 'react';
import { rulesLine } from '../../../../record/notation/rules-line.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint } from '../../../ui/index.ts';
import { BlackjackRulesForm } from '../../house-rules/index.ts';
import { type ChosenRules, presetOf } from './chosen-rules.ts';
import { RulesLineField } from './rules-sheet.tsx';

interface Props extends Pick<ComponentProps<typeof BlackjackRulesForm>, 'only'> {
  chosen: ChosenRules;
  onChoose: (chosen: ChosenRules) => void;
}

/** For a form that has chosen the game already: its rules in one line, and a sheet with those that matter there. */
export function HouseRulesButton({ chosen, onChoose, ...matter }: Props) {
  const t = useText('odds');
  const [open, setOpen] = useState(false);
  const { game, rules } = chosen;
  const close = () => setOpen(false);
  const footer = (
    <>
      <Button onClick={() => onChoose(presetOf(game))}>{t.usual}</Button>
      <Button variant="primary" onClick={close}>
        {t.done}
      </Button>
    </>
  );
  return (
    <>
      <Hint>{rulesLine(rules)}</Hint>
      <Button icon="settings" onClick={() => setOpen(true)}>
        {t.houseRules}
      </Button>
      {open && (
        <Dialog title={t.houseRules} wide footer={footer} onClose={close}>
          <RulesLineField chosen={chosen} onChoose={onChoose} />
          <BlackjackRulesForm rules={rules} {...matter} onChange={(other) => onChoose({ game, rules: other })} />
        </Dialog>
      )}
    </>
  );
}
