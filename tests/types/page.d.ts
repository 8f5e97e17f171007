// What first.js and boot.js give each other.
interface Window {
  caselleFailure(id: string, beforeReload?: () => void): void;
  caselleTheme(name: string): void;
  caselleLanguage: { choose(setting: string): string; ofBrowser(): string; setForTab(language: string): void };
  /** The texts of the loading and failure screens, by language and name. Only a release has them. */
  caselleTexts?: Record<string, Record<string, string>>;
  caselleBoot?: object;
}

// The Keyboard Map API, which TypeScript does not describe.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
