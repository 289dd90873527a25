/** Stands in for an effect that the app must supply with `machine.provide()`. */
export const unprovided = (name: string) => (): never => {
  throw new Error(`The machine was started without "${name}".`);
};
