// bundle.js imports a file of rules as its text.
declare module "*.hop" {
  const text: string;
  export default text;
}
