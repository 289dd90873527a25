export * from '../index.server';
