/** A character as the recogniser saw it. */
export interface Glyph {
  character: string;
  chance: number;
  /** The share of the way along the line. */
  position: number;
  /** The next likeliest character there. */
  rival: { character: string; chance: number };
}

/** Each output class that we allow, with its character. The first is the blank between characters. */
type Classes = ReadonlyMap<number, string>;

/** The model also knows Chinese, whose full-width punctuation stands in for ours. */
export function latinClasses(alphabet: string): Classes {
  const characters = ['', ...alphabet.replace(/\r?\n$/, '').split(/\r?\n/), ' '];
  const plain = characters.map((character) => (/[—–−一]/.test(character) ? '-' : character.normalize('NFKC')));
  return new Map([...plain.entries()].filter(([index, character]) => index === 0 || /^[ -~À-ÿ€]$/.test(character)));
}

/** Takes the likeliest class at each step along the line, joining repeats and dropping blanks. */
export function decodeSteps(chances: Float32Array, steps: number, classes: Classes): Glyph[] {
  const classCount = chances.length / steps;
  const glyphs: Glyph[] = [];
  let previous = '';
  for (let step = 0; step < steps; step++) {
    const totals = new Map<string, number>();
    for (const [index, character] of classes) {
      const chance = chances[step * classCount + index] ?? 0;
      if (chance > 1e-4) totals.set(character, (totals.get(character) ?? 0) + chance);
    }
    const [[character, chance] = ['', 0], [rival, rivalChance] = ['', 0]] = [...totals].sort((a, b) => b[1] - a[1]);
    const glyph = {
      character,
      chance,
      position: (step + 0.5) / steps,
      rival: { character: rival, chance: rivalChance },
    };
    const last = glyphs.at(-1);
    if (character !== '' && character !== previous) glyphs.push(glyph);
    else if (character !== '' && last && chance > last.chance) Object.assign(last, glyph);
    previous = character;
  }
  return glyphs;
}
