import { wordProblem, type ProblemData } from '../engine/problem';

export type Bundle = Readonly<Record<string, string>>;

let bundle: Bundle = {};

/** The host passes `vscode.l10n.bundle`, here and to each page, so that both word things alike. */
export function useBundle(translations: Bundle | undefined): void {
  bundle = translations ?? {};
}

/** Translates a message. The template must be a literal, for `npm run l10n` to find it. */
export function t(template: string, ...details: (string | number)[]): string {
  return explain({ template, details });
}

export function explain(problem: ProblemData): string {
  return wordProblem(problem, (template) => (Object.hasOwn(bundle, template) ? bundle[template] : template));
}
