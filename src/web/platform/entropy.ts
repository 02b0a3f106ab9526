export * from '../../client/entropy.ts';
