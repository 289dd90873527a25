import { Tag, type Liquid, type TagToken, type TopLevelToken, type ValueToken } from 'liquidjs';

/** A tag that stands for a part of the page. Filling gives each its real `render`. */
abstract class LayoutTag extends Tag {
  render(): void {
    throw new Error(`“${this.name}” can only be used in a document.`);
  }
}

/** `{% pagebreak %}` */
export class PageBreakTag extends LayoutTag {}

/** `{% signature borrower.name, "Borrower" %}`: a line to sign on, and one for the date. */
export class SignatureTag extends LayoutTag {
  readonly captions: ValueToken[] = [];

  constructor(token: TagToken, remainingTokens: TopLevelToken[], liquid: Liquid) {
    super(token, remainingTokens, liquid);
    do {
      const caption = this.tokenizer.readValue();
      if (caption) this.captions.push(caption);
      this.tokenizer.skipBlank();
    } while (this.tokenizer.peek() === ',' && this.tokenizer.read());
    if (this.captions.length === 0 || this.captions.length > 2 || !this.tokenizer.end()) {
      throw new Error('Write a signature line as {% signature name, "Role" %}.');
    }
  }
}
