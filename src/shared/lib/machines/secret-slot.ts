interface SecretSlot<Secret> {
  put(secret: Secret): void;
  /** Empties the slot. */
  take(): Secret;
}

/** Carries a password from a form to an effect. An event would show it to the inspector. */
export function createSecretSlot<Secret>(): SecretSlot<Secret> {
  let held: Secret | undefined;
  return {
    put(secret) {
      held = secret;
    },
    take() {
      const secret = held;
      held = undefined;
      if (secret === undefined) throw new Error('No secret was put in the slot.');
      return secret;
    },
  };
}
