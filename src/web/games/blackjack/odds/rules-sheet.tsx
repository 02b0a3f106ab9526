/** The rules that the tools are about: as a form, and in the one line that the forums write. */
import { type ReactNode, useState } from 'react';
import type { Preset } from '../../../../blackjack/rules.ts';
import { rulesLine } from '../../../../record/notation/rules-line.ts';
import { changeRules, parseRulesLine } from '../../../../record/setup.ts';
import { say } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, IconButton, Segmented, TextField } from '../../../ui/index.ts';
import { BlackjackRulesForm } from '../../house-rules/index.ts';
import { type ChosenRules, DECIDING, isChanged, presetOf } from './chosen-rules.ts';
import styles from './parts.module.css';

interface RulesProps {
  chosen: ChosenRules;
  onChoose: (chosen: ChosenRules) => void;
}

/** Shows the rules in force. A line that is typed or pasted changes the game's own rules, as `--rules` does. */
export function RulesLineField({ chosen, onChoose }: RulesProps) {
  const [t, refusals] = [useText('odds'), useText('shared/rules')];
  const line = rulesLine(chosen.rules);
  const [draft, setDraft] = useState<{ typed: string; over: string; error?: string } | null>(null);
  if (draft && draft.over !== line) setDraft(null);
  function apply(): void {
    if (!draft?.typed.trim()) return;
    const changes = parseRulesLine(chosen.game, draft.typed);
    const setup = 'code' in changes ? changes : changeRules(chosen.game, changes);
    setDraft('code' in setup ? { ...draft, error: say(refusals, setup) } : null);
    if ('rules' in setup && setup.game !== 'ramser') onChoose(setup);
  }
  return (
    <TextField
      label={t.line}
      hint={`${line}. ${t.lineHint}`}
      placeholder="6D S17 DAS LS"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="go"
      value={draft?.typed ?? ''}
      error={draft?.error}
      onChange={(typed) => setDraft({ typed, over: line })}
      onKeyDown={(event) => event.key === 'Enter' && apply()}
      onBlur={apply}
      after={<IconButton icon="check" label={t.applyLine} onClick={apply} />}
    />
  );
}

export function RulesForm({ chosen, onChoose, onGame }: RulesProps & { onGame: (game: Preset) => void }) {
  const t = useText('odds');
  const { game, rules } = chosen;
  const games = (['ragaz', 'classic'] as const).map((value) => ({ value, label: t.games[value] }));
  return (
    <>
      <Segmented label={t.game} value={game} options={games} onChange={onGame} />
      <RulesLineField chosen={chosen} onChoose={onChoose} />
      <BlackjackRulesForm rules={rules} only={DECIDING} onChange={(other) => onChoose({ game, rules: other })} />
      <Button icon="undo" disabled={!isChanged(chosen)} onClick={() => onChoose(presetOf(game))}>
        {t.usualRules}
      </Button>
    </>
  );
}

interface SheetProps {
  chosen: ChosenRules;
  variant?: 'quiet' | undefined;
  onClose?: () => void;
  children: ReactNode;
}

/** Names the rules, and opens a sheet with `children`. */
export function RulesSheet({ chosen, variant, onClose, children }: SheetProps) {
  const t = useText('odds');
  const [open, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    onClose?.();
  };
  const name = t.games[chosen.game] + (isChanged(chosen) ? `, ${t.changed}` : '');
  const done = (
    <Button variant="primary" onClick={close}>
      {t.done}
    </Button>
  );
  return (
    <>
      <Button
        variant={variant}
        className={variant && styles.inHeader}
        icon="settings"
        aria-label={`${name}: ${t.changeRules}`}
        onClick={() => setOpen(true)}
      >
        {name}
      </Button>
      {open && (
        <Dialog title={t.rules} onClose={close} footer={done}>
          {children}
        </Dialog>
      )}
    </>
  );
}

/** For rules that stand in the address. That changes only once the sheet is closed, so that Back can still close it. */
export function RulesSheetButton({ chosen, onChoose }: RulesProps) {
  const [draft, setDraft] = useState<ChosenRules | null>(null);
  const close = (): void => {
    if (draft) onChoose(draft);
    setDraft(null);
  };
  return (
    <>
      <RulesSheet chosen={chosen} onClose={close}>
        <RulesForm chosen={draft ?? chosen} onChoose={setDraft} onGame={(game) => setDraft(presetOf(game))} />
      </RulesSheet>
      <Hint>{rulesLine(chosen.rules)}</Hint>
    </>
  );
}
