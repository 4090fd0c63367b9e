/** Made by `plugins/catalogues.js`. */
declare module "virtual:catalogues" {
  type Fetch = () => Promise<{ default: import("@wordpress/i18n").LocaleData }>;
  export const catalogues: Record<string, { lobby: Fetch; rest: Fetch }>;
}
