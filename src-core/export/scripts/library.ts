/** Templates of which a script takes only the definitions that it needs. */

interface Definition {
  name: string;
  /** The comment that opens its template. */
  heading: string;
  text: string;
}

/** A definition starts in the first column, after an empty line. */
const BETWEEN_DEFINITIONS = /\n{2,}(?=\S)/;
const DEFINED_NAME = /^(?:def |class |function\*? |const )?(\w+)(?: =|[(:]| \{)/m;
const COMMENT = /"""[^]*?"""|\/\*\*[^]*?\*\/|^\s*(?:#|\/\/).*/gm;

export class Library {
  private readonly definitions = new Map<string, Definition>();

  constructor(templates: string[]) {
    for (const template of templates) {
      const [heading, ...texts] = template.replaceAll('\r', '').trim().split(BETWEEN_DEFINITIONS);
      for (const text of texts) {
        const name = DEFINED_NAME.exec(text)?.[1];
        if (!name || this.has(name))
          throw new Error(`A template's definition needs a name of its own: ${text}`);
        this.definitions.set(name, { name, heading, text });
      }
    }
  }

  has(name: string): boolean {
    return this.definitions.has(name);
  }

  /** These definitions and all that they mention, in the templates' order and under their headings. */
  select(names: string[]): string[] {
    const needed = new Set(names);
    for (const name of needed) {
      const code = this.definitions.get(name)?.text.replace(COMMENT, '') ?? '';
      for (const [word] of code.matchAll(/\w+/g)) if (this.has(word)) needed.add(word);
    }
    const chosen = [...this.definitions.values()].filter(({ name }) => needed.has(name));
    return chosen.flatMap(({ heading, text }, at) =>
      heading === chosen[at - 1]?.heading ? [text] : [heading, text],
    );
  }
}
