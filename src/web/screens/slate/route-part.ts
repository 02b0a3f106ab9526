/** Any text as one part of a route. Percent signs would not survive the router and every chat app. */
import type { Occasion } from '../../../slate/club/season.ts';

export const toRoutePart = (text: string): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Empty for a part that is damaged. */
export function fromRoutePart(part: string): string {
  try {
    const bytes = atob(part.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder().decode(Uint8Array.from(bytes, (char) => char.charCodeAt(0)));
  } catch {
    return '';
  }
}

export const personRoute = (key: string): string => `/slate/person/${toRoutePart(key)}`;

export const occasionRoute = ({ id, night }: Occasion): string => `/slate/${night ? 'night' : 'evening'}/${id}`;
