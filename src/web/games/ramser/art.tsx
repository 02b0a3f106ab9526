import styles from '../art/art.module.css';
import { Art, type ArtProps } from '../art/art.tsx';

export const RamserArt = ({ className }: ArtProps) => (
  <Art ground={styles.ramser} hand={['Ac', '7d', 'Qc']} jass className={className}>
    <rect x="98" y="34" width="164" height="190" rx="12" fill="#14503a" transform="rotate(-3 180 100)" />
    <rect
      x="105"
      y="41"
      width="150"
      height="190"
      rx="7"
      fill="none"
      className={styles.lines}
      transform="rotate(-3 180 100)"
    />
    <g transform="rotate(-9 50 75)">
      <rect x="4" y="26" width="86" height="104" rx="7" fill="#b98a54" />
      <rect x="11" y="33" width="72" height="90" rx="2" fill="#23282a" />
      <path
        d="M20 44l.5 20M26 43.5v21M32 44l-.5 20M38 44l.4 20M16 60l27-12M53 44v20M59 44l.5 20M65 43l-.4 21M71 44v20M49 61l27-13M20 78l.5 20M26 78v20M32 77.5l-.4 21"
        className={styles.chalk}
      />
    </g>
    <g fill="none" strokeLinecap="round">
      <path d="M300 36c24 14 31 42 21 66" stroke="#000" opacity=".3" strokeWidth="27" />
      <path d="M298 32c24 14 31 42 21 66" stroke="#a8492a" strokeWidth="25" />
      <path d="M298 27c21 11 30 30 30 48" stroke="#e08e5e" opacity=".7" strokeWidth="5" />
      <path d="M286 25l-5-4M314 111l-2 6" stroke="#e0c093" strokeWidth="4" />
    </g>
    <circle cx="287" cy="113" r="11" fill="#d5d7d6" stroke="#8f9494" strokeWidth="2" />
    <text x="287" y="117.5" textAnchor="middle" fontSize="13" fontWeight="700" fill="#4c5252">
      ½
    </text>
  </Art>
);
