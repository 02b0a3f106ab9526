import type en from '../en/tools.ts';

export default {
  rules: ['Les règles', 'Comment on joue, avec des exemples'],
  slate: ['Ardoise', 'Marquer au Ramser avec de vraies cartes'],
  tips: ['Règles d’or', 'Quand prendre le Blind, et avec quoi jouer'],
  check: ['Vérifier une main', 'Ai-je bien joué ?'],
  'check/ramser': ['Vérifier une main', 'Était-ce juste ? Était-ce permis ?'],
  'slate/night/new': ['Soirée du club', 'Plusieurs tables, un tableau et une addition'],
  'slate/club': ['Membres', 'La liste de ton club, et la saison de chacun'],
  practice: ['Pratique', 'Apprendre le bon coup au blackjack'],
  strategy: ['Carte de stratégie', 'Le meilleur coup pour chaque main, à imprimer'],
  odds: ['Chances', 'Ce que coûte chaque règle et chaque mise annexe'],
  planner: ['Plan de soirée', 'Jusqu’où ton budget devrait te mener'],
  lab: ['Labo de comptage', 'Ce que compter les cartes rapporterait, et à quel risque'],
  dealer: ['Croupier', 'Donner, annoncer et payer, sous surveillance'],
  drills: ['Exercices', 'De courts exercices pour croupiers et compteurs'],
  'drills/ramser': ['Énigmes', 'Que peux-tu jouer ? Jouer ou passer ?'],
} satisfies typeof en;
