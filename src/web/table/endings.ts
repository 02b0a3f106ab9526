export * from '../../client/endings.ts';
