export { BlackjackRulesForm } from './blackjack-form.tsx';
export { RamserRulesForm, SausagesField } from './ramser-form.tsx';
export { RulesSummary } from './summary.tsx';
