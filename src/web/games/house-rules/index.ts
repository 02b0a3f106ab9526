export { BlackjackRulesForm, RamserRulesForm } from './forms.tsx';
export { SausagesField } from './sausages-field.tsx';
export { RulesSummary } from './summary.tsx';
