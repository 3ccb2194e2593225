declare module "css-has-pseudo/browser" {
  export default function supply(root: Document, options: { observedAttributes: string[] }): void;
}
