export { Board, Prize, SausagePicker } from './board.tsx';
export { Glass } from './glass.tsx';
export { JassCard } from './jass-card.tsx';
export { Morgengrauen } from './morgengrauen.tsx';
export { RuleCard } from './rule-card.tsx';
export { SausageArt } from './sausage.tsx';
export { Slate } from './slate.tsx';
export { Tally } from './tally.tsx';
export { Wood } from './wood.tsx';
