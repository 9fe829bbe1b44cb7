/** What a command declares. Parsing and help are both derived from it. */
export interface Option {
  /** Without the dashes. */
  name: string;
  /** What its value is called in the help; a switch has none. */
  value?: string;
  help: string;
}

export interface Arguments {
  operands: string[];
  has(option: string): boolean;
  /** The last value given. */
  value(option: string): string | undefined;
  values(option: string): string[];
}

export interface Command {
  name: string;
  summary: string;
  /** One in square brackets may be left out. */
  operands: string[];
  options: Option[];
  example: string;
  /** Resolves to the exit code, if that is not 0. */
  run(args: Arguments): Promise<number | void>;
}
