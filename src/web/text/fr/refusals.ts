/** Why a table or a server says no, and what to do about it. The games' own refusals are in src/text. */
import { LONGEST_TABLE_NAME, type RoomRefusal } from '../../../table/protocol/protocol.ts';
import { quoted } from '../../../text/fr/grammar.ts';
import type { Sentences } from '../../../text/language.ts';
import type { ServerRefusal } from '../../platform/server.ts';
import home from './home.ts';

const refusals: Sentences<RoomRefusal | ServerRefusal> = {
  wrongOrigin: () =>
    'Le serveur ne reconnaît pas cette adresse comme la sienne. Ouvre celle qu’il affiche, ou préviens la personne qui le gère.',
  noSuchRoute: () => 'Le serveur et cette page ne correspondent pas. Recharge la page.',
  serverError: () => 'Le serveur a un problème. Réessaie dans un instant.',
  badMessage: () => 'La table n’a pas compris. Recharge la page et réessaie.',
  badName: () => `Saisis un nom lisible de ${LONGEST_TABLE_NAME} caractères au plus.`,
  nameTaken: ({ name }) =>
    `Quelqu’un s’appelle déjà ${quoted(name)} ici. Choisis un autre nom, ou ajoute une initiale.`,
  tableFull: () => 'Toutes les places sont prises. Tu peux regarder en attendant qu’une se libère.',
  notAMember: () => 'Tu regardes. Prends d’abord place.',
  alreadyAMember: () => 'Tu as déjà une place ici.',
  hostOnly: () => 'Seul l’hôte peut le faire. Demande-le-lui.',
  noSuchMember: () => 'Cette personne n’est plus à la table.',
  tooLate: () => 'Le jeu a déjà continué.',
  notSeated: () => 'Tu n’as pas encore de place. Attends d’en recevoir une.',
  notInThisGame: () => 'Ce coup n’existe pas dans ce jeu.',
  memberPresent: () => 'Cette personne est de retour et garde sa place.',
  seatInUse: () => 'Cette place est en jeu. Réessaie au début d’une nouvelle manche.',
  noRefillNeeded: () => 'Tu as assez de jetons. Reprends-en quand ils viendront à manquer.',
  tooFewPlayers: ({ needed }) => `Ce jeu demande ${needed} joueurs. Invite quelqu’un, ou ajoute un bot.`,
  dealNotFinished: ({ deal }) => `La donne ${deal} n’est pas finie. Joue-la d’abord jusqu’au bout.`,
  historyDamaged: () => 'Cette partie de la soirée n’est plus lisible. Tu peux continuer à jouer.',
  expelled: () => 'L’hôte t’a fait quitter cette table.',
  signedOut: () => 'Cette place est passée sur un autre appareil. Frappe à la porte pour revenir sur celui-ci.',
  doorClosed: () => 'La porte de cette table est fermée. Frappe, et l’hôte pourra te faire entrer.',
  notAdmitted: () => 'L’hôte ne t’a pas encore fait entrer.',
  tooManyKnocks: () => 'Beaucoup de monde frappe en ce moment. Réessaie dans une minute.',
  notKnocking: () => 'Cette personne n’attend pas à la porte.',
  memberAway: () => 'Cette personne n’est pas à la table en ce moment. Choisis quelqu’un qui est là.',
  notOnYourself: () => 'Tu ne peux pas faire cela à toi-même.',
  settlementLocked: () => 'L’hôte a verrouillé le décompte. Demande-lui de le modifier.',
  buyerIsBot: () => 'Un bot n’achète pas de saucisses. Choisis une personne.',
  eveningNotOver: () => 'Cette soirée continue. Une nouvelle peut commencer après le Morgengrauen.',
  noSuchEvening: () => 'Cette table n’a pas eu cette soirée.',
  noEarlierBets: () => 'Tu n’avais pas de mise à la dernière donne. Pose tes jetons.',
  logFull: () =>
    'Cette table n’a plus de place pour une autre donne. Tout reste lisible. Ouvre une nouvelle table pour continuer.',
  saidTooMuch: ({ retrySeconds }) => `Tu as beaucoup parlé. Attends ${retrySeconds} s.`,
  notStored: () => 'L’enregistrement a échoué, rien n’a donc changé. Réessaie dans un instant.',
  unreachable: () => home.absent.unreachable,
  noServer: () => home.absent.noServer,
  noSuchTable: () => 'Aucune table n’a ce code. Vérifie-le, ou demande le lien.',
  slowDown: () => 'Cela fait trop d’essais. Attends une minute, puis réessaie.',
  wrongPassword: () => 'Ce n’est pas le mot de passe. Attention aux majuscules.',
  storeFull: () => 'Ce serveur n’a plus de place. Préviens la personne qui le gère.',
  tooManyTables: () =>
    'Le serveur ne peut pas ouvrir d’autre table pour l’instant. Retourne à l’une des tiennes, ou réessaie plus tard.',
  tableDamaged: () =>
    'Cette table ne peut pas être ouverte. Préviens la personne qui gère le serveur, et ouvres-en une nouvelle.',
};

export default refusals;
