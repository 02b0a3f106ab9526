/** The club's list, and each person's page. */
import { useRoute } from 'wouter';
import { fromRoutePart } from '../route-part.ts';
import { MembersPage } from './members-page.tsx';
import { PersonPage } from './person-page.tsx';

export default function ClubRoutes() {
  const [isPerson, params] = useRoute('/slate/person/:key');
  return isPerson ? <PersonPage key={params.key} personKey={fromRoutePart(params.key)} /> : <MembersPage />;
}
