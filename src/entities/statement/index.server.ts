export * from './@x/cash-flow';
