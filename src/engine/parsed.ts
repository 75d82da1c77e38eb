/** What a parser returns: the value, or a sentence that names what is wrong. */
export type Parsed<T> =
  { readonly value: T; readonly error?: never } | { readonly error: string; readonly value?: never };
