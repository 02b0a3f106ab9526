export * from '../../client/connection.ts';
