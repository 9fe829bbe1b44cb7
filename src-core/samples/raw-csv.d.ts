/** The bundler turns such an import into the file's text. */
declare module '*.csv?raw' {
  const text: string;
  export default text;
}
